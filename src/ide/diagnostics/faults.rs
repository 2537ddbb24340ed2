//! The rules that a grid breaks, in words, for a board or a picture.

use serde::Serialize;
use syntax::Puzzle;

use super::describe_conflicts;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Fault {
    /// Such as `5 appears twice in row 3`.
    pub message: String,
    pub cells: Vec<usize>,
    /// The name of the variant's rule, if it is one.
    rule: Option<String>,
}

/// A variant's rules come first, since a repeat in a house is plain to see.
pub(crate) fn faults(puzzle: &Puzzle) -> Vec<Fault> {
    let name = |rule: usize| Some(puzzle.known()?.rules().variant_rules[rule].name(puzzle.shape()));
    let breaches = puzzle.breaches().into_iter().map(|it| Fault {
        message: it.message,
        cells: it.cells,
        rule: name(it.rule),
    });
    let conflicts = puzzle.conflicts().map(|conflict| Fault {
        message: describe_conflicts(
            &puzzle.symbols.spell(puzzle.grid.cells()[conflict.cells[0]]),
            &[&conflict],
        ),
        rule: conflict.group.rule.and_then(name),
        cells: conflict.cells,
    });
    let changed = (0..puzzle.spans.len()).filter(|&cell| puzzle.is_changed_given(cell));
    let changed =
        changed.map(|cell| Fault { message: what_was_given(puzzle, cell), cells: vec![cell], rule: None });
    let mut all: Vec<_> = changed.chain(breaches).chain(conflicts).collect();
    all.sort_by_key(|fault| fault.rule.is_none());
    all
}

pub(super) fn what_was_given(puzzle: &Puzzle, cell: usize) -> String {
    let given = puzzle.symbols.spell(puzzle.givens().cells()[cell]);
    format!("{} was given as {given}", puzzle.shape().cell_name(cell))
}
