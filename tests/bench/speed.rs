//! Times the real program on puzzles that it generates itself. See `docs/performance.md`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../server/client.rs"]
mod client;
mod commands;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../common/mod.rs"]
mod common;
mod curating;
mod links;
mod logic;
mod server;
mod shapes;
mod variants;
mod verdicts;

use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;

#[derive(Parser)]
struct Options {
    /// Run only this part: solve, race, sparse, read, curate, generate, orders, rate, waits, server, variants, samurai or links
    #[arg(default_value = "")]
    part: String,
    /// Another solver or rater to time beside ours; `{}` stands for a file with a puzzle on each line. For `race`, it
    /// prints its milliseconds for each puzzle on a line
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<String>,
    /// Another file of puzzles to solve. For `race`, `variants` and `samurai`, an empty line parts them
    #[arg(long, value_name = "FILE")]
    set: Vec<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

type Part = fn(&Options);

fn main() {
    let options = Options::parse();
    let parts: [(&str, Part); 13] = [
        ("solve", commands::solve),
        ("race", verdicts::race),
        ("sparse", verdicts::sparse),
        ("read", commands::read),
        ("curate", curating::curate),
        ("generate", commands::generate),
        ("orders", logic::orders),
        ("rate", logic::rate),
        ("waits", logic::waits),
        ("server", server::edits),
        ("variants", variants::waits),
        ("samurai", shapes::samurai),
        ("links", links::opening),
    ];
    for (name, run) in parts.into_iter().filter(|(name, _)| options.part.is_empty() || *name == options.part)
    {
        println!("\n{name}");
        run(&options);
    }
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
