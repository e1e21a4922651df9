//! Links, text and printing.

use yew::{Html, html};

use crate::formats::{self, Format};
use crate::logic::Level;
use crate::web::page::browser;
use crate::web::page::model::{Action, BookletPlan, Dialog, Model};
use crate::web::page::view::Actions;
use crate::web::page::view::widgets::{button, choice, number_field, primary_button, switch};

pub(super) fn share(model: &Model, format: Format, actions: &Actions) -> Html {
    let record = model.record();
    let link = |name: &'static str, copy: &'static str, fragment: String| {
        let address = browser::address() + &fragment;
        html! {
            <div class="link-row">
                <input readonly=true aria-label={name} value={address.clone()} />
                { button(copy, Action::Copy(address), actions) }
            </div>
        }
    };
    let formats =
        Format::all().map(|format| (format.name(), Action::OpenDialog(Dialog::Share(format))));
    let text = record.write(format);
    let download = Action::Download {
        name: format!("sudoku.{}", format.extension()),
        text: format!("{text}\n"),
    };
    html! {
        <div class="share">
            <h3>{ "Links" }</h3>
            { link("Link to the puzzle", "Copy puzzle link", formats::puzzle_fragment(record.givens())) }
            { link("Link to this position", "Copy position link", formats::position_fragment(&record)) }

            <h3>{ "Text" }</h3>
            <div class="offers">
                { choice("Format", format.name(), formats.collect(), actions) }
                { button("Copy", Action::Copy(text.clone()), actions) }
                { button("Download", download, actions) }
            </div>
            <textarea readonly=true rows="7" aria-label="Exported text" value={text} />

            <h3>{ "Print" }</h3>
            { booklet(&model.booklet_plan, actions) }
        </div>
    }
}

fn booklet(plan: &BookletPlan, actions: &Actions) -> Html {
    let levels = Level::all().map(|level| {
        let mut levels = plan.levels.clone();
        let chosen = levels.extract_if(.., |it| *it == level).count() > 0;
        levels.extend((!chosen).then_some(level));
        switch(
            level.name(),
            chosen,
            Action::PlanBooklet(BookletPlan { levels, ..plan.clone() }),
            actions,
        )
    });
    let layouts = [("1", 1), ("2", 2), ("4", 4), ("6", 6)].map(|(name, per_page)| {
        (name, Action::PlanBooklet(BookletPlan { per_page, ..plan.clone() }))
    });
    let with_count = {
        let plan = plan.clone();
        move |count| Action::PlanBooklet(BookletPlan { count, ..plan.clone() })
    };
    let solutions = Action::PlanBooklet(BookletPlan { solutions: !plan.solutions, ..plan.clone() });
    html! {
        <>
            <div class="offers spaced">
                { number_field(format!("Puzzles (up to {})", BookletPlan::MOST_PUZZLES), Some(plan.count), BookletPlan::MOST_PUZZLES, with_count, actions) }
                { choice("To a page", &plan.per_page.to_string(), layouts.to_vec(), actions) }
                { switch("Solutions at the back", plan.solutions, solutions, actions) }
            </div>
            <div class="offers spaced levels" role="group" aria-label="Levels">{ for levels }</div>
            <div class="offers">
                { primary_button("Print booklet", Action::PrintBooklet, actions) }
                { button("Print this puzzle", Action::PrintPuzzle, actions) }
            </div>
        </>
    }
}
