//! Puts the cells that a setter has picked in the form that a kind of rule needs.

use model::rules::{Cells, Geometry, Kind};

/// A block of cells has too many ways through it to try them all.
const MOST_STEPS: usize = 20_000;

/// The cells of a rule, and how many come before its sign. The rule's own check has the last word on them.
pub(super) fn arranged(
    kind: &Kind,
    picks: &[usize],
    bulb: usize,
    geometry: &Geometry,
) -> Result<(Vec<usize>, usize), String> {
    let mut cells = Vec::new();
    for &cell in picks {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let noun = kind.noun();
    let whole = match kind.cells {
        Cells::Path(_) if kind.is_on_a_diagonal() => diagonal(&cells, geometry)
            .ok_or_else(|| format!("for this {noun}, pick two cells of its diagonal"))?,
        // A line may end where it began.
        Cells::Path(_) if picks.len() == cells.len() + 1 && is_line(picks, geometry) => picks.to_vec(),
        Cells::Path(_) if kind.definition.is_some() && kind.motif().is_none() => cells,
        Cells::Path(_) => line(&cells, noun, geometry)?,
        Cells::Parted('>') if kind.has_bulb_and_shaft() => return arrow(&cells, bulb.max(1), geometry),
        Cells::Parted('>') if (1..cells.len()).contains(&bulb) => return Ok((cells, bulb)),
        Cells::Parted(_) => return halves(cells, noun, geometry),
        Cells::Square => square(&cells, geometry)
            .ok_or_else(|| format!("for this {noun}, pick the four cells around a corner"))?,
        Cells::Outside => row_or_column(&cells, geometry).ok_or_else(|| {
            format!("for this {noun}, pick two cells of its row or column, from the side of the clue")
        })?,
        Cells::Everywhere | Cells::Set | Cells::Domino | Cells::Map => cells,
    };
    Ok((whole, 0))
}

fn touch(a: usize, b: usize, geometry: &Geometry) -> bool {
    geometry.offset(a, b).map(isize::abs).into_iter().max() == Some(1)
}

fn share_a_side(a: usize, b: usize, geometry: &Geometry) -> bool {
    geometry.offset(a, b).map(isize::abs).into_iter().sum::<isize>() == 1
}

fn is_line(cells: &[usize], geometry: &Geometry) -> bool {
    cells.windows(2).all(|pair| touch(pair[0], pair[1], geometry))
}

/// As they are if they make a line. Otherwise the one line through them, from the end that was picked first. One
/// that cuts no corner is preferred.
fn line(cells: &[usize], noun: &str, geometry: &Geometry) -> Result<Vec<usize>, String> {
    if is_line(cells, geometry) {
        return Ok(cells.to_vec());
    }
    for are_joined in [share_a_side, touch] {
        let neighbours = |&cell: &usize| {
            (0..cells.len()).filter(|&other| are_joined(cell, cells[other], geometry)).collect()
        };
        let mut search =
            LineSearch { neighbours: cells.iter().map(neighbours).collect(), steps: 0, found: Vec::new() };
        (0..cells.len()).for_each(|start| search.go_on(&mut vec![start]));
        match &*search.found {
            _ if search.is_given_up() => {
                return Err(format!("there is no one way for this {noun} to run; pick its cells in order"));
            }
            [only] => return Ok(only.iter().map(|&index| cells[index]).collect()),
            _ => {}
        }
    }
    Err(format!("no {noun} runs through all these cells, from each to one that it touches"))
}

/// A search for the ways through some cells, which go by their places among the picks.
struct LineSearch {
    neighbours: Vec<Vec<usize>>,
    steps: usize,
    /// Each in one direction only.
    found: Vec<Vec<usize>>,
}

impl LineSearch {
    fn is_given_up(&self) -> bool {
        self.found.len() > 1 || self.steps > MOST_STEPS
    }

    fn go_on(&mut self, path: &mut Vec<usize>) {
        let last = path[path.len() - 1];
        self.steps += 1;
        if path.len() == self.neighbours.len() && path[0] < last {
            self.found.push(path.clone());
        }
        for next in self.neighbours[last].clone() {
            if !self.is_given_up() && !path.contains(&next) {
                path.push(next);
                self.go_on(path);
                path.pop();
            }
        }
    }
}

fn arrow(cells: &[usize], bulb: usize, geometry: &Geometry) -> Result<(Vec<usize>, usize), String> {
    let (head, shaft) = cells
        .split_at_checked(bulb)
        .filter(|(head, shaft)| !head.is_empty() && !shaft.is_empty())
        .ok_or("for an arrow, pick its bulb and then the cells along it")?;
    let (mut head, mut shaft) = (head.to_vec(), line(shaft, "arrow", geometry)?);
    // Players read a bulb from the left or the top.
    head.sort_unstable();
    let is_at_bulb = |cell: usize| head.iter().any(|&own| touch(own, cell, geometry));
    if !is_at_bulb(shaft[0]) {
        shaft.reverse();
    }
    if is_at_bulb(shaft[0]) && is_line(&head, geometry) {
        Ok(([head, shaft].concat(), bulb))
    } else {
        Err("this arrow does not start at its bulb; pick the bulb first".to_owned())
    }
}

/// Two halves of one shape are matched place by place, however each was picked.
fn halves(cells: Vec<usize>, noun: &str, geometry: &Geometry) -> Result<(Vec<usize>, usize), String> {
    if !cells.len().is_multiple_of(2) {
        return Err(format!("for this {noun}, pick some cells and then as many others"));
    }
    let (half, mut sorted) = (cells.len() / 2, cells.clone());
    sorted.chunks_mut(half).for_each(<[usize]>::sort_unstable);
    let shift = |at: usize| geometry.offset(sorted[at], sorted[half + at]);
    Ok((if (0..half).all(|at| shift(at) == shift(0)) { sorted } else { cells }, half))
}

/// One cell is the top left.
fn square(cells: &[usize], geometry: &Geometry) -> Option<Vec<usize>> {
    let least = |axis: usize| cells.iter().map(|&cell| geometry.shape.place_of(cell)[axis]).min();
    let corner = geometry.shape.cell_at([least(0)?, least(1)?])?;
    let all = geometry.square_from(corner);
    let is_one_side = matches!(*cells, [a, b] if share_a_side(a, b, geometry));
    (all.len() == 4 && cells.iter().all(|cell| all.contains(cell)) && !is_one_side).then_some(all)
}

fn row_or_column(cells: &[usize], geometry: &Geometry) -> Option<Vec<usize>> {
    let line = stretch_through(cells, geometry).filter(|line| line.len() > 1)?;
    Some(geometry.sight_line(line[0], geometry.offset(line[0], line[1])))
        .filter(|line| geometry.is_sight_line(line))
}

fn stretch_through(cells: &[usize], geometry: &Geometry) -> Option<Vec<usize>> {
    let ways = [[0, 1], [1, 0]];
    if let &[only] = cells {
        let from_edge = |way| across(cells, way, geometry).filter(|line| line[0] == only);
        let mut lines = ways.into_iter().filter_map(from_edge);
        return lines.next().filter(|_| lines.next().is_none());
    }
    ways.into_iter().find_map(|way| across(cells, way, geometry))
}

/// A corner alone is a diagonal of one cell.
fn diagonal(cells: &[usize], geometry: &Geometry) -> Option<Vec<usize>> {
    let is_whole = |line: &Vec<usize>| cells.len() > 1 || line.len() == 1;
    [[1, 1], [1, -1]].into_iter().filter_map(|way| across(cells, way, geometry)).find(is_whole)
}

/// From edge to edge through all the cells. It starts at the one end that was picked, or else runs as the picks do.
fn across(cells: &[usize], way: [isize; 2], geometry: &Geometry) -> Option<Vec<usize>> {
    let (&first, &last) = cells.first().zip(cells.last())?;
    let mut line: Vec<_> = geometry.ray(geometry.ray(first, way.map(|step| -step)).last()?, way).collect();
    let is_backwards = match [line[0], line[line.len() - 1]].map(|end| cells.contains(&end)) {
        [has_start, has_end] if has_start != has_end => has_end,
        _ => last < first,
    };
    if is_backwards {
        line.reverse();
    }
    cells.iter().all(|cell| line.contains(cell)).then_some(line)
}
