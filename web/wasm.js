// Unpacks the WebAssembly that the build put into the page.

/** @returns {Promise<WebAssembly.Module>} */
export async function compileInlinedModule() {
  const holder = /** @type {HTMLElement} */ (document.getElementById("wasm"));
  const packed = fromBase64(holder.textContent ?? "");
  holder.remove();
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
