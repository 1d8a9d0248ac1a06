// Keeps the page alive and true under a translator.
//
// A translator puts a <font> in the place of each text node. Yew still holds the old node: it would write
// new figures where nobody sees them, and fail when it inserts something before it. `translate="no"` asks
// translators to keep out. For those that do not, each old node goes back in, empty, before its <font>.
// When Yew rewrites, moves or removes the node, the <font> goes, and the translator can start afresh.

/** @param {HTMLElement} root */
export function outliveTranslators(root) {
  /** @type {WeakMap<Node, { font: Element, data: string }>} */
  const translations = new WeakMap();

  /** @param {MutationRecord} record */
  function dropOutdated({ type, target, removedNodes }) {
    for (const text of type === "characterData" ? [target] : removedNodes) {
      const translation = translations.get(text);
      if (!translation) continue;
      translations.delete(text);
      translation.font.remove();
      if (type === "childList") text.nodeValue ||= translation.data;
    }
  }

  /**
   * @param {Element} font
   * @param {Node} text
   */
  function putBack(font, text) {
    if (text.parentNode && font.contains(text)) text.parentNode.replaceChild(text.cloneNode(), text);
    translations.set(text, { font, data: text.nodeValue ?? "" });
    text.nodeValue = "";
    font.before(text);
  }

  let hasTranslator = false;
  const observer = new MutationObserver((records) => {
    // Reading the records would slow every tap.
    hasTranslator ||= root.querySelector("font") !== null;
    if (!hasTranslator) return;
    records.forEach(dropOutdated);
    for (const [font, text] of replacements(records)) putBack(font, text);
    // These changes were neither Yew's nor the translator's.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

/**
 * Each new <font> with the text node that it stands for.
 *
 * @param {MutationRecord[]} records
 * @returns {Generator<[Element, Node]>}
 */
function* replacements(records) {
  const removals = new Set(records.filter(({ removedNodes }) => removedNodes[0] instanceof Text));
  for (const insertion of records) {
    const { target, addedNodes, previousSibling, nextSibling } = insertion;
    const font = addedNodes[0];
    if (!(font instanceof HTMLFontElement) || target instanceof HTMLFontElement) continue;
    const nearby = [...removals].filter((removal) => removal.target === target);
    // The text left in the same step, or later from beside the <font>, or earlier from the gap that it fills.
    const removal =
      nearby.find((removal) => removal === insertion) ??
      nearby.find((removal) => removal.previousSibling === font || removal.nextSibling === font) ??
      nearby.findLast((removal) => removal.previousSibling === previousSibling && removal.nextSibling === nextSibling);
    if (!removal) continue;
    removals.delete(removal);
    yield [font, removal.removedNodes[0]];
  }
}
