//! Draws a rule of a defined kind.

use super::prelude::*;
use crate::language::{Look, Motif};

/// Without a `drawn` line, cells that follow each other are a line, and any others a cage.
fn look_of(rule: &Rule, geometry: &Geometry) -> Look {
    let touch =
        |pair: &[usize]| geometry.offset(pair[0], pair[1]).map(isize::abs).into_iter().max() == Some(1);
    let is_line = rule.numbers.is_empty() && rule.lists().all(|it| it.len() > 1 && it.windows(2).all(touch));
    let usual = Look { motif: if is_line { Motif::Line } else { Motif::Cage }, ink: None };
    rule.kind.definition.as_ref().and_then(|definition| definition.look).unwrap_or(usual)
}

pub(super) fn draw(rule: &Rule, sketch: &mut Sketch) {
    let Look { motif, ink } = look_of(rule, sketch.geometry);
    if motif == Motif::Nothing {
        return;
    } else if let (Motif::Arrow, [_]) = (motif, &*rule.splits) {
        return super::arrows::draw_arrow_in(rule, sketch, ink.unwrap_or(Ink::Pencil));
    }
    let mut label = Vec::from_iter(rule.numbers.iter().map(i32::to_string));
    if !rule.splits.is_empty() {
        label.insert(0, sketch.fresh_letter());
    }
    for cells in rule.lists().filter(|cells| !cells.is_empty()) {
        draw_list(cells, &label.join(" "), motif, ink, sketch);
    }
}

fn draw_list(cells: &[usize], label: &str, motif: Motif, ink: Option<Ink>, sketch: &mut Sketch) {
    let (broad, thin) = (ink.unwrap_or(Ink::Grey), ink.unwrap_or(Ink::Pencil));
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    match motif {
        Motif::Cage => {
            let mut cells = cells.to_vec();
            cells.sort_unstable();
            cells.dedup();
            return sketch.cage(&cells, (!label.is_empty()).then(|| label.to_owned()), thin);
        }
        Motif::Dot | Motif::Corner => {
            let radius = if label.is_empty() { 13 } else { 14 + 4 * label.len().min(4) as i32 };
            let disc = Figure::stroked(circle(radius), Ink::Plain, 2).on(ink.unwrap_or(Ink::Paper)).raised();
            let print = (!label.is_empty())
                .then(|| Figure::text(ORIGIN, (100 / label.len() as i32).min(24), label, Ink::Plain));
            let sign = if label.chars().count() == 1 { label } else { "◍" };
            return sketch.pin(sketch.between(first, last), [disc].into_iter().chain(print), sign);
        }
        Motif::Outside if cells.len() > 1 => {
            let frame = ink.map(|ink| Figure::filled(circle(38), ink));
            return sketch.outside(cells, if label.is_empty() { "•" } else { label }, frame, "");
        }
        Motif::Diagonal => return super::cages::draw_diagonal_clue(cells, label, sketch),
        Motif::Thermo => {
            sketch.stem(cells, broad, BROAD + 4);
            sketch.shape(first, Figure::filled(circle(BULB), broad), "◖◗", broad);
        }
        Motif::Arrow if cells.len() > 1 => {
            sketch.arrow(cells, thin);
            sketch.ring(first, thin);
        }
        Motif::Between => {
            sketch.badged_line(cells, broad, 10);
            [first, last].into_iter().for_each(|end| sketch.ring(end, broad));
        }
        Motif::Line if cells.len() > 1 => sketch.badged_line(cells, broad, BROAD),
        Motif::Shade => cells.iter().for_each(|&cell| sketch.shade(cell, broad, "░░")),
        Motif::Square => {
            let figure = Figure::stroked(square(35), thin, 6).on(Ink::Paper);
            cells.iter().for_each(|&cell| sketch.shape(cell, figure.clone(), "[]", thin));
        }
        _ => {
            let figure =
                Figure::stroked(circle(BULB), thin, if ink.is_some() { 7 } else { THIN }).on(Ink::Paper);
            cells.iter().for_each(|&cell| sketch.shape(cell, figure.clone(), "()", thin));
        }
    }
    if !label.is_empty() {
        let marked = if matches!(motif, Motif::Circle | Motif::Square) { cells } else { &cells[..1] };
        marked.iter().for_each(|&cell| sketch.tag(cell, label));
    }
}
