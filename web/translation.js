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

  const observer = new MutationObserver((records) => {
    records.forEach(dropOutdated);
    for (const [font, text] of replacements(records)) putBack(font, text);
    // These changes were neither Yew's nor the translator's.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

/**
 * Each new <font> with the text node that it stands for. That left in the same step, the next or the one before.
 *
 * @param {MutationRecord[]} records
 * @returns {Generator<[Element, Node]>}
 */
function* replacements(records) {
  const taken = new Set();
  for (const [index, { target, addedNodes }] of records.entries()) {
    const font = addedNodes[0];
    if (!(font instanceof Element) || font.localName !== "font" || target.nodeName === "FONT") continue;
    const steps = [records[index], records[index - 1], records[index + 1]];
    const text = steps
      .filter((step) => step?.target === target && (step === steps[0] || isBeside(step, records[index], font)))
      .flatMap((step) => [...step.removedNodes])
      .find((node) => node instanceof Text && !taken.has(node));
    if (!text) continue;
    taken.add(text);
    yield [font, text];
  }
}

/**
 * Whether a node was removed from next to the <font>, or from the very gap that the <font> then filled.
 *
 * @param {MutationRecord} removal
 * @param {MutationRecord} insertion
 * @param {Element} font
 */
function isBeside({ previousSibling, nextSibling }, insertion, font) {
  const isSameGap = previousSibling === insertion.previousSibling && nextSibling === insertion.nextSibling;
  return isSameGap || previousSibling === font || nextSibling === font;
}
