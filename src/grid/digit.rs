//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::num::NonZeroU8;

use super::bit_set::bit_set;

/// One of the digits 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub(crate) const COUNT: usize = 9;

    /// The digit `value`, if it is 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit that `'1'` to `'9'` stands for.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(u8::try_from(character).ok()?.checked_sub(b'0')?)
    }

    /// All nine, ascending.
    #[inline]
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The value, 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// `'1'` to `'9'`.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }

    /// 0 to 8, for tables.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the index is below 9")]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    const fn bit(self) -> u16 {
        1 << self.index()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of digits. It prints as its members run together, such as `148`.
    DigitSet of Digit in u16, Digits
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
