//! Marks on a side, on a corner or beside the grid. Those on one spot stand side by side, and shrink to fit.

use std::collections::BTreeMap;

use super::bounds::{Bounds, HALF, ORIGIN, moved, scaled, shifted};
use crate::rules::figure::{CELL, Figure, Sign, Spot};
use crate::rules::geometry::Geometry;

/// How far marks may reach from their spot. The rooms of two spots do not overlap, and keep off the digits.
const OUTSIDE_ROOM: i32 = 48;
const ALONG_A_SIDE: i32 = 32;
const ACROSS_A_SIDE: i32 = 18;
const CORNER_ROOM: [i32; 2] = [44, 28];

pub(super) struct EdgeMark {
    /// It takes the first of the least crowded.
    pub spots: Vec<Spot>,
    /// Around the origin.
    pub figures: Vec<Figure>,
    pub sign: Option<Sign>,
}

#[derive(Default)]
pub(super) struct PlacedEdgeMarks {
    pub figures: Vec<Figure>,
    pub signs: Vec<Sign>,
    /// Around all that is on a spot.
    pub bounds: BTreeMap<Spot, Bounds>,
}

pub(super) fn placed(mut edge_marks: Vec<EdgeMark>, geometry: &Geometry) -> PlacedEdgeMarks {
    let (mut placed, mut groups) = (PlacedEdgeMarks::default(), BTreeMap::<Spot, Vec<Vec<Figure>>>::new());
    edge_marks.sort_by_key(|pin| pin.spots.len());
    for EdgeMark { spots, figures, sign } in edge_marks {
        let Some(at) = spots.into_iter().min_by_key(|at| groups.get(at).map_or(0, Vec::len)) else {
            continue;
        };
        groups.entry(at).or_default().push(figures);
        placed.signs.extend(sign.map(|sign| Sign { at, ..sign }));
    }
    // Sides get what the corners leave.
    let (corners, others): (Vec<_>, Vec<_>) =
        groups.iter().partition(|(at, _)| is_on_border(**at) == [true; 2]);
    for (&at, marks) in corners.into_iter().chain(others) {
        let neighbours = |axis: usize| [-HALF, HALF].map(|way| shifted(at, on_axes(axis, way, 0)));
        let on_side = |axis: usize| {
            let left_by = |corner: &Spot| Some(HALF - placed.bounds.get(corner)?.reach(*corner)[axis]);
            (axis, [neighbours(axis).iter().filter_map(left_by).fold(ALONG_A_SIDE, i32::min), ACROSS_A_SIDE])
        };
        let is_in_a_cell = |way: Spot| geometry.cell_at(shifted(at, way)).is_some();
        let is_outside = ![[0, 0], [-1, 0], [0, -1], [-1, -1]].into_iter().any(is_in_a_cell);
        let is_beside = !(0..=geometry.shape.column_count() as i32 * CELL).contains(&at[0]);
        let (axis, [along, across]) = match is_on_border(at) {
            _ if is_outside => (usize::from(is_beside), [OUTSIDE_ROOM; 2]),
            [false, true] => on_side(0),
            [true, false] => on_side(1),
            _ if neighbours(0).iter().any(|side| groups.contains_key(side)) => {
                (0, [ALONG_A_SIDE, CORNER_ROOM[1]])
            }
            _ => (0, CORNER_ROOM),
        };
        let figures = side_by_side(marks, at, axis, on_axes(axis, along, across));
        placed.bounds.insert(at, Bounds::of(&figures));
        placed.figures.extend(figures);
    }
    placed
}

fn is_on_border(spot: Spot) -> [bool; 2] {
    spot.map(|at| at % CELL == 0)
}

fn on_axes(axis: usize, along: i32, across: i32) -> [i32; 2] {
    if axis == 0 { [along, across] } else { [across, along] }
}

/// Along the axis, in as many rows as leave them largest.
fn side_by_side(marks: &[Vec<Figure>], at: Spot, axis: usize, room: [i32; 2]) -> Vec<Figure> {
    let fitting =
        |half: [i32; 2]| (0..2).map(|axis| 100 * room[axis] / half[axis].max(1)).fold(100, i32::min);
    if let [only] = marks {
        let percent = fitting(Bounds::of(only).reach(ORIGIN));
        return only.iter().map(|figure| moved(figure, ORIGIN, at, percent)).collect();
    }
    let mut marks: Vec<_> = marks.iter().map(|figures| (Bounds::of(figures), figures)).collect();
    // Bare numbers need a gap, or two would read as one.
    let slot = [0, 1].map(|axis| marks.iter().map(|(it, _)| it.half()[axis]).fold(0, i32::max) * 5 / 4 - 2);
    let count = marks.len() as i32;
    let layouts = (1..=count).map(|rows| on_axes(axis, (count + rows - 1) / rows, rows));
    let layouts = layouts.take_while(|layout| layout[axis] >= layout[1 - axis]);
    let percent_of = |layout: [i32; 2]| fitting([0, 1].map(|axis| layout[axis] * slot[axis]));
    let layout = layouts.max_by_key(|&it| (percent_of(it), -it[0] * it[1])).unwrap_or([1; 2]);
    // A mark that points to one side, as a little killer does, goes to that side.
    marks.sort_by_key(|(bounds, _)| bounds.centre()[axis]);
    let (percent, mut all) = (percent_of(layout), Vec::new());
    for (index, (bounds, figures)) in (0..).zip(marks) {
        let place = on_axes(axis, index / layout[1 - axis], index % layout[1 - axis]);
        let offset = [0, 1].map(|axis| scaled((2 * place[axis] + 1 - layout[axis]) * slot[axis], percent));
        all.extend(figures.iter().map(|figure| moved(figure, bounds.centre(), shifted(at, offset), percent)));
    }
    all
}
