//! The browser app: a page, and a worker that does all the searching for it.

#[cfg(feature = "page")]
pub mod page;
mod protocol;
#[cfg(feature = "worker")]
pub mod worker;
