//! The list of techniques, with the lesson and example of the chosen one.

use yew::{Html, html};

use crate::logic::{Level, Technique};
use crate::web::page::model::{Action, Lesson};
use crate::web::page::view::widgets::{button, choice, primary_button};
use crate::web::page::view::{Actions, diagram, flag, overlay, tutor};

pub(super) fn learn(lesson: &Lesson, actions: &Actions) -> Html {
    let technique = lesson.technique;
    let all = Technique::all().map(|it| (it.title(), Action::OpenLesson(it)));
    html! {
        <div class="learn">
            <nav aria-label="Techniques">{ for Level::all().map(|level| techniques(level, technique, actions)) }</nav>
            // Where there is no room for the list.
            { choice("Technique", technique.title(), all.collect(), actions) }
            <article class="lesson">
                <h3>{ technique.title() }</h3>
                { for lesson.paragraphs.iter().map(|text| html! { <p>{ text.clone() }</p> }) }
                // Trial is not a skill, so there is nothing to show or practise.
                if technique != Technique::Trial {
                    <div class="offers">
                        { primary_button("Practise", Action::Practise(technique), actions) }
                        { button("Another example", Action::OpenLesson(technique), actions) }
                    </div>
                    <div class="example">{ example(lesson, actions) }</div>
                }
            </article>
        </div>
    }
}

fn techniques(level: Level, chosen: Technique, actions: &Actions) -> Html {
    let items = Technique::all().filter(|it| it.level() == level).map(|it| {
        html! {
            <li>
                <button type="button" data-technique={it.name()} aria-current={flag(it == chosen)} onclick={actions.on(Action::OpenLesson(it))}>
                    { it.title() }
                </button>
            </li>
        }
    });
    html! { <><h3>{ level.name() }</h3><ul class="listing">{ for items }</ul></> }
}

fn example(lesson: &Lesson, actions: &Actions) -> Html {
    let Some((reading, given)) = &lesson.example else {
        return html! { <div class="board-frame"><div class="grid" /></div> };
    };
    let position = reading.position();
    html! {
        <>
            <div class="board-frame">
                { diagram::diagram("Example", position.grid(), *given, reading.needs_candidates().then_some(&position)) }
                { overlay::step(reading) }
            </div>
            { tutor::reasoning(reading, actions) }
        </>
    }
}
