//! Drives the features from texts with markers, and asserts what holds for any text.

pub mod invariants;
pub mod picture;

/// A [`Downloader`](crate::Downloader) that reaches nothing.
pub fn offline(path: &str) -> Result<String, String> {
    Err(format!("cannot reach {path}"))
}
