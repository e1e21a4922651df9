//! Figures on finished games. They are derived afresh from the library, so backups carry them.

use super::{Day, Facts, Origin, Summary};
use crate::logic::Level;

/// Which games to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Either,
    Without,
    With,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub solved: usize,
    pub best_millis: Option<u64>,
    pub median_millis: Option<u64>,
    /// Days in a row with a game solved. Today need not have one yet.
    pub streak: usize,
}

/// The games that were solved from their givens, which leaves out practice and shared positions.
pub(crate) fn solved_games(games: &[Summary], help: Help) -> impl Iterator<Item = &Facts> + Clone {
    games.iter().map(|game| &game.facts).filter(move |facts| {
        facts.finished.is_some()
            && !matches!(facts.origin, Origin::Practice(_) | Origin::Position)
            && help != if facts.helped { Help::Without } else { Help::With }
    })
}

impl Statistics {
    /// For one level, or with `None`, for all.
    pub(crate) fn of(games: &[Summary], level: Option<Level>, help: Help, today: Day) -> Self {
        let solved =
            solved_games(games, help).filter(|facts| level.is_none() || facts.level == level);
        let mut times: Vec<u64> = solved.clone().map(|facts| facts.millis).collect();
        times.sort_unstable();
        let middle = |index: usize| times.get(index).copied();
        let median = middle(times.len().saturating_sub(1) / 2).zip(middle(times.len() / 2));

        let solved_on = |day: &u32| solved.clone().any(|facts| facts.finished == Some(Day(*day)));
        let streak =
            usize::from(solved_on(&today.0)) + (0..today.0).rev().take_while(solved_on).count();
        Self {
            solved: times.len(),
            best_millis: times.first().copied(),
            median_millis: median.map(|(low, high)| low.midpoint(high)),
            streak,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameId;
    use crate::grid::Grid;

    #[test]
    fn figures_follow_level_and_help_and_skip_what_was_not_solved_from_the_start() {
        let game = |level, origin, millis, helped, day: Option<u32>| Summary {
            id: GameId::new(&Grid::EMPTY, millis),
            givens: Some(Grid::EMPTY),
            digits: Grid::EMPTY,
            facts: Facts {
                origin,
                level: Some(level),
                millis,
                helped,
                changed_at: 0,
                finished: day.map(Day),
            },
        };
        let games = [
            game(Level::Easy, Origin::Generated, 300, false, Some(99)),
            game(Level::Easy, Origin::Entered, 500, false, Some(98)),
            game(Level::Easy, Origin::Daily(Day(96)), 100, true, Some(96)),
            game(Level::Hard, Origin::Generated, 900, false, Some(97)),
            game(
                Level::Easy,
                Origin::Practice(crate::logic::Technique::XWing),
                1,
                false,
                Some(100),
            ),
            game(Level::Easy, Origin::Position, 2, false, Some(100)),
            game(Level::Easy, Origin::Generated, 3, false, None),
        ];
        let figures = |level, help, today| {
            let it = Statistics::of(&games, level, help, Day(today));
            (it.solved, it.best_millis, it.median_millis, it.streak)
        };
        assert_eq!(figures(Some(Level::Easy), Help::Either, 100), (3, Some(100), Some(300), 2));
        assert_eq!(figures(Some(Level::Easy), Help::Without, 99), (2, Some(300), Some(400), 2));
        assert_eq!(figures(None, Help::Either, 100), (4, Some(100), Some(400), 4));
        assert_eq!(figures(None, Help::With, 101), (1, Some(100), Some(100), 0));
        assert_eq!(figures(Some(Level::Medium), Help::Either, 100), (0, None, None, 0));
    }
}
