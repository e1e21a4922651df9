//! The settings dialog.

use yew::{Html, html};

use crate::web::page::model::{Action, Settings};
use crate::web::page::view::Actions;
use crate::web::page::view::widgets::switch;

pub(super) fn settings(settings: &Settings, actions: &Actions) -> Html {
    let row = |label: &'static str, note: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let mut changed = settings.clone();
        let checked = *field(&mut changed);
        *field(&mut changed) = !checked;
        html! {
            <div class="setting">
                { switch(label, checked, Action::Configure(changed), actions) }
                <p class="aside">{ note }</p>
            </div>
        }
    };
    html! {
        <div class="settings">
            { row("Free editing", "Clear or overwrite any of your numbers, not just the last.", |it| &mut it.free_editing) }
            { row("Show level and rating", "The rating is on the Sudoku Explainer scale, from 1.0 up.", |it| &mut it.show_grade) }
            { row("Uniqueness techniques", "Hints may rely on the puzzle having one solution.", |it| &mut it.uniqueness) }
        </div>
    }
}
