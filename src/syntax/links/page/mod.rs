//! Links to our own web page, which hold a puzzle's text after their `#`.

mod address;
mod fragment;
mod import;

pub use self::address::PageAddress;
pub(crate) use self::import::{NO_PUZZLE_IN_LINK, find, has_page_link};
