// The language and theme, for what shows before the game starts or in its stead.

/** @returns {{ language?: unknown, theme?: unknown }} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem("kamionem.settings.1") ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @returns {"cs" | "en"} */
export function language() {
  const tags = [stored().language, ...navigator.languages].map((tag) => String(tag).slice(0, 2));
  const known = tags.find((tag) => ["cs", "sk", "en"].includes(tag)) ?? "en";
  return known === "en" ? "en" : "cs";
}

/** Keeps a dark page from flashing light while it starts. */
export function applyTheme() {
  const { theme } = stored();
  const dark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}
