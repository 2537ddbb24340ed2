//! Plain backtracking: slow, but short enough to trust. It is the oracle for the engines.

use std::iter::once;

use model::{Budget, Grid, Interrupted};

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Try { cell: usize, value: u8 },
    Retreat { cell: usize, value: u8 },
    Solved(Grid),
}

/// Everything the search does, lazily, through every solution.
pub fn trace(grid: &Grid, budget: &Budget) -> impl Iterator<Item = Result<Event, Interrupted>> {
    let mut meter = budget.meter();
    let start = (!grid.has_conflicts()).then(|| grid.clone());
    start.into_iter().flat_map(explore).map(move |event| meter.step().map(|()| event))
}

fn explore(grid: Grid) -> Box<dyn Iterator<Item = Event>> {
    let Some(cell) = grid.blanks().min_by_key(|&cell| grid.candidates(cell).len()) else {
        return Box::new(once(Event::Solved(grid)));
    };
    Box::new(grid.candidates(cell).iter().flat_map(move |value| {
        once(Event::Try { cell, value })
            .chain(explore(grid.with(cell, value)))
            .chain(once(Event::Retreat { cell, value }))
    }))
}
