//! The rules, the two phases and every key.

use yew::{Html, html};

const SECTIONS: [(&str, &str); 3] = [
    (
        "The rules",
        "Fill the grid so that every row, every column and every box of nine holds the digits 1 to 9 once each. \
         A cell is named by its row and column: r3c6 is in row 3, column 6. Boxes are numbered 1 to 9 in reading \
         order, and a row, column or box is called a house.",
    ),
    (
        "Entering a puzzle",
        "Enter New Puzzle gives an empty board to type on. You can also paste a puzzle, or drop or open a file. \
         Freeze checks it, and makes its digits the givens.",
    ),
    (
        "Solving",
        "Numbers leave in the reverse order of entry, and the grey cell is the next to go; Free editing in Settings lifts \
         that rule. Make your own notes, or turn on Show Candidates to see all that the rules allow. Hint goes deeper \
         with each press. Every move is saved in this browser.",
    ),
];

const KEYS: [(&str, &str); 22] = [
    ("Arrows", "Move; in a walkthrough, go from step to step"),
    ("Home, End", "First or last cell of the row"),
    ("Space", "Next cell, in reading order"),
    ("Shift+arrows", "Select several cells; or drag, or Shift+click"),
    ("1 to 9", "Enter a number, or a mark in several cells"),
    ("Delete, Backspace, Enter, X, 0", "Clear the number, or else the notes and colours"),
    ("Ctrl+Z", "Undo (on a Mac, Cmd serves for Ctrl)"),
    ("Ctrl+Y, Ctrl+Shift+Z", "Redo"),
    ("Ctrl+C", "Show or hide the candidates"),
    ("Ctrl+digit, Alt+digit", "Strike or restore a candidate"),
    ("Shift+digit", "Corner note, unless your keyboard needs Shift for digits"),
    ("N", "Switch between numbers and marks"),
    ("M", "Next kind of mark"),
    ("F", "Fill the selected cells with the colour"),
    ("K", "Next colour"),
    ("H", "Hint, a depth at a time"),
    ("S, T", "Set a bookmark, and go back to it"),
    ("R, C, B", "Have a screen reader read the row, column or box"),
    ("P", "Pause or resume"),
    ("Ctrl+V", "Paste a puzzle"),
    ("Escape", "Put away a hint or dialog, and select one cell"),
    ("?", "This help"),
];

pub(super) fn help() -> Html {
    html! {
        <div class="help">
            { for SECTIONS.map(|(title, text)| html! { <><h3>{ title }</h3><p>{ text }</p></> }) }
            <h3>{ "Keys" }</h3>
            <table>
                <tbody>
                    { for KEYS.map(|(keys, meaning)| html! { <tr><th scope="row">{ keys }</th><td>{ meaning }</td></tr> }) }
                </tbody>
            </table>
        </div>
    }
}
