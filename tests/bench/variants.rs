//! What people wait for in a variant: its conflicts, beside those of a classic puzzle, its verdict and a hint.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Client, full_capabilities, place, span};
use crate::common::KILLER;
use crate::logic::wait_for;
use crate::{Options, median, seconds};

const EDITS: usize = 200;
const BETWEEN_EDITS: Duration = Duration::from_millis(20);

pub fn waits(options: &Options) {
    conflicts();
    for file in &options.set {
        let collection = std::fs::read_to_string(file).unwrap();
        statuses(&collection);
        hints(&collection);
    }
}

/// The cases take turns, and the classic one is the killer's grid without its headers.
/// Each has a text, and a character to type in it that brings a conflict.
fn conflicts() {
    let first_row = KILLER.lines().position(|line| line.starts_with('|')).unwrap();
    let played = KILLER.replacen("| . . . | . ", "| 1 3 8 | 9 ", 1);
    let cases = [
        ("a classic cell", &played[played.find("+-").unwrap()..], 1, 2, "3"),
        ("a killer's cell", &played, first_row, 2, "2"),
        ("a killer's rule", &played, 2, 9, "2"),
    ];
    let mut clients = cases.map(|(_, text, ..)| Client::editing(text));
    let mut times = cases.map(|_| Vec::new());
    for _ in 0..EDITS {
        for (((_, text, line, at, typed), client), times) in cases.iter().zip(&mut clients).zip(&mut times) {
            let mut type_in = |typed: &str| {
                std::thread::sleep(BETWEEN_EDITS);
                client.forget_unread();
                let mut found = Vec::new();
                let time = seconds(|| {
                    client.send_change(json!({"range": span(*line, *at, at + 1), "text": typed}));
                    found = client.diagnostics();
                });
                (time, found.iter().any(|found| found["code"] == "conflict"))
            };
            let (time, has_conflict) = type_in(typed);
            assert!(has_conflict);
            times.push(time);
            type_in(&text.lines().nth(*line).unwrap()[*at..=*at]);
        }
    }
    let times = times.map(median);
    for ((name, ..), time) in cases.iter().zip(times) {
        println!("  {name:20}{:.3} ms to its conflict: {:.2}x classic", 1e3 * time, time / times[0]);
    }
}

/// From opening each puzzle until its verdict shows, and until its rating or count does, within the default time.
fn statuses(collection: &str) {
    let mut client = Client::with(full_capabilities());
    let wait = |puzzle: &str| {
        let start = Instant::now();
        client.open(puzzle);
        let early = client.request("sudoku/earlyStatus", place(0, 0))["result"].take();
        let early = early.is_string().then(|| start.elapsed().as_secs_f64());
        let status = client.request("sudoku/status", place(0, 0));
        let whole = start.elapsed().as_secs_f64();
        assert!(["solution", "undecided"].iter().any(|word| status.to_string().contains(word)), "{status}");
        client.forget_unread();
        (early.unwrap_or(whole), whole)
    };
    let (verdicts, ratings) = puzzles_of(collection).map(wait).unzip();
    report("verdicts", verdicts);
    report("ratings", ratings);
}

/// The first hint, which has to find every step up to the first digit.
fn hints(collection: &str) {
    let mut client = Client::editing("");
    report("hints", puzzles_of(collection).map(|puzzle| wait_for(&mut client, puzzle, "hint")).collect());
}

fn puzzles_of(collection: &str) -> impl Iterator<Item = &str> {
    collection.split("\n\n").filter(|puzzle| !puzzle.trim().is_empty())
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [half, most, all] =
        [0.5, 0.9, 1.0].map(|share| 1e3 * times[((times.len() - 1) as f64 * share).ceil() as usize]);
    let quick = times.iter().filter(|&&time| time <= 0.1).count();
    println!(
        "  {} {name}: median {half:.1} ms, nine in ten {most:.1} ms, worst {all:.0} ms; {quick} within 100 ms",
        times.len()
    );
}
