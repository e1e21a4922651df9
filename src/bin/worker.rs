//! The web worker of the browser app. `assets/worker-loader.js` calls these functions.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn report_progress(cells_filled: usize);
}

/// Answers one request from the page.
///
/// # Errors
/// If the request is not one that this build knows.
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, String> {
    ninefold::web::worker::answer(request, report_progress).map_err(|error| error.to_string())
}

/// Reads the puzzles in a file.
///
/// # Errors
/// If the reply cannot be written.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Result<String, String> {
    ninefold::web::worker::read(bytes).map_err(|error| error.to_string())
}

fn main() {}
