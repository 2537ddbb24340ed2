//! The time from an edit to its diagnostics, beside a request that does no work.

use std::time::Duration;

use serde_json::json;

use crate::client::{Client, span};
use crate::commands::generated;
use crate::common::HARD;
use crate::{Options, median, seconds};

const EDITS: usize = 300;
/// Messages that follow at once find every thread awake, which typing does not.
const BETWEEN_MESSAGES: Duration = Duration::from_millis(2);

pub fn edits(_: &Options) {
    let collection = generated(49_158, "--symmetry none");
    let one = &collection[..82];
    let searched = format!("{one}\n{HARD}");
    compare(
        "sudoku",
        &[("one puzzle", one, 0), ("49,158 puzzles", &collection, 30_000), ("25x25 in search", &searched, 0)],
    );
    let fenced = |puzzle| format!("Try *this* one:\n\n```sudoku\n{puzzle}\n```\n\n");
    let article: String = collection.lines().take(30_000).map(fenced).collect();
    compare("markdown", &[("one fence", &fenced(one.trim_end()), 3), ("30,000 fences", &article, 120_003)]);
}

/// Each case is a name, a text and the line that is edited. The first is the measure of the others.
fn compare(language: &str, cases: &[(&str, &str, usize)]) {
    let mut first = None;
    for (name, text, line) in cases {
        let mut client = Client::with(crate::client::full_capabilities());
        client.configure(json!({"diagnostics": {"timeout": 600}}));
        let opening = seconds(|| {
            client.open_as(language, text);
            client.diagnostics();
        });
        std::thread::sleep(Duration::from_secs(1));
        let puzzle = text.lines().nth(*line).unwrap();
        let (blank, clue) = (puzzle.find('.').unwrap(), puzzle.trim_matches('.').split_at(1).0);
        let is_searching = text.contains(HARD);
        let mut timed = |work: &mut dyn FnMut(&mut Client)| {
            std::thread::sleep(BETWEEN_MESSAGES);
            seconds(|| work(&mut client))
        };
        let type_in = |client: &mut Client, typed: &str| {
            client.send_change(json!({"range": span(*line, blank, blank + 1), "text": typed}));
            client.diagnostics()
        };
        let round = |_| {
            // Long enough for the search to be under way again.
            std::thread::sleep(Duration::from_millis(if is_searching { 150 } else { 0 }));
            let empty = timed(&mut |client| client.assert_alive());
            let edit = timed(&mut |client| {
                assert!(type_in(client, clue).iter().any(|found| found["code"] == "conflict"))
            });
            timed(&mut |client| drop(type_in(client, ".")));
            (empty, edit)
        };
        let (empty, edit): (Vec<_>, Vec<_>) =
            (0..if is_searching { EDITS / 10 } else { EDITS }).map(round).unzip();
        let (empty, edit) = (median(empty), median(edit));
        println!(
            "  {name:20}{:.3} ms: {:.1}x an empty round trip, {:.1}x {}; opens in {:.0} ms; {}",
            1e3 * edit,
            edit / empty,
            edit / *first.get_or_insert(edit),
            cases[0].0,
            1e3 * opening,
            client.memory_in_mib("VmHWM").map(|peak| format!("{peak:.1} MiB")).unwrap_or_default(),
        );
    }
}
