//! What is drawn on whole cells: cages, marks of parity, and shading.

use std::collections::BTreeSet;

use model::rules::kinds::{
    CAGE, CLONE, COLUMN_INDEX, EVEN, EXTRA_REGION, MAXIMUM, MINIMUM, ODD, ROW_INDEX, SUM,
};
use model::rules::{CELL, Color, Geometry, Kind, Rule};

use super::scene::{Item, Scene, grouped, indices, subject};
use super::{Reading, Support};
use crate::{Cosmetic, CosmeticForm};

pub(super) fn cells_of(cosmetic: &Cosmetic, geometry: &Geometry) -> Option<Vec<usize>> {
    cosmetic.points.iter().map(|&spot| geometry.cell_at(spot)).collect()
}

impl Scene<'_> {
    /// For each colour, its cells in reading order and its drawings. A rectangle that fills its cells shades them too.
    pub(super) fn shadings(&self) -> Vec<(Color, Vec<usize>, Vec<usize>)> {
        let covered = |shade: &Cosmetic| {
            let [across, down] =
                if shade.style.form == CosmeticForm::Shade { [CELL; 2] } else { shade.style.size };
            let counts = [across, down].map(|length| (length + CELL / 10) / CELL);
            let is_whole = (across - counts[0] * CELL).max(down - counts[1] * CELL) <= CELL / 10;
            let spots = (0..counts[1]).flat_map(|row| (0..counts[0]).map(move |column| [column, row]));
            let spots = spots.map(|at| {
                [0, 1].map(|axis| shade.centre()[axis] + (2 * at[axis] + 1 - counts[axis]) * CELL / 2)
            });
            let cells = spots.map(|spot| <[_; 1]>::try_from(self.cells_around(spot)).ok());
            cells
                .collect::<Option<Vec<_>>>()
                .filter(|cells| is_whole && !cells.is_empty())
                .map(|cells| cells.concat())
        };
        let tiles = self
            .drawn(CosmeticForm::Rectangle)
            .filter(|(_, tile)| !tile.is_hollow() && tile.style.angle == 0);
        let all = self
            .drawn(CosmeticForm::Shade)
            .chain(tiles)
            .filter_map(|(index, it)| Some((it.style.fill, covered(it)?, index)));
        let shading = |alike: Vec<(Color, Vec<usize>, usize)>| {
            let cells = BTreeSet::from_iter(alike.iter().flat_map(|it| &it.1).copied());
            (alike[0].0, cells.into_iter().collect(), alike.iter().map(|it| it.2).collect())
        };
        grouped(all, |it| it.0).into_iter().map(shading).collect()
    }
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
                // A cage with more cells than there are digits has to repeat some.
                _ if *kind == SUM
                    && alike.iter().any(|(_, it)| it.points.len() > scene.geometry.digits.count()) =>
                {
                    scene.prose.support(&CAGE, color)
                }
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
    for (color, cells, drawings) in scene.shadings() {
        for kind in [&EXTRA_REGION, &MAXIMUM, &MINIMUM, &COLUMN_INDEX, &ROW_INDEX, &CLONE, &ODD, &EVEN] {
            let rules = on_shaded_cells(kind, &cells, scene.geometry);
            let support = match scene.prose.support(kind, color) {
                // Shading has no usual meaning, so only a solution can choose among them.
                Support::Usual if scene.solution.is_none() => Support::Possible,
                support => support,
            };
            let mut reading = Reading::new(subject(color, "cells"), rules, support, drawings.clone());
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
    if *kind == EXTRA_REGION && cells.len() > geometry.digits.count() {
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
