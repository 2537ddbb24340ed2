//! Whole processes, in rounds that take turns, so that a ratio holds on a busy machine.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::PROGRAM;
use crate::{Options, median, seconds};

const ROUNDS: usize = 5;

pub fn output(arguments: &str, file: Option<&Path>) -> String {
    let output = Command::new(PROGRAM).args(arguments.split_whitespace()).args(file).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

pub fn generated(count: usize, options: &str) -> String {
    output(&format!("generate --seed 1 --to line -n {count} {options}"), None)
}

/// The seconds that a peer takes on a file.
pub fn time_peer(command: &str, file: &Path) -> f64 {
    let words: Vec<_> = command.split(' ').map(|word| word.replace("{}", &file.to_string_lossy())).collect();
    seconds(|| {
        assert!(
            Command::new(&words[0])
                .args(&words[1..])
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .is_ok()
        )
    })
}

pub fn solve(options: &Options) {
    let folder = tempfile::tempdir().unwrap();
    let own = [
        ("minimal 9x9", 100_000, "--symmetry none"),
        ("6x6", 3000, "--size 6"),
        ("12x12", 500, "--size 12"),
        ("16x16", 100, "--size 16"),
        ("25x25", 20, "--size 25"),
    ];
    let own = own.map(|(name, count, options)| {
        std::fs::write(folder.path().join(name), generated(count, options)).unwrap();
        folder.path().join(name)
    });
    for file in own.iter().chain(&options.set) {
        let puzzles = std::fs::read_to_string(file).unwrap();
        let time = |threads: usize| {
            let mut answers = String::new();
            let taken =
                seconds(|| answers = output(&format!("solve --to line --threads {threads}"), Some(file)));
            assert_eq!(answers.lines().count(), puzzles.lines().count());
            assert!(
                !own.contains(file)
                    || answers
                        .lines()
                        .zip(puzzles.lines())
                        .all(|(answer, puzzle)| keeps_clues(answer, puzzle))
            );
            taken
        };
        let is_classic = puzzles.find('\n') == Some(81);
        let peers: Vec<_> =
            options.peer.iter().filter_map(|peer| peer.split_once('=')).filter(|_| is_classic).collect();
        let round = |_| {
            [time(1), time(2)]
                .into_iter()
                .chain(peers.iter().map(|(_, command)| time_peer(command, file)))
                .collect()
        };
        let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(round).collect();
        let ratio = |over: usize, under: usize| median(rounds.iter().map(|round| round[over] / round[under]));
        let rate = puzzles.lines().count() as f64 / median(rounds.iter().map(|round| round[0]));
        let against: String =
            (2..).zip(&peers).map(|(at, (name, _))| format!("  {:.2}x {name}", ratio(at, 0))).collect();
        println!(
            "  {:20}{rate:10.0}/s  two threads {:.2}x{against}",
            file.file_name().unwrap().display().to_string(),
            ratio(0, 1)
        );
    }
}

/// Each command on the first set in three layouts, against the first peer solving it as plain lines.
pub fn read(options: &Options) {
    let (folder, set) = (tempfile::tempdir().unwrap(), options.set.first());
    let lines = set
        .map_or_else(|| generated(50_000, "--symmetry none"), |set| output("convert --to line", Some(set)));
    let write = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let record = |(id, cells): (usize, &str)| format!("id{id},{},easy\n", cells.replace('.', "0"));
    let plain = write("lines", &lines);
    let records = write("records", &lines.lines().enumerate().map(record).collect::<String>());
    let framed = write("framed", &output("convert --to grid", Some(&plain)));
    let peer = options.peer.first().and_then(|peer| peer.split_once('='));
    for (layout, file) in [("lines", &plain), ("records", &records), ("framed", &framed)] {
        for call in [
            "solve --threads 1",
            "count --threads 1",
            "check --threads 1",
            "convert --to line",
            "convert --to json",
        ] {
            let round = |_| {
                (
                    time_peer(&format!("{PROGRAM} {call} {{}}"), file),
                    peer.map(|(_, command)| time_peer(command, &plain)),
                )
            };
            let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
            let rate = lines.lines().count() as f64 / median(rounds.iter().map(|round| round.0));
            let ratio = || median(rounds.iter().filter_map(|(own, other)| Some((*other)? / own)));
            let against = peer.map(|(name, _)| format!("  {:.2}x {name}", ratio())).unwrap_or_default();
            println!("  {layout:8}{call:18}{rate:10.0}/s{against}");
        }
    }
}

fn keeps_clues(answer: &str, puzzle: &str) -> bool {
    answer.len() == puzzle.len()
        && answer
            .chars()
            .zip(puzzle.chars())
            .all(|(value, clue)| value != '.' && (clue == '.' || clue == value))
}

pub fn generate(_: &Options) {
    let rate = 20_000.0
        / median((0..ROUNDS).map(|_| seconds(|| drop(generated(20_000, "--symmetry none --threads 1")))));
    println!("  {:20}{rate:10.0}/s", "minimal 9x9");
    for size in [12, 16, 25] {
        let times: Vec<_> = (0..21)
            .map(|seed| seconds(|| drop(output(&format!("generate --size {size} --seed {seed}"), None))))
            .collect();
        let worst = times.iter().copied().fold(0.0, f64::max);
        println!(
            "  {:20}{:10.0} ms each, at worst {:.0}",
            format!("{size}x{size}"),
            1e3 * median(times),
            1e3 * worst
        );
    }
}
