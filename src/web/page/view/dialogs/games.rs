//! "My games": everything begun or finished, and the backup.

use yew::{Html, html};

use crate::game::{Listing, Origin, Summary};
use crate::web::page::model::{Action, Dialog, Elapsed, Model};
use crate::web::page::view::Actions;
use crate::web::page::view::icons::Icon;
use crate::web::page::view::picture::GridPicture;
use crate::web::page::view::widgets::{button, file_button, icon_button};

pub(super) fn games(model: &Model, shown: usize, actions: &Actions) -> Html {
    let Listing { games, set_aside } = &model.listing;
    let open = &model.session.play().id;
    html! {
        <div class="games">
            <div class="offers">
                { button("Download backup", Action::DownloadBackup, actions) }
                { file_button("Merge a backup", actions) }
            </div>
            if games.is_empty() {
                <p>{ "Every game that you begin is kept here, in this browser only." }</p>
            }
            <ul class="cards">
                { for games.iter().take(shown).map(|game| card(game, game.id == *open, model, actions)) }
            </ul>
            if games.len() > shown {
                { button("Show more", Action::OpenDialog(Dialog::Games { shown: shown * 2 }), actions) }
            }
            if *set_aside > 0 {
                <p class="aside">
                    { format!("Kept aside as damaged or from a newer Ninefold, and included in backups: {set_aside}.") }
                </p>
            }
        </div>
    }
}

fn card(game: &Summary, is_open: bool, model: &Model, actions: &Actions) -> Html {
    let Summary { id, givens, digits, facts } = game;
    let given = givens.unwrap_or_default().filled();
    let filled = (digits.filled() - given).len();
    let level =
        facts.level.filter(|_| model.settings.show_grade).map_or("Sudoku", |level| level.name());
    let title = match (givens, facts.origin) {
        (None, _) => "Being entered".to_owned(),
        (_, Origin::Daily(day)) => format!("{level}, daily of {day}"),
        (_, Origin::Practice) => format!("{level}, practice"),
        _ => level.to_owned(),
    };
    let progress = match (givens, facts.finished) {
        (None, _) => format!("{filled} digits so far"),
        (_, Some(_)) => format!(
            "Solved in {}{}",
            Elapsed(facts.millis),
            if facts.helped { ", with help" } else { "" }
        ),
        (_, None) => format!("{filled} of {} filled · {}", (!given).len(), Elapsed(facts.millis)),
    };
    html! {
        <li>
            <button type="button" class="card" onclick={actions.on(Action::Resume(id.clone()))}>
                <GridPicture digits={*digits} {given} />
                <span class="card-text">
                    <strong>{ title }</strong>
                    <span>{ progress }</span>
                    <span class="aside">{ if is_open { "Open now".to_owned() } else { date(facts.changed_at) } }</span>
                </span>
                <span class="card-verb">{ if facts.finished.is_some() { "Open" } else { "Resume" } }</span>
            </button>
            { icon_button(Icon::Bin, "Delete", Action::Delete(id.clone()), actions) }
        </li>
    }
}

/// In the player's own calendar and language.
#[expect(clippy::cast_precision_loss, reason = "a date fits in 53 bits")]
fn date(millis: u64) -> String {
    let date = js_sys::Date::new(&(millis as f64).into());
    date.to_locale_date_string("default", &wasm_bindgen::JsValue::UNDEFINED).into()
}
