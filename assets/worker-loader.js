// The worker's entry point: it loads the engine, then answers each request in turn.
// Any failure is raised as an error event, which is the only kind that the page can see.

/**
 * @typedef {object} Engine What wasm-bindgen makes of src/web/worker.rs.
 * @property {(request: string) => string} answer
 */
/** @typedef {Engine & ((options: { module_or_path: string }) => Promise<unknown>)} Loader */
/* global wasm_bindgen */

// The query names the build, so that no cache pairs an old engine with a new page.
importScripts(`worker.js${location.search}`);
/** @type {Loader} */
// @ts-expect-error: the script above defines it.
const engine = wasm_bindgen;

const loaded = engine({ module_or_path: `worker_bg.wasm${location.search}` });
loaded.then(() => postMessage(null), reportError);

onmessage = (event) => loaded.then(() => postMessage(engine.answer(event.data))).catch(reportError);
