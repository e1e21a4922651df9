//! The top of the page: the name, the phase, and the ways to everything else.

use yew::{Html, html};

use super::Actions;
use super::icons::Icon;
use crate::formats::Format;
use crate::logic::Technique;
use crate::web::page::model::{Action, Dialog, Model, TutorView};

pub(super) fn masthead(model: &Model, actions: &Actions) -> Html {
    let entry = |icon: Icon, label: &'static str, action: Action| {
        html! {
            <button type="button" title={label} onclick={actions.on(action)}>{ icon.svg() }<span>{ label }</span></button>
        }
    };
    html! {
        <header class="masthead">
            <h1>{ "Ninefold" }</h1>
            { phase(model) }
            <nav aria-label="Main">
                { entry(Icon::Book, "Learn", Action::OpenLesson(Technique::HiddenSingle)) }
                { entry(Icon::Stack, "My games", Action::OpenDialog(Dialog::Games { shown: 30 })) }
                { entry(Icon::Share, "Share", Action::OpenDialog(Dialog::Share(Format::Line))) }
                { entry(Icon::Sliders, "Settings", Action::OpenDialog(Dialog::Settings)) }
            </nav>
        </header>
    }
}

fn phase(model: &Model) -> Html {
    let name = match (model.study().map(|tutor| tutor.view), model.phase().game()) {
        (Some(TutorView::Walkthrough), _) => "Walkthrough",
        (Some(_), _) => "Open steps",
        (None, Some(game)) if game.is_finished() => "Solved",
        _ if model.is_solving() => "Solving",
        _ => "Entering a puzzle",
    };
    html! {
        <p class="phase">
            if let Some(grade) = model.grade.filter(|_| model.settings().show_grade) {
                <span class="level" title="Level, and rating on the Sudoku Explainer scale">
                    { format!("{} · {}", grade.level, grade.rating) }
                </span>
            }
            if model.storage_failing {
                <span class="tag">{ "Not saved" }</span>
            }
            <strong>{ name }</strong>
        </p>
    }
}
