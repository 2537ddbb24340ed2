//! The command line.

mod commands;
mod input;
mod options;
mod output;
mod pipeline;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use ide::escaping::visible;

use self::output::{Output, Report, Status};

const PROGRAM: &str = "sudoku-lsp";

/// A language server and command line for Sudoku puzzles in text files.
///
/// With no command, and when an editor starts it, this is the language server.
#[derive(Parser)]
#[command(name = PROGRAM, version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 for success, 1 for a problem in the text, 2 for a wrong call or an unusable file."
)]
struct Arguments {
    /// Run the language server on standard input and output
    #[arg(long)]
    stdio: bool,
    /// Some editors pass this. The server ends with its input, so it has no process to watch.
    #[arg(long = "clientProcessId", value_name = "PID", hide = true)]
    _client_process_id: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Report what the editor would underline
    Check(commands::check::Check),
    /// Solve puzzles, and prove each solution unique
    Solve(commands::solve::Solve),
    /// Count the solutions of each puzzle
    Count(commands::count::Count),
    /// Make puzzles that have one solution
    Generate(commands::generate::Generate),
    /// Rate puzzles on Sudoku Explainer's scale
    Rate(commands::rate::Rate),
    /// Filter and sort puzzles, and drop repeats
    Select(commands::select::Select),
    /// Show the steps that a person would take
    Explain(commands::explain::Explain),
    /// Write puzzles in another layout
    Convert(commands::convert::Convert),
    /// Fetch the puzzle of a short SudokuPad link
    Download(commands::download::Download),
    /// Line up the grids in files, each in its own style
    Fmt(commands::format::Format),
    /// Make a PDF booklet, or a picture in SVG or PNG
    Print(commands::print::Print),
    /// Print the script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // The error quotes an argument, which may be the name of a stranger's file.
        let shown = std::env::args_os().map(|argument| visible(&argument.to_string_lossy()));
        Arguments::try_parse_from(shown).err().unwrap_or(error).exit()
    });
    native::log::start();
    let status = match arguments.command {
        Some(Command::Check(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Count(command)) => command.run(),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Rate(command)) => command.run(),
        Some(Command::Select(command)) => command.run(),
        Some(Command::Explain(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Download(command)) => command.run(),
        Some(Command::Fmt(command)) => command.run(),
        Some(Command::Print(command)) => command.run(),
        Some(Command::Completions { shell }) => completions(shell),
        None if arguments.stdio || !std::io::stdin().is_terminal() => return native::serve(),
        None => Arguments::command().print_help().map_or(Status::Unusable, |()| Status::Success),
    };
    ExitCode::from(status as u8)
}

fn completions(shell: clap_complete::Shell) -> Status {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), PROGRAM, &mut script);
    let mut output = Output::new(std::io::stdout());
    let written =
        output.write(Report { result: String::from_utf8_lossy(&script).into_owned(), ..Report::default() });
    output.finish(written)
}
