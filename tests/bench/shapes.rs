//! What a player of a Samurai waits for: a new puzzle, its verdict, its status and a hint.

use crate::client::{Client, full_capabilities, place};
use crate::commands::{generated, output};
use crate::logic::{DIFFICULTIES, report, wait_for};
use crate::{Options, seconds};

/// In a set, an empty line parts the puzzles.
pub fn samurai(options: &Options) {
    for difficulty in DIFFICULTIES {
        let call = |seed| format!("generate --variant samurai --difficulty {difficulty} --seed {seed}");
        let time = |seed| seconds(|| assert!(!output(&call(seed), None).is_empty()));
        report(&format!("generate, {difficulty}"), (0..21).map(time).collect());
    }
    let time = |seed| {
        seconds(|| {
            assert!(!output(&format!("generate --variant samurai,killer --seed {seed}"), None).is_empty())
        })
    };
    report("generate, killer", (0..5).map(time).collect());
    waits("made here", &generated(20, "--variant samurai").replace("\n#", "\n\n#"));
    for set in &options.set {
        waits(&set.file_name().unwrap().to_string_lossy(), &std::fs::read_to_string(set).unwrap());
    }
}

fn waits(name: &str, collection: &str) {
    let puzzles = Vec::from_iter(collection.split("\n\n").filter(|puzzle| !puzzle.trim().is_empty()));
    println!("  {name}: {} puzzles", puzzles.len());
    let file = tempfile::NamedTempFile::new().unwrap();
    let count = |puzzle: &&str| {
        std::fs::write(&file, puzzle).unwrap();
        let whole = seconds(|| assert_eq!(output("count", Some(file.path())), "1\n"));
        (whole, seconds(|| drop(output("--version", None))))
    };
    let (counts, starts) = puzzles.iter().map(count).unzip();
    report("a run of `count`", counts);
    report("a run of `--version`", starts);
    // A new server has no tables of a Samurai yet.
    let status = |puzzle: &&str| {
        let mut client = Client::with(full_capabilities());
        seconds(|| {
            client.open(puzzle);
            let status = client.request("sudoku/status", place(0, 0));
            assert!(status.to_string().contains("one solution"), "{status}");
        })
    };
    report("verdict, with the rating", puzzles.iter().map(status).collect());
    let mut client = Client::editing("");
    report("first hint", puzzles.iter().map(|puzzle| wait_for(&mut client, puzzle, "hint")).collect());
}
