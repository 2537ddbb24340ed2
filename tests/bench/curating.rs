//! Minlex forms, tables of ratings and selections, each beside a plainer command on the same file.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::commands::{generated, output, time_peer};
use crate::common::PROGRAM;
use crate::{Options, median};

const SORTED: usize = 500_000;

pub fn curate(options: &Options) {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let minimal = write("minimal", &generated(20_000, "--symmetry none"));
    let (easy, few) =
        (write("easy", &generated(5000, "--difficulty easy")), write("few", &generated(1000, "")));
    let full = write("full grids", &output("solve", Some(&write("few to solve", &generated(200, "")))));
    for file in [&minimal, &easy, &full].into_iter().chain(&options.set) {
        compare("convert --to minlex", "count --threads 1", file);
    }
    compare("select --distinct --threads 1", "count --threads 1", &minimal);
    compare("rate --format csv --threads 1", "rate --threads 1", &few);
    for layout in ["line", "grid"] {
        let text = output(&format!("convert --to {layout}"), Some(&minimal)) + "\n";
        let memory = memory_to_sort(&write("many", &text.repeat(SORTED / 20_000)));
        println!("  {:32}{layout:16}{memory} for {SORTED}", "select --sort clues");
    }
}

fn compare(call: &str, plainer: &str, file: &Path) {
    let rounds =
        [(); 5].map(|()| [call, plainer].map(|call| time_peer(&format!("{PROGRAM} {call} {{}}"), file)));
    let rate = std::fs::read_to_string(file).unwrap().lines().count() as f64 / median(rounds.map(|it| it[0]));
    let (name, ratio) =
        (file.file_name().unwrap().display().to_string(), median(rounds.map(|it| it[0] / it[1])));
    println!("  {call:32}{name:16}{rate:8.0}/s  {ratio:.1}x the time of `{plainer}`");
}

/// The most that it has had by its first output, when everything is read and sorted.
fn memory_to_sort(file: &Path) -> String {
    let mut child = Command::new(PROGRAM)
        .args(["select", "--sort", "clues"])
        .arg(file)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    child.kill().and_then(|()| child.wait()).unwrap();
    let kib = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok());
    kib.map_or("unknown memory".to_owned(), |kib| format!("{} MiB", kib / 1024))
}
