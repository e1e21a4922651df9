//! The top of the page: name, level, timer and phase; and the ways to everything else.

use yew::{Html, html};

use super::Actions;
use super::icons::Icon;
use crate::formats::Format;
use crate::game::Help;
use crate::web::page::model::{Action, Dialog, Elapsed, Model, TutorView};

pub(super) fn masthead(model: &Model, actions: &Actions) -> Html {
    let phase = match (model.study().map(|tutor| tutor.view), model.phase().game()) {
        (Some(TutorView::Walkthrough), _) => "Walkthrough",
        (Some(_), _) => "Open steps",
        (None, Some(game)) if game.is_finished() => "Solved",
        (None, Some(_)) if model.exercise().is_some() => "Practising",
        (None, Some(_)) => "Solving",
        (None, None) => "Entering a puzzle",
    };
    let grade = model.grade.filter(|_| model.settings.show_grade);
    html! {
        <header class="masthead" data-theme={model.settings.theme.name()}>
            <h1>{ "Ninefold" }</h1>
            <p class="level" title="Level, and rating on the Sudoku Explainer scale">
                { grade.map(|grade| format!("{} · {}", grade.level, grade.rating)) }
            </p>
            if model.storage_failing {
                <span class="tag">{ "Not saved" }</span>
            }
            if model.is_solving() && model.study().is_none() {
                { timer(model, actions) }
            }
            <strong class="phase">{ phase }</strong>
        </header>
    }
}

fn timer(model: &Model, actions: &Actions) -> Html {
    let time = Elapsed(model.session.play().facts.millis).to_string();
    let (icon, verb) = if model.paused { (Icon::Play, "Carry on") } else { (Icon::Pause, "Pause") };
    html! {
        <span class="timer">
            if model.settings.show_timer {
                <span role="timer" aria-label="Time">{ time }</span>
            }
            <button type="button" aria-label={verb} title={verb} disabled={!model.is_timed()} onclick={actions.on(Action::TogglePause)}>
                { icon.svg() }
            </button>
        </span>
    }
}

pub(super) fn navigation(actions: &Actions) -> Html {
    let entries = [
        (Icon::Book, "Learn", Action::OpenLastLesson),
        (Icon::Stack, "My games", Action::OpenDialog(Dialog::Games { shown: 30 })),
        (Icon::Chart, "Statistics", Action::OpenDialog(Dialog::Statistics(Help::Either))),
        (Icon::Share, "Share", Action::OpenDialog(Dialog::Share(Format::Line))),
        (Icon::Sliders, "Settings", Action::OpenDialog(Dialog::Settings)),
        (Icon::Question, "Help", Action::OpenDialog(Dialog::Help)),
    ];
    html! {
        <nav class="navigation" aria-label="Main">
            { for entries.map(|(icon, label, action)| html! {
                <button type="button" onclick={actions.on(action)}>{ icon.svg() }{ label }</button>
            }) }
        </nav>
    }
}
