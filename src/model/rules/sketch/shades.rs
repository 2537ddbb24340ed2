//! Cells in colour. Several colours in one cell are stripes.

use std::collections::HashMap;

use super::bounds::{Bounds, HALF, shifted};
use crate::rules::figure::{CELL, Figure, Ink, Spot};

pub(super) struct Shade {
    pub rule: Option<usize>,
    pub centre: Spot,
    pub ink: Ink,
}

pub(super) fn figures(shades: &[Shade], is_pale: bool) -> Vec<Figure> {
    let mut inks_by_cell = HashMap::<Spot, Vec<Ink>>::new();
    for shade in shades {
        let inks = inks_by_cell.entry(shade.centre).or_default();
        if !inks.contains(&shade.ink) {
            inks.push(shade.ink);
        }
    }
    let stripe = |&Shade { rule, centre, ink }: &Shade| {
        let inks = &inks_by_cell[&centre];
        let place = inks.iter().take_while(|&&other| other != ink).count();
        let [left, right] = [place, place + 1].map(|edge| CELL * edge as i32 / inks.len() as i32 - HALF);
        let bounds = Bounds { low: shifted(centre, [left, -HALF]), high: shifted(centre, [right, HALF]) };
        Figure { rule, is_pale, ..Figure::filled(bounds.outline(), ink) }
    };
    shades.iter().map(stripe).collect()
}
