/** Filled in by scripts/site/install.js. */
declare const BUILD: { id: string; files: string[] };
