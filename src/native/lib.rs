//! Runs the server as a process: on standard input and output, with the system's clock, threads and files.

pub mod log;
