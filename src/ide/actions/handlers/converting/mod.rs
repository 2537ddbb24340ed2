//! The same puzzle in another form.

pub mod convert;
pub mod download;
pub mod read_otherwise;
pub mod share;
pub mod transform;
pub mod unpack;
