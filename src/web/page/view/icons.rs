//! Line icons, inline so that they need neither a font nor a request.

use yew::{Html, html};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Undo,
    Redo,
    Erase,
    Pencil,
    Bulb,
    Back,
    Forward,
    Close,
    Book,
    Sliders,
    Stack,
    Share,
    Bin,
    Chart,
    Question,
    Pause,
    Play,
}

impl Icon {
    pub(super) fn svg(self) -> Html {
        let path = match self {
            Self::Undo => "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
            Self::Redo => "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
            Self::Erase => "M9 5h12v14H9l-6-7zM12.5 9.5l5 5m0-5-5 5",
            Self::Pencil => "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
            Self::Bulb => "M10 21h4M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z",
            Self::Back => "m15 5-7 7 7 7",
            Self::Forward => "m9 5 7 7-7 7",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Book => "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
            Self::Sliders => {
                "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0"
            }
            Self::Stack => "M4 8h12v12H4zM8 8V4h12v12h-4",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Chart => "M5 20v-7M12 20V4M19 20V9",
            Self::Question => {
                "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 16.6v.2"
            }
            Self::Pause => "M9 6v12M15 6v12",
            Self::Play => "M8 5v14l11-7z",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}
