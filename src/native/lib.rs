//! What depends on the operating system: the server's host and its streams, the log, and the safe saving of files.

mod download;
mod framing;
mod host;
pub mod log;
mod replace;
mod signals;
mod stdio;

pub use self::download::download;
pub use self::host::fresh_seed;
pub use self::replace::replace;
pub use self::stdio::serve;
