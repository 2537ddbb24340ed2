//! How long a link takes to open: as a board in the server, and as a grid from the command.

use crate::client::{Client, full_capabilities, place};
use crate::commands::{generated, output};
use crate::{Options, median, seconds};

const LANTERN: &str = include_str!("../data/lantern.json");
const VARIANTS: [&str; 4] = ["killer", "thermo", "arrow", "kropki"];

/// A set has one link on each line.
pub fn opening(options: &Options) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut own = vec![format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(LANTERN))];
    for variant in VARIANTS {
        std::fs::write(&file, generated(3, &format!("--variant {variant}"))).unwrap();
        own.extend(output("convert --to sudokupad", Some(file.path())).lines().map(str::to_owned));
    }
    report("made here", &own);
    for set in &options.set {
        let links: Vec<_> = std::fs::read_to_string(set).unwrap().lines().map(str::to_owned).collect();
        report(&set.file_name().unwrap().to_string_lossy(), &links);
    }
}

fn report(name: &str, links: &[String]) {
    let mut client = Client::with(full_capabilities());
    let mut on_board = |link: &String| {
        client.forget_unread();
        seconds(|| {
            client.open(link);
            client.request("sudoku/board", place(0, 0));
        })
    };
    let as_grid = |link: &String| seconds(|| drop(output(&format!("convert --to grid {link}"), None)));
    let times = [Vec::from_iter(links.iter().map(&mut on_board)), links.iter().map(as_grid).collect()];
    let start = median(links.iter().map(|_| seconds(|| drop(output("--version", None)))));
    let [board, grid] = times.map(|times| (times.iter().copied().fold(0.0, f64::max), median(times)));
    println!(
        "  {name:20}{} links; board {:.1} ms, at most {:.0}; grid {:.1} ms, at most {:.0}, {:.1}x `--version`",
        links.len(),
        1e3 * board.1,
        1e3 * board.0,
        1e3 * grid.1,
        1e3 * grid.0,
        grid.1 / start,
    );
}
