//! The whole library as one file, and merging such a file in. Merging never loses a move.

use serde::{Deserialize, Serialize};

use super::library::{ASIDE, GAME, Library, SETTINGS};
use super::record::{self, GameId, Play, Unreadable};

const FORMAT: &str = "ninefold-backup";

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    records: Vec<Entry>,
}

/// A record travels as its exact text, so that even one that cannot be read arrives whole.
#[derive(Serialize, Deserialize)]
struct Entry {
    key: String,
    text: String,
}

/// How the games of a backup fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    pub added: usize,
    pub updated: usize,
    pub already_here: usize,
    pub set_aside: usize,
}

/// Whether a file announces itself as a backup, sound or not.
pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).contains(FORMAT)
}

impl Library {
    pub(crate) fn backup(&self) -> String {
        let keys = [SETTINGS, GAME, ASIDE].map(|prefix| self.keys(prefix)).concat();
        let records = keys.into_iter().filter_map(|key| Some(Entry { text: self.get(&key)?, key }));
        record::write(&Backup { format: FORMAT.to_owned(), records: records.collect() })
    }

    pub(crate) fn merge(&mut self, file: &str) -> Result<Merged, Unreadable> {
        let backup: Backup = record::read(file.trim_start_matches('\u{feff}'))?;
        let mut merged = Merged::default();
        for Entry { key, text } in backup.records {
            let play =
                key.strip_prefix(GAME).map(|id| Play::from_text(GameId(id.to_owned()), &text));
            match play {
                Some(Ok(play)) => self.merge_game(&play, &mut merged),
                None if key == SETTINGS && record::read::<serde::de::IgnoredAny>(&text).is_ok() => {
                    self.set(&key, &text);
                }
                // Under its own key, a newer release will find it.
                Some(Err(Unreadable::Newer)) if self.get(&key).is_none_or(|ours| ours == text) => {
                    self.set(&key, &text);
                    merged.set_aside += 1;
                }
                _ => {
                    self.set_aside(&text);
                    merged.set_aside += 1;
                }
            }
        }
        Ok(merged)
    }

    fn merge_game(&mut self, theirs: &Play, merged: &mut Merged) {
        let text = theirs.to_text();
        let mut id = theirs.id.clone();
        let tally = loop {
            match self.load(&id) {
                None => break &mut merged.added,
                Some(Ok(ours)) if continues(&ours, theirs) => return merged.already_here += 1,
                Some(Ok(ours)) if continues(theirs, &ours) => break &mut merged.updated,
                // Played differently on two devices: both stay, under a name that a later merge
                // will arrive at again.
                Some(_) => id.0.push('+'),
            }
        };
        *tally += 1;
        self.set_game_text(&id, &text);
    }
}

/// Whether `later` holds all that `earlier` does.
fn continues(later: &Play, earlier: &Play) -> bool {
    let (long, short) = (later.phase.history(), earlier.phase.history());
    long.start() == short.start()
        && long.moves().starts_with(short.moves())
        && (long.moves().len() > short.moves().len()
            || later.facts.changed_at >= earlier.facts.changed_at)
}
