//! Killer strings: `3x3::k:`, and for each cell 256 times the sum of its cage plus the cage's id.

use std::collections::BTreeMap;

use model::rules::Rule;
use model::rules::kinds::{CAGE, FALLING, RISING};

use super::import::{Import, Refused};
use super::is_edge;

const CELLS: usize = 81;

/// With the byte at which it starts.
pub(super) fn find(line: &str) -> Option<(usize, Result<Import, Refused>)> {
    let start = memchr::memmem::find(line.as_bytes(), b"3x3:")?;
    let (flags, numbers) = line[start + "3x3:".len()..].split_once(":k:")?;
    let numbers = numbers.split(is_edge).next()?;
    ["", "d"].contains(&flags).then(|| (start, import(numbers, flags == "d")))
}

fn import(numbers: &str, has_diagonals: bool) -> Result<Import, Refused> {
    let numbers: Result<Vec<u16>, _> = numbers.split_terminator(':').map(str::parse).collect();
    let numbers = numbers
        .map_err(|_| Refused::damaged("this killer string has more than numbers between its colons"))?;
    if numbers.len() != CELLS {
        return Err(Refused::damaged(format!(
            "this killer string has {} cells; it needs {CELLS}",
            numbers.len()
        )));
    }
    let mut cages = BTreeMap::<u16, Vec<usize>>::new();
    for (cell, &number) in numbers.iter().enumerate().filter(|&(_, number)| number / 256 > 0) {
        cages.entry(number).or_default().push(cell);
    }
    let mut import = Import::new(CELLS.isqrt())?;
    import.rules.extend(
        cages.into_iter().map(|(number, cells)| Rule::new(&CAGE, vec![(number / 256).into()], cells, 0)),
    );
    import.rules.extend([&RISING, &FALLING].into_iter().filter(|_| has_diagonals).map(Rule::everywhere));
    import.finished()
}
