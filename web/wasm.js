// Unpacks the WebAssembly that the build put into the page.

import { unpackLzma } from "./lzma.js";

export function compileInlinedModule() {
  const holder = /** @type {HTMLElement} */ (document.getElementById("wasm"));
  const bytes = fromBase64(holder.textContent ?? "");
  holder.remove();
  const { size } = holder.dataset;
  return WebAssembly.compile(size ? unpackLzma(bytes, Number(size)) : bytes);
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
