//! Generating, as the page does it.

use std::cell::Cell;

use ninefold::generate::{Recipe, seeded};
use ninefold::grid::Grid;
use ninefold::logic::{Level, level};
use ninefold::solve::count;

thread_local! {
    static LATEST: Cell<Grid> = const { Cell::new(Grid::EMPTY) };
}

#[unsafe(no_mangle)]
extern "C" fn generate_hard(seed: u32) {
    LATEST.set(Recipe::new(Level::Hard).generate(&mut seeded(seed.into())));
}

#[unsafe(no_mangle)]
extern "C" fn latest_is_hard_and_unique() -> bool {
    level(&LATEST.get()) == Some(Level::Hard) && count(&LATEST.get(), 2) == 1
}
