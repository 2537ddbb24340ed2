//! The time to a verdict, with a process for each puzzle.

use std::path::Path;
use std::process::Command;

use rand::seq::{IndexedRandom, index};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::commands::{generated, output};
use crate::{Options, median, seconds};

const SPARSE_GRIDS: usize = 600;
const DEFINED_X_SUM: &str = "# define: counted(total, cells) = sum(cells[:cells[0]]) == total\n";

/// In milliseconds. `None` if it is not settled in time.
fn time_to_verdict(puzzle: &str, file: &Path, timeout: u32) -> Option<f64> {
    std::fs::write(file, puzzle).unwrap();
    let (call, mut answer) = (format!("count --threads 1 --limit 2 --timeout {timeout}"), String::new());
    let time = seconds(|| answer = output(&call, Some(file)));
    ["0", "1", "2+"].contains(&answer.trim()).then_some(1e3 * time)
}

/// Each peer is run once on a whole set, and prints its milliseconds for each puzzle on a line.
pub fn race(options: &Options) {
    let file = tempfile::NamedTempFile::new().unwrap();
    for set in &options.set {
        let text = std::fs::read_to_string(set).unwrap();
        let puzzles = text.trim().split(if text.trim().contains("\n\n") { "\n\n" } else { "\n" });
        let own = Vec::from_iter(puzzles.map(|puzzle| time_to_verdict(puzzle, file.path(), 600).unwrap()));
        let total: f64 = own.iter().sum();
        println!("  {}: median {:.1} ms, {total:.0} ms in all", set.display(), median(own.clone()));
        for (name, command) in options.peer.iter().filter_map(|peer| peer.split_once('=')) {
            let mut words = command.split(' ').map(|word| word.replace("{}", &set.to_string_lossy()));
            let printed = Command::new(words.next().unwrap()).args(words).output().unwrap().stdout;
            let printed = String::from_utf8(printed).unwrap();
            let theirs = Vec::from_iter(printed.lines().map(|line| line.parse::<f64>().unwrap()));
            assert_eq!(theirs.len(), own.len());
            let ratios = || theirs.iter().zip(&own).map(|(theirs, own)| theirs / own);
            println!(
                "    against {name}: {:.2}x typically, {:.2}x in all, {:.2}x at worst",
                (ratios().map(f64::ln).sum::<f64>() / own.len() as f64).exp(),
                theirs.iter().sum::<f64>() / total,
                ratios().fold(f64::INFINITY, f64::min)
            );
        }
    }
}

/// A setter's first moves: a few outside clues on an empty grid. They come from two grids, so that some clash.
pub fn sparse(_: &Options) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), generated(100, "")).unwrap();
    let solved = output("solve --to line", Some(file.path()));
    let grids = Vec::from_iter(solved.lines());
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for kinds in [&["x-sum", "sandwich", "skyscraper"][..], &["counted"]] {
        let time = |_| time_to_verdict(&few_clues(kinds, &grids, &mut rng), file.path(), 1);
        let times = Vec::from_iter((0..SPARSE_GRIDS).filter_map(time));
        println!(
            "  {:30}{} of {SPARSE_GRIDS} within a second: median {:.1} ms, at worst {:.0}",
            kinds.join(", "),
            times.len(),
            median(times.clone()),
            times.iter().copied().fold(0.0, f64::max)
        );
    }
}

fn few_clues(kinds: &[&str], grids: &[&str], rng: &mut ChaCha8Rng) -> String {
    let both = [(); 2].map(|()| grids.choose(rng).unwrap().as_bytes());
    let variant = ["", "# variant: diagonal\n", "# variant: anti-knight\n"].choose(rng).unwrap();
    let (mut text, count) = (format!("{DEFINED_X_SUM}{variant}"), rng.random_range(4..10));
    for line in index::sample(rng, 18, count) {
        let (grid, kind, number) = (both.choose(rng).unwrap(), *kinds.choose(rng).unwrap(), line % 9 + 1);
        let cell = |place: usize| if line < 9 { 9 * line + place } else { 9 * place + line - 9 };
        let digits = Vec::from_iter((0..9).map(|place| usize::from(grid[cell(place)] - b'0')));
        let cells = match (kind, line < 9) {
            ("counted", true) => format!("r{number}c1-9"),
            ("counted", false) => format!("r1-9c{number}"),
            (_, true) => format!("r{number}"),
            (_, false) => format!("c{number}"),
        };
        text += &format!("# {kind}: {} {cells}\n", clue(kind, &digits));
    }
    text + &".".repeat(81)
}

fn clue(kind: &str, digits: &[usize]) -> usize {
    let is_no_crust = |digit: &&usize| ![1, 9].contains(*digit);
    match kind {
        "sandwich" => digits.iter().skip_while(is_no_crust).skip(1).take_while(is_no_crust).sum(),
        "skyscraper" => (0..9).filter(|&at| digits[..at].iter().all(|&other| other < digits[at])).count(),
        _ => digits[..digits[0]].iter().sum(),
    }
}
