//! A short lesson on each technique. The worker holds them, to keep the page's own wasm small.

use crate::logic::Technique;

/// Lessons are Markdown-like text: `## name`, then paragraphs.
const LESSONS: &str = include_str!("lessons.md");

/// The paragraphs of `technique`'s lesson.
pub(super) fn lesson(technique: Technique) -> Vec<String> {
    let section = LESSONS.split("\n## ").find_map(|section| {
        let (name, body) = section.split_once('\n')?;
        (name == technique.name()).then_some(body)
    });
    let paragraphs = section.unwrap_or_default().trim().split_terminator("\n\n");
    paragraphs.map(|paragraph| paragraph.replace('\n', " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_lesson() {
        let missing: Vec<Technique> =
            Technique::all().filter(|&it| lesson(it).is_empty()).collect();
        assert_eq!(missing, []);
    }
}
