//! What is drawn on whole cells: cages, marks of parity, and shading.

use model::rules::kinds::{
    CAGE, CLONE, COLUMN_INDEX, EVEN, EXTRA_REGION, MAXIMUM, MINIMUM, ODD, ROW_INDEX, SUM,
};
use model::rules::{Geometry, Kind, Rule};

use super::scene::{Item, Scene, grouped, indices, subject};
use super::{Reading, Support};
use crate::{Cosmetic, CosmeticForm};

fn cells_of(cosmetic: &Cosmetic, geometry: &Geometry) -> Option<Vec<usize>> {
    cosmetic.points.iter().map(|&spot| geometry.cell_at(spot)).collect()
}

pub(super) fn cages(scene: &Scene) -> Vec<Reading> {
    let outlines = scene.free(CosmeticForm::Outline).filter(|(_, outline)| {
        let has_only_a_sum = outline.label.is_empty() || outline.number().is_some();
        outline.style.is_dashed && has_only_a_sum && cells_of(outline, scene.geometry).is_some()
    });
    let mut readings = Vec::new();
    for alike in grouped(outlines, |(_, outline)| outline.style.color) {
        let color = alike[0].1.style.color;
        let has_sums = alike.iter().all(|(_, outline)| outline.number().is_some());
        for kind in [&SUM, &CAGE].into_iter().filter(|&kind| has_sums || *kind == CAGE) {
            let rule = |(_, outline): &Item| {
                Some(Rule::new(kind, Vec::from_iter(outline.number()), cells_of(outline, scene.geometry)?, 0))
            };
            let support = match scene.prose.support(kind, color) {
                // Prose that allows repeats speaks of cages too.
                Support::Stated(agreement) if *kind == SUM => Support::Stated(agreement + 1),
                support => support,
            };
            let rules = alike.iter().filter_map(rule).collect();
            readings.push(
                Reading::new("the outlines".to_owned(), rules, support, indices(&alike)).in_color(color),
            );
        }
    }
    readings
}

pub(super) fn marks_and_shades(scene: &Scene) -> Vec<Reading> {
    let on_cells = |form| scene.free(form).filter(|(_, mark)| scene.cells_around(mark.centre()).len() == 1);
    let cells_under = |marks: &[Item]| {
        let mut cells: Vec<_> =
            marks.iter().flat_map(|(_, mark)| scene.cells_around(mark.centre())).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    };
    let mut readings = Vec::new();
    for (form, kind, things) in
        [(CosmeticForm::Circle, &ODD, "circles"), (CosmeticForm::Rectangle, &EVEN, "squares")]
    {
        let marks = on_cells(form).filter(|(_, mark)| mark.measures(45..=100) && mark.style.angle % 90 == 0);
        for alike in grouped(marks, |(_, mark)| mark.style.fill) {
            let (mark, rule) = (alike[0].1, Rule::new(kind, Vec::new(), cells_under(&alike), 0));
            let color = if mark.is_hollow() { mark.style.color } else { mark.style.fill };
            let support = scene.prose.support(kind, color);
            let reading = Reading::new(subject(color, things), vec![rule], support, indices(&alike));
            readings.push(if mark.is_hollow() {
                reading.shown_by_its_drawings()
            } else {
                reading.in_color(color)
            });
        }
    }
    for alike in grouped(on_cells(CosmeticForm::Shade), |(_, shade)| shade.style.fill) {
        let (color, cells) = (alike[0].1.style.fill, cells_under(&alike));
        for kind in [&EXTRA_REGION, &MAXIMUM, &MINIMUM, &COLUMN_INDEX, &ROW_INDEX, &CLONE, &ODD, &EVEN] {
            let rules = on_shaded_cells(kind, &cells, scene.geometry);
            let support = match scene.prose.support(kind, color) {
                // Shading has no usual meaning, so only a solution can choose among them.
                Support::Usual if scene.solution.is_none() => Support::Possible,
                support => support,
            };
            let mut reading = Reading::new(subject(color, "cells"), rules, support, indices(&alike));
            if kind.heeds_others {
                reading.kept = arrowheads_in(&cells, scene);
            }
            readings.push(reading.shown_by_its_drawings());
        }
    }
    readings
}

fn on_shaded_cells(kind: &'static Kind, cells: &[usize], geometry: &Geometry) -> Vec<Rule> {
    let pieces = geometry.pieces(cells);
    if *kind == EXTRA_REGION && cells.len() > geometry.size {
        return pieces.into_iter().map(|cells| Rule::new(kind, Vec::new(), cells, 0)).collect();
    } else if *kind != CLONE {
        return vec![Rule::new(kind, Vec::new(), cells.to_vec(), 0)];
    }
    let shape =
        |piece: &Vec<usize>| Vec::from_iter(piece.iter().map(|&cell| geometry.offset(piece[0], cell)));
    let twins = grouped(pieces.into_iter(), shape);
    if twins.iter().any(|alike| alike.len() == 1) {
        return Vec::new();
    }
    let clone = |pair: &[Vec<usize>]| Rule::new(kind, Vec::new(), pair.concat(), pair[0].len());
    twins.iter().flat_map(|alike| alike.windows(2).map(clone)).collect()
}

/// The small lines that show which way the cells of a fortress point.
fn arrowheads_in(cells: &[usize], scene: &Scene) -> Vec<usize> {
    let is_inside = |line: &Cosmetic| {
        cells_of(line, scene.geometry).is_some_and(|own| {
            own.len() == 3 && own.iter().all(|&cell| cell == own[0]) && cells.contains(&own[0])
        })
    };
    scene.free(CosmeticForm::Line).filter(|(_, line)| is_inside(line)).map(|(index, _)| index).collect()
}
