//! Lines through cells. Those that share a step differ in width, and arrows run side by side.

use std::cmp::Reverse;

use super::bounds::{HALF, arrowhead, shifted, towards};
use super::overlaps::{earlier_sharers, lanes};
use crate::rules::figure::{CELL, Figure, Ink, Outline, Spot};

/// Between the widths of lines that share a step: the first that there is room for.
const WIDTH_GAPS: [i32; 5] = [12, 8, 6, 4, 2];
const NARROWEST: i32 = 4;
const BROADEST: i32 = 36;
/// How much wider than a line is the paper that parts it from another of its ink.
const CASING: i32 = 6;
/// Lines this thin that only cross need no parting.
const HAIRLINE: i32 = 5;
/// None is along a row, a column or a diagonal, so each parts arrows that run in any direction.
const ARROW_SHIFTS: [Spot; 5] = [[0, 0], [16, 7], [-16, -7], [-8, 20], [8, -20]];

pub(super) struct Line {
    pub rule: Option<usize>,
    pub points: Vec<Spot>,
    pub ink: Ink,
    pub width: i32,
    /// Whether it leads away from a bulb at its first point.
    pub is_stem: bool,
}

impl Line {
    /// Its points, and those at every half cell between them.
    fn course(&self) -> Vec<Spot> {
        let mut all = self.points[..1].to_vec();
        for pair in self.points.windows(2) {
            let way @ [x, y] = [0, 1].map(|axis| pair[1][axis] - pair[0][axis]);
            let is_straight = x == 0 || y == 0 || x.abs() == y.abs();
            let count = if is_straight { x.abs().max(y.abs()) / HALF } else { 1 };
            all.extend((1..=count).map(|step| shifted(pair[0], way.map(|length| length * step / count))));
        }
        all
    }

    fn steps(&self) -> Vec<[Spot; 2]> {
        self.course().windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect()
    }

    /// The middles of those that it runs through.
    pub fn cells(&self) -> Vec<Spot> {
        self.course().into_iter().filter(|spot| spot.iter().all(|at| at % CELL == HALF)).collect()
    }

    fn shares_bulb_with(&self, other: &Self) -> bool {
        self.is_stem && other.is_stem && (self.ink, self.points[0]) == (other.ink, other.points[0])
    }

    /// Such lines are one figure with branches.
    fn forks_from(&self, other: &Self) -> bool {
        self.shares_bulb_with(other) && self.points.iter().zip(&other.points).any(|(own, other)| own != other)
    }

    fn figure(&self, ink: Ink, width: i32) -> Figure {
        Figure {
            rule: self.rule,
            ..Figure::stroked(Outline::Line { points: self.points.clone() }, ink, width)
        }
    }
}

/// The broadest first.
pub(super) fn figures(mut lines: Vec<Line>) -> Vec<Figure> {
    lines.sort_by_key(|line| Reverse(line.width));
    for (index, sharers) in earlier_sharers(lines.iter().map(Line::steps)).into_iter().enumerate() {
        let others = sharers.iter().map(|&other| &lines[other]);
        let taken: Vec<_> =
            others.filter(|other| !lines[index].forks_from(other)).map(|it| it.width).collect();
        lines[index].width = free_width(lines[index].width, &taken);
    }
    lines.sort_by_key(|line| Reverse(line.width));
    let on_steps = earlier_sharers(lines.iter().map(Line::steps));
    let on_cells = earlier_sharers(lines.iter().map(Line::cells));
    let mut all = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let rival = |&other: &usize| Some(&lines[other]).filter(|other| !line.forks_from(other));
        let (below, met) =
            (on_steps[index].iter().filter_map(rival), on_cells[index].iter().filter_map(rival));
        let mut rivals = below.clone().chain(met.filter(|other| other.width > HAIRLINE));
        if rivals.any(|other| other.ink == line.ink) {
            let casing = below.map(|other| (other.width - line.width) / 2).fold(CASING, i32::min);
            all.push(line.figure(Ink::Paper, line.width + casing));
        }
        all.push(line.figure(line.ink, line.width));
    }
    all
}

fn free_width(wanted: i32, taken: &[i32]) -> i32 {
    let widths = (NARROWEST..=wanted).rev().chain(wanted..=BROADEST);
    let apart = |gap| widths.clone().find(|width| taken.iter().all(|other| (width - other).abs() >= gap));
    WIDTH_GAPS.into_iter().find_map(apart).unwrap_or(NARROWEST)
}

/// Each starts on the rim of its bulb, so that it does not cross that.
pub(super) fn arrows(shafts: &[Line], radius_of_bulb: impl Fn(&Line) -> i32) -> Vec<Figure> {
    let lanes = lanes(shafts, ARROW_SHIFTS.len(), Line::steps, Line::shares_bulb_with);
    let arrow = |(shaft, lane): (&Line, usize)| {
        let mut points: Vec<_> =
            shaft.points.iter().map(|&point| shifted(point, ARROW_SHIFTS[lane])).collect();
        let last = points.len() - 1;
        let (tail, tip) = (points[last - 1], towards(points[last], points[last - 1], -14));
        (points[0], points[last]) = (towards(shaft.points[0], points[1], radius_of_bulb(shaft)), tip);
        [arrowhead(tip, tail, 24), Outline::Line { points }]
            .map(|outline| Figure { rule: shaft.rule, ..Figure::stroked(outline, shaft.ink, shaft.width) })
    };
    shafts.iter().zip(lanes).flat_map(arrow).collect()
}
