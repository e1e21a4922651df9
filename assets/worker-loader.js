// The worker's entry point: it loads the engine, then answers each request in turn.
// Any failure is raised as an error event, which is the only kind that the page can see.

/**
 * @typedef {object} Engine What wasm-bindgen makes of src/bin/worker.rs.
 * @property {(request: string) => string} answer
 * @property {(file: Uint8Array) => string} read
 */
/** @typedef {Engine & ((options: { module_or_path: string }) => Promise<unknown>)} Loader */
/* global wasm_bindgen */

importScripts("worker.js");
/** @type {Loader} */
// @ts-expect-error: the script above defines it.
const engine = wasm_bindgen;

const loaded = engine({ module_or_path: "worker_bg.wasm" });
loaded.then(() => postMessage(null), reportError);

/** @param {string | Uint8Array} message */
const replyTo = (message) => (typeof message === "string" ? engine.answer(message) : engine.read(message));

onmessage = (event) => loaded.then(() => postMessage(replyTo(event.data))).catch(reportError);
