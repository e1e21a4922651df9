//! The small digits in a cell.
//!
//! Candidates are one block of text, three by three. An element for each would be some 300 on a
//! fresh board, and laying those out and painting them takes more than a frame on a slow phone.

use yew::{Html, html};

use crate::game::{Colour, Pencilling};
use crate::grid::{Digit, DigitSet};

/// As wide as a digit.
const FIGURE_SPACE: char = '\u{2007}';

pub(super) fn candidates(digits: DigitSet, colours: &Pencilling) -> Html {
    let mut text = String::new();
    for digit in Digit::all() {
        text.push(if digits.contains(digit) { digit.to_char() } else { FIGURE_SPACE });
        text.extend(matches!(digit.get(), 3 | 6).then_some('\n'));
    }
    let coloured = digits.filter(|digit| colours.colour(Some(digit)).is_some());
    html! {
        if !digits.is_empty() {
            <span class="candidates">{ text }{ for coloured.iter().map(|digit| mark(digit, colours)) }</span>
        }
    }
}

pub(super) fn notes(class: &'static str, digits: DigitSet, colours: &Pencilling) -> Html {
    html! { if !digits.is_empty() { <span {class}>{ for digits.iter().map(|digit| mark(digit, colours)) }</span> } }
}

fn mark(digit: Digit, colours: &Pencilling) -> Html {
    let colour = colours.colour(Some(digit)).map(Colour::name);
    html! { <span data-digit={digit.to_string()} data-colour={colour}>{ digit.to_string() }</span> }
}
