//! The page. Data flows one way: event → [`Action`](model::Action) → model → view.
//!
//! The model knows no browser. It asks for what it needs as effects, and `app` carries them out.

mod app;
mod browser;
mod keys;
mod model;
mod view;

/// Replaces the placeholder in `index.html` with the running app.
///
/// # Panics
/// If the document has no `#app` element.
pub fn start() {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
