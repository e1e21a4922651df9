// Starts the page's wasm, or says why it cannot start or go on.

/** A module of one function, `(func (result v128) (i8x16.splat (i32.const 0)))`. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
]);

/** @param {string} text */
function explain(text) {
  const message = document.getElementById("boot-message");
  if (message) message.textContent = text;
}

/**
 * A panic leaves the wasm unusable, but every move is already saved.
 * @param {unknown} error
 */
function offerRecovery(error) {
  const dialog = document.getElementById("crash");
  if (!(error instanceof WebAssembly.RuntimeError) || !(dialog instanceof HTMLDialogElement) || dialog.open) return;
  dialog.addEventListener("close", () => {
    try {
      // In case the open game is the cause. It stays among the saved games.
      if (dialog.returnValue === "afresh") {
        for (const storage of [sessionStorage, localStorage]) storage.removeItem("ninefold.open");
      }
    } finally {
      location.reload();
    }
  });
  dialog.showModal();
}

/** Installs the copy that works without a network, and tells the page of each later release. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (workers.controller) workers.addEventListener("controllerchange", () => dispatchEvent(new Event("ninefold-updated")));
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  // An installed app may stay open for weeks.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  check();
}

/** The page applies the chosen theme too, but only once its wasm has arrived. */
function applyTheme() {
  try {
    const { theme } = JSON.parse(localStorage.getItem("ninefold.settings") ?? "{}");
    document.querySelector(".masthead")?.setAttribute("data-theme", theme);
  } catch {
    // Without readable settings, the system's theme is right.
  }
}

async function start() {
  applyTheme();
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(SIMD_PROBE)) {
    explain(
      "Ninefold needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
        "A current Chrome, Edge, Firefox or Safari has it.",
    );
    return;
  }
  addEventListener("error", (event) => offerRecovery(event.error));
  addEventListener("unhandledrejection", (event) => offerRecovery(event.reason));
  try {
    const page = await import(new URL("page.js", import.meta.url).href);
    await page.default({ module_or_path: new URL("page_bg.wasm", import.meta.url) });
  } catch (error) {
    explain("Ninefold could not be loaded. Check the connection and reload the page.");
    offerRecovery(error);
    return;
  }
  // Where service workers are unavailable, the app still works online.
  keepOffline().catch(() => {});
}

start();
