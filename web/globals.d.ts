/** What the boot script uses of the bindings that wasm-bindgen generates for crates/app. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  Work: new (job: string) => { advance(): string | undefined; free(): void };
};

interface Window {
  /** What crates/app imports from the boot script. */
  kamionemHost: {
    panicked(message: string): void;
    runJob(job: string, onReply: (reply: string) => void): () => void;
    version(): string;
    updateReady(): boolean;
    applyUpdate(): void;
  };
  /** The running game as a save, for as long as storage refuses it. */
  kamionemUnsaved?: string;
}
