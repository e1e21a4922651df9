//! Searches of a line for any of a set of ASCII characters.
//!
//! The standard library's patterns are compiled afresh for each place that uses one, and the reader
//! has hundreds of such places. These are compiled once, which keeps the browser's download small.

pub(super) trait Scan {
    /// Whether any character of `set` is in it.
    fn has(&self, set: &str) -> bool;
    /// Whether `part` is in it.
    fn includes(&self, part: &str) -> bool;
    /// How many of its characters pass `test`.
    fn count(&self, test: fn(char) -> bool) -> usize;
    /// How many of its characters are in `set`.
    fn count_of(&self, set: &str) -> usize;
    /// Whether its first character passes `test`.
    fn opens_with(&self, test: fn(char) -> bool) -> bool;
    /// Whether its first character is in `set`.
    fn opens_in(&self, set: &str) -> bool;
    /// It, less any characters of `set` at either end.
    fn stripped(&self, set: &str) -> &str;
    /// What follows the characters at its start that pass `test`.
    fn after(&self, test: fn(char) -> bool) -> &str;
    /// What is before and after the first character of `set`.
    fn cut(&self, set: &str) -> Option<(&str, &str)>;
    /// What is before the first character of `set`, or all of it.
    fn before(&self, set: &str) -> &str;
    /// What lies between the characters of `set`, empty or not.
    fn fields(&self, set: &str) -> Vec<&str>;
    /// Its runs of characters that pass `test`.
    fn runs(&self, test: fn(char) -> bool) -> Vec<&str>;
}

#[inline(never)]
fn find(text: &str, set: &str) -> Option<usize> {
    match *set.as_bytes() {
        [only] => memchr::memchr(only, text.as_bytes()),
        _ => text.bytes().position(|byte| set.bytes().any(|member| member == byte)),
    }
}

impl Scan for str {
    fn has(&self, set: &str) -> bool {
        find(self, set).is_some()
    }

    #[inline(never)]
    fn includes(&self, part: &str) -> bool {
        self.contains(part)
    }

    #[inline(never)]
    fn count(&self, test: fn(char) -> bool) -> usize {
        self.chars().filter(|&found| test(found)).count()
    }

    #[inline(never)]
    fn count_of(&self, set: &str) -> usize {
        set.bytes().map(|member| memchr::memchr_iter(member, self.as_bytes()).count()).sum()
    }

    #[inline(never)]
    fn opens_with(&self, test: fn(char) -> bool) -> bool {
        self.starts_with(test)
    }

    #[inline(never)]
    fn opens_in(&self, set: &str) -> bool {
        self.get(..1).is_some_and(|first| first.has(set))
    }

    #[inline(never)]
    fn stripped(&self, set: &str) -> &str {
        self.trim_matches(|found| set.bytes().any(|member| char::from(member) == found))
    }

    #[inline(never)]
    fn after(&self, test: fn(char) -> bool) -> &str {
        self.trim_start_matches(test)
    }

    #[inline(never)]
    fn cut(&self, set: &str) -> Option<(&str, &str)> {
        find(self, set).map(|at| (&self[..at], &self[at + 1..]))
    }

    #[inline(never)]
    fn before(&self, set: &str) -> &str {
        self.cut(set).map_or(self, |(before, _)| before)
    }

    #[inline(never)]
    fn fields(&self, set: &str) -> Vec<&str> {
        let (mut fields, mut rest) = (Vec::new(), self);
        while let Some((field, after)) = rest.cut(set) {
            fields.push(field);
            rest = after;
        }
        fields.push(rest);
        fields
    }

    #[inline(never)]
    fn runs(&self, test: fn(char) -> bool) -> Vec<&str> {
        self.split(|found| !test(found)).filter(|run| !run.is_empty()).collect()
    }
}
