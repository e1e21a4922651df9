//! "My games": everything begun or finished, and the backup.

use yew::{Html, html};

use crate::game::{Listing, Origin, Summary};
use crate::web::page::browser;
use crate::web::page::model::{Action, Dialog, Elapsed, Model};
use crate::web::page::view::Actions;
use crate::web::page::view::icons::Icon;
use crate::web::page::view::picture::GridPicture;
use crate::web::page::view::widgets::{button, file_button};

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
        (_, Origin::Practice(technique)) => format!("Practice: {}", technique.title()),
        _ => level.to_owned(),
    };
    let progress = match (givens, facts.finished) {
        (None, _) => format!("{filled} of 81 filled"),
        (_, Some(_)) => format!(
            "Solved in {}{}",
            Elapsed(facts.millis),
            if facts.helped { ", with help" } else { "" }
        ),
        (_, None) => format!("{filled} of {} filled · {}", (!given).len(), Elapsed(facts.millis)),
    };
    let description = format!("{title}, {progress}");
    html! {
        <li>
            <button type="button" class="card" onclick={actions.on(Action::Resume(id.clone()))}>
                <GridPicture digits={*digits} {given} />
                <span class="card-text">
                    <strong>{ title }</strong>
                    <span>{ progress }</span>
                    <span class="aside">{ if is_open { "Open now".to_owned() } else { browser::day_at(facts.changed_at).to_string() } }</span>
                </span>
                <span class="card-verb">{ if facts.finished.is_some() { "Open" } else { "Resume" } }</span>
            </button>
            <button
                type="button"
                class="icon-button"
                title="Delete"
                aria-label="Delete"
                aria-description={description}
                onclick={actions.on(Action::Delete(id.clone()))}
            >
                { Icon::Bin.svg() }
            </button>
        </li>
    }
}
