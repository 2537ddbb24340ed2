//! Rating beside a peer, and the waits of a player and a setter in the editor.

use serde_json::json;

use crate::client::{Client, URI, at};
use crate::commands::{generated, output, time_peer};
use crate::{Options, median, seconds};

pub const DIFFICULTIES: [&str; 5] = ["easy", "medium", "hard", "expert", "diabolical"];
const DRAWN: [&str; 10] =
    ["killer", "jigsaw", "thermo", "arrow", "kropki", "xv", "renban", "whisper", "sandwich", "little-killer"];
const RATINGS: [&str; 5] = ["2.5..4.0", "3.8", "5.2", "8.5..8.9", "9.0.."];
const RARE_TECHNIQUES: [&str; 5] =
    ["jellyfish", "sashimi-jellyfish", "mutant-swordfish", "grouped-loop", "death-blossom"];

pub fn rate(options: &Options) {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("minimal 9x9");
    std::fs::write(&own, generated(3000, "--symmetry none")).unwrap();
    for file in [&own].into_iter().chain(&options.set) {
        let mut count = 0;
        let ours = seconds(|| count = output("rate --threads 1", Some(file)).lines().count());
        let peers = options.peer.iter().filter_map(|peer| peer.split_once('='));
        let against: String = peers
            .map(|(name, command)| format!("  {:.2}x {name}", time_peer(command, file) / ours))
            .collect();
        println!(
            "  {:20}{:10.0}/s{against}",
            file.file_name().unwrap().display().to_string(),
            count as f64 / ours
        );
    }
}

pub fn report(name: &str, times: Vec<f64>) {
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!("  {name:24}{:8.2} ms, at worst {:.1}", 1e3 * median(times), 1e3 * worst);
}

/// Patterns, ratings and rare techniques. The patterns are those of new puzzles, so each has a puzzle.
pub fn orders(_: &Options) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let puzzles = generated(200, "--symmetry none") + &generated(200, "");
    let has_enough = |puzzle: &&str| puzzle.matches(char::is_numeric).count() >= 24;
    for (name, options, stride) in
        [("", "", 1), (", easy", " --difficulty easy", 8), (", diabolical", " --difficulty diabolical", 8)]
    {
        let time = |puzzle: &str| {
            std::fs::write(&file, puzzle.replace(char::is_numeric, "*")).unwrap();
            seconds(|| drop(output(&format!("generate --seed 1{options} --pattern"), Some(file.path()))))
        };
        report(
            &format!("pattern{name}"),
            puzzles.lines().filter(has_enough).step_by(stride).map(time).collect(),
        );
    }
    let ratings = RATINGS.map(|range| ("rating", range));
    for (option, value) in ratings.into_iter().chain(RARE_TECHNIQUES.map(|name| ("technique", name))) {
        let time =
            |seed| seconds(|| drop(output(&format!("generate --{option} {value} --seed {seed}"), None)));
        report(value, (0..5).map(time).collect());
    }
}

/// From choosing an action to its message.
pub fn wait_for(client: &mut Client, text: &str, kind: &str) -> f64 {
    client.send_change(json!({"text": text}));
    let context = json!({"diagnostics": [], "only": [format!("refactor.rewrite.sudoku.{kind}")]});
    let listed = client.request(
        "textDocument/codeAction",
        json!({"textDocument": {"uri": URI}, "range": at(0, 0), "context": context}),
    );
    seconds(|| {
        client.begin_command(&listed["result"][0]);
        client.shown_message();
    })
}

/// The puzzle after all its singles, where a hint has real work to do.
fn stuck(puzzle: &str, file: &std::path::Path) -> String {
    std::fs::write(file, puzzle).unwrap();
    let mut cells = puzzle.as_bytes().to_vec();
    for line in output("explain --technique single --format json", Some(file)).lines() {
        let placed = serde_json::from_str::<serde_json::Value>(line).unwrap()["place"][0].take();
        let [row, column, value]: [u8; 3] = serde_json::from_value(placed).unwrap();
        cells[usize::from(9 * row + column - 10)] = b'0' + value;
    }
    String::from_utf8(cells).unwrap()
}

pub fn waits(_: &Options) {
    let (mut client, file) = (Client::editing(""), tempfile::NamedTempFile::new().unwrap());
    for difficulty in DIFFICULTIES {
        let time = |seed| {
            seconds(|| drop(output(&format!("generate --difficulty {difficulty} --seed {seed}"), None)))
        };
        report(&format!("generate, {difficulty}"), (0..31).map(time).collect());
    }
    for difficulty in DIFFICULTIES {
        let time = |(seed, kind)| {
            let call = format!("generate --variant {kind} --difficulty {difficulty} --seed {seed}");
            seconds(|| drop(output(&call, None)))
        };
        report(
            &format!("a variant, {difficulty}"),
            (0..3 * DRAWN.len()).zip(DRAWN.iter().cycle()).map(time).collect(),
        );
    }
    for difficulty in DIFFICULTIES {
        let time = |seed| {
            let call = format!("generate --variant killer --size 16 --difficulty {difficulty} --seed {seed}");
            seconds(|| assert!(!output(&call, None).is_empty()))
        };
        report(&format!("16x16 killer, {difficulty}"), (0..5).map(time).collect());
    }
    for difficulty in &DIFFICULTIES[3..] {
        let puzzles = generated(100, &format!("--difficulty {difficulty}"));
        report(
            &format!("hint, {difficulty}"),
            puzzles
                .lines()
                .map(|puzzle| wait_for(&mut client, &stuck(puzzle, file.path()), "hint"))
                .collect(),
        );
    }
    let puzzles = generated(100, "");
    report(
        "redundant clues",
        puzzles.lines().map(|puzzle| wait_for(&mut client, puzzle, "clue.redundant")).collect(),
    );
    let true_candidates = |puzzle: &str| {
        client.send_change(json!({"text": puzzle.replacen(char::is_numeric, ".", 3)}));
        let hover = |character| json!({"textDocument": {"uri": URI}, "position": {"line": 0, "character": character}});
        let asked: Vec<_> = puzzle.match_indices('.').map(|(character, _)| hover(character)).collect();
        median(asked.into_iter().map(|at| seconds(|| drop(client.request("textDocument/hover", at)))))
    };
    report("true candidates, a cell", puzzles.lines().map(true_candidates).collect());
    let differences =
        |puzzle: &str| wait_for(&mut client, &puzzle.replacen(char::is_numeric, ".", 8), "clue.differences");
    report("where solutions differ", puzzles.lines().map(differences).collect());
}
