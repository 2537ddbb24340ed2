//! The places of a value that no way to fill in all of it uses. Reasoning on one value can rule out no others, so most
//! values need no search for fish, strong links or a Nishio.

use super::cell_set::CellSet;

/// A place that is still in doubt after so many tries counts as unusable.
const MOST_TRIES: usize = 2000;

struct Layouts<'a, const W: usize> {
    houses: &'a [CellSet<W>],
    peers: &'a [CellSet<W>],
    places: CellSet<W>,
    /// Those that no layout has used yet.
    unused: CellSet<W>,
    tries_left: usize,
}

/// Between them the `rows` have every cell. Without any, nothing is known to be usable.
pub(crate) fn unusable<const W: usize>(
    places: CellSet<W>,
    houses: &[CellSet<W>],
    peers: &[CellSet<W>],
    rows: &[CellSet<W>],
) -> CellSet<W> {
    if rows.is_empty() {
        return places;
    }
    let mut rows: Vec<_> = rows.iter().map(|&row| row & places).filter(|row| !row.is_empty()).collect();
    rows.sort_by_key(|row| row.len());
    let mut layouts = Layouts { houses, peers, places, unused: places, tries_left: MOST_TRIES };
    for cell in places.iter() {
        if layouts.unused.contains(cell) {
            layouts.complete(&rows, places - peers[cell]);
        }
    }
    layouts.unused
}

impl<const W: usize> Layouts<'_, W> {
    /// Looks for one layout among the `free` places, which by the last row are those that it uses.
    fn complete(&mut self, rows: &[CellSet<W>], free: CellSet<W>) -> bool {
        let Some((&row, later)) = rows.split_first() else {
            let is_whole = self.houses.iter().all(|house| house.meets(free) || !house.meets(self.places));
            self.unused = if is_whole { self.unused - free } else { self.unused };
            return is_whole;
        };
        for cells in [row & free & self.unused, (row & free) - self.unused] {
            for cell in cells.iter() {
                self.tries_left = self.tries_left.saturating_sub(1);
                if self.tries_left > 0 && self.complete(later, free - self.peers[cell]) {
                    return true;
                }
            }
        }
        false
    }
}
