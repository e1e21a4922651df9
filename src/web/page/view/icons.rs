//! Line icons, inline so that they need neither a font nor a request.

use yew::{Html, html};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Undo,
    Redo,
    Erase,
    Pencil,
}

impl Icon {
    pub(super) fn svg(self) -> Html {
        let path = match self {
            Self::Undo => "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
            Self::Redo => "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
            Self::Erase => "M9 5h12v14H9l-6-7zM12.5 9.5l5 5m0-5-5 5",
            Self::Pencil => "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}
