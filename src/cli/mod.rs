//! The command line.

mod check;
mod convert;
mod count;
mod format;
mod generate;
mod input;
mod lines;
mod options;
mod output;
mod pipeline;
mod solve;
mod source;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::output::Status;

/// A language server and command line for Sudoku puzzles in text files.
///
/// With no command, and when an editor starts it, this is the language server.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 for success, 1 for a problem in the text, 2 for a wrong call or an unusable file."
)]
struct Arguments {
    /// Run the language server on standard input and output
    #[arg(long)]
    stdio: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Report what the editor would underline
    Check(check::Check),
    /// Solve puzzles, and prove each solution unique
    Solve(solve::Solve),
    /// Count the solutions of each puzzle
    Count(count::Count),
    /// Make puzzles that have one solution
    Generate(generate::Generate),
    /// Write puzzles in another layout
    Convert(convert::Convert),
    /// Line up the grids in files, each in its own style
    Fmt(format::Format),
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let status = match arguments.command {
        Some(Command::Check(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Count(command)) => command.run(),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Fmt(command)) => command.run(),
        None if arguments.stdio || !std::io::stdin().is_terminal() => return crate::lsp::serve(),
        None => Arguments::command().print_help().map_or(Status::Unusable, |()| Status::Success),
    };
    ExitCode::from(status as u8)
}
