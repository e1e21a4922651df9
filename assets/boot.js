// Starts the page's wasm, or says why it cannot start.

/** A module of one function, `(func (result v128) (i8x16.splat (i32.const 0)))`. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
]);

/** @param {string} text */
function explain(text) {
  const message = document.getElementById("boot-message");
  if (message) message.textContent = text;
}

/** @param {DOMStringMap} files The names that Trunk gave to this build's files. */
async function start(files) {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(SIMD_PROBE)) {
    explain(
      "Ninefold needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
        "A current Chrome, Edge, Firefox or Safari has it.",
    );
    return;
  }
  try {
    const page = await import(String(files.module));
    await page.default({ module_or_path: files.wasm });
  } catch {
    explain("Ninefold could not be loaded. Check the connection and reload the page.");
  }
}

start(document.getElementById("boot")?.dataset ?? {});
