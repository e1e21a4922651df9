//! What follows from supposing something: the engine behind forcing steps and the higher ratings.
//!
//! | word | meaning |
//! |---|---|
//! | choice | candidates of which exactly one is true: a cell's, or a digit's in a house |
//! | fact | that a candidate is true, or that it is false |
//! | trail | a supposed fact and all that follows from it, each with its cause |
//! | argument | trails that cover every case and agree, or one that contradicts itself |

mod argument;
mod choices;
mod patterns;
mod trail;

pub(in crate::logic) use argument::{Argument, Form, Inquiry};
pub(in crate::logic) use choices::{Choice, Choices, Fact, Id, Scope};
pub(in crate::logic) use trail::{Cause, Inference, Trail};
