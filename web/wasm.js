// Unpacks the WebAssembly that the build put into the page, as a data URL of the gzipped module.

export async function compileInlinedModule() {
  const holder = /** @type {HTMLElement} */ (document.getElementById("wasm"));
  holder.remove();
  const packed = await fetch(holder.textContent ?? "");
  const module = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(module, { headers: { "content-type": "application/wasm" } }));
}
