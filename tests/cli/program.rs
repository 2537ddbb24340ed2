use std::io::Write;
use std::process::{Child, Command, Stdio};

use crate::common::PROGRAM;

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env("NO_COLOR", "1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run_with(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let (mut child, input) = (start(arguments), input.into());
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(line: &str, input: impl Into<Vec<u8>>) -> Run {
    run_with(&line.split(' ').collect::<Vec<_>>(), input)
}
