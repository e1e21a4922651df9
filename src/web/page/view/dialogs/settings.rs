//! The settings dialog.

use yew::{Html, html};

use crate::web::page::model::{Action, Live, Settings, Theme};
use crate::web::page::view::Actions;
use crate::web::page::view::widgets::{choice, switch};

pub(super) fn settings(settings: Settings, actions: &Actions) -> Html {
    let row = |control: Html, note: &'static str| html! { <div class="setting">{ control }<p class="aside">{ note }</p></div> };
    let toggle =
        |label: &'static str, note: &'static str, field: fn(&mut Settings) -> &mut bool| {
            let mut changed = settings;
            let checked = *field(&mut changed);
            *field(&mut changed) = !checked;
            row(switch(label, checked, Action::Configure(changed), actions), note)
        };
    let lives =
        [("nothing", Live::Nothing), ("clashes", Live::Clashes), ("mistakes", Live::Mistakes)]
            .map(|(name, live)| (name, Action::Configure(Settings { live, ..settings })));
    let themes = [Theme::System, Theme::Light, Theme::Dark]
        .map(|theme| (theme.name(), Action::Configure(Settings { theme, ..settings })));
    html! {
        <div class="settings">
            { toggle("Free editing", "Clear or overwrite any of your numbers, not just the last.", |it| &mut it.free_editing) }
            { toggle("Digit first", "Pick a digit on the pad, then tap each cell that gets it.", |it| &mut it.digit_first) }
            { toggle("Highlight", "Tint the selected cell's row, column and box, and digits that match it.", |it| &mut it.highlight) }
            { toggle("Show the timer", "Hidden, it still counts for your statistics.", |it| &mut it.show_timer) }
            { toggle("Show level and rating", "The rating is on the Sudoku Explainer scale, from 1.0 up.", |it| &mut it.show_grade) }
            { toggle("Uniqueness techniques", "Hints may rely on the puzzle having one solution.", |it| &mut it.uniqueness) }
            { row(
                choice("Mark as I play", lives[settings.live as usize].0, lives.to_vec(), actions),
                "A clash breaks a rule. A mistake differs from the solution, and seeing one counts as help.",
            ) }
            { choice("Theme", settings.theme.name(), themes.to_vec(), actions) }
        </div>
    }
}
