//! The set operations that [`DigitSet`](super::DigitSet) and [`CellSet`](super::CellSet) share.

/// Defines a set of `$member`s as the bits of one `$bits`, with its iterator.
///
/// The member type supplies `COUNT`, `bit` and `from_index`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $member:ident in $bits:ty, $iter:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $set($bits);

        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $member::COUNT) - 1);

            /// The set of just `member`.
            #[inline]
            pub const fn of(member: $member) -> Self {
                Self(member.bit())
            }

            /// Whether `member` is in the set.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 & member.bit() != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the two sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether the set has no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.is_empty() {
                    None
                } else {
                    Some($member::from_index(self.0.trailing_zeros() as usize))
                }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// This set and `member`.
            #[inline]
            #[must_use]
            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | member.bit())
            }

            /// This set less `member`.
            #[inline]
            #[must_use]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !member.bit())
            }

            /// Adds `member`.
            #[inline]
            pub const fn insert(&mut self, member: $member) {
                *self = self.with(member);
            }

            /// Takes `member` out.
            #[inline]
            pub const fn remove(&mut self, member: $member) {
                *self = self.without(member);
            }

            /// The members, ascending.
            #[inline]
            pub fn iter(self) -> impl ExactSizeIterator<Item = $member> + Clone {
                self.into_iter()
            }

            /// The members that pass `test`.
            #[inline]
            #[must_use]
            pub fn filter(self, mut test: impl FnMut($member) -> bool) -> Self {
                self.iter().filter(|&member| test(member)).collect()
            }
        }

        bit_set!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        bit_set!(@operator $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                $iter(self)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        #[doc = concat!("The members of a [`", stringify!($set), "`], ascending.")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}
    };

    (@operator $set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident,
        |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
