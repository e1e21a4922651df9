//! Figures by level, and a chart of recent days.

use yew::{Html, html};

use crate::game::{Day, Help, Statistics, solved_games};
use crate::logic::Level;
use crate::web::page::model::{Action, Dialog, Elapsed, Model};
use crate::web::page::view::Actions;
use crate::web::page::view::widgets::choice;

const CHART_DAYS: u32 = 28;

pub(super) fn statistics(model: &Model, help: Help, actions: &Actions) -> Html {
    let filters =
        [("all games", Help::Either), ("without help", Help::Without), ("with help", Help::With)]
            .map(|(name, help)| (name, Action::OpenDialog(Dialog::Statistics(help))));
    let row = |level: Option<Level>| {
        let figures = Statistics::of(&model.listing.games, level, help, model.now.day);
        let time = |millis: Option<u64>| {
            millis.map_or_else(|| "–".to_owned(), |millis| Elapsed(millis).to_string())
        };
        let values = [
            figures.solved.to_string(),
            time(figures.best_millis),
            time(figures.median_millis),
            figures.streak.to_string(),
        ];
        html! {
            <tr>
                <th scope="row">{ level.map_or("all", Level::name) }</th>
                { for values.map(|value| html! { <td>{ value }</td> }) }
            </tr>
        }
    };
    html! {
        <div class="statistics">
            { choice("Count", filters[help as usize].0, filters.to_vec(), actions) }
            <table>
                <thead>
                    <tr>{ for ["Level", "Solved", "Best", "Median", "Streak"].map(|name| html! { <th scope="col">{ name }</th> }) }</tr>
                </thead>
                <tbody>{ for Level::all().map(Some).chain([None]).map(row) }</tbody>
            </table>
            <h3>{ "Solved each day, last four weeks" }</h3>
            { chart(model, help) }
            <p class="aside">
                { "A streak is days in a row with a puzzle solved. Help is a hint, the solution, or a check against it. \
                   Practice, shared positions and deleted games are not counted." }
            </p>
        </div>
    }
}

fn chart(model: &Model, help: Help) -> Html {
    let today = model.now.day.0;
    let days = || (today + 1).saturating_sub(CHART_DAYS)..=today;
    let solved_on = |day: u32| {
        solved_games(&model.listing.games, help).filter(|it| it.finished == Some(Day(day))).count()
    };
    let counts: Vec<usize> = days().map(solved_on).collect();
    let most = counts.iter().copied().max().unwrap_or(0).max(4);
    let bars = counts.iter().enumerate().filter(|&(_, &count)| count > 0).map(|(index, &count)| {
        let (left, height) = (index * 20 + 3, (count * 80 / most).max(1));
        html! {
            <>
                <path class="bar" d={format!("M{left} 100v-{height}h14v{height}z")} />
                <text x={(left + 7).to_string()} y={(95 - height).to_string()}>{ count.to_string() }</text>
            </>
        }
    });
    let played = days().zip(&counts).filter(|&(_, &count)| count > 0);
    let words: Vec<String> =
        played.map(|(day, count)| format!("{count} on {}", Day(day))).collect();
    let label = if words.is_empty() { "None solved".to_owned() } else { words.join(", ") };
    html! {
        <svg class="chart" viewBox="0 -6 560 132" role="img" aria-label={label}>
            <path class="axis" d="M0 100.5h560" />
            { for bars }
            <text class="start" y="120">{ Day(*days().start()).to_string() }</text>
            <text class="end" x="560" y="120">{ "today" }</text>
        </svg>
    }
}
