//! Rules for the whole grid: the diagonals, and those that only the prose states.

use model::rules::kinds::{
    ANTI_KING, ANTI_KNIGHT, DISJOINT, FALLING, NEGATIVE_RATIO, NEGATIVE_XV, NON_CONSECUTIVE, RISING,
};
use model::rules::{CELL, Color, Rule, Spot};

use super::scene::{Scene, distance, subject};
use super::{Reading, Support};
use crate::CosmeticForm;

impl Scene<'_> {
    pub(super) fn lines_along_diagonals(&self) -> impl Iterator<Item = usize> {
        let side = self.geometry.shape.row_count() as i32 * CELL;
        let is_at_corner =
            move |spot: &Spot| spot.iter().all(|at| at.abs().min((at - side).abs()) <= CELL / 2);
        self.free(CosmeticForm::Line)
            .filter(move |(_, line)| line.points.len() == 2 && line.points.iter().all(is_at_corner))
            .map(|it| it.0)
    }
}

pub(super) fn diagonals(scene: &Scene) -> Vec<Reading> {
    let side = scene.geometry.shape.row_count() as i32 * CELL;
    let mut readings = Vec::new();
    if scene.stated("three-digit-diagonals", Color::TRANSPARENT).next().is_some() {
        return readings;
    }
    for (kind, corners) in [(&FALLING, [[0, 0], [side, side]]), (&RISING, [[0, side], [side, 0]])] {
        for (index, line) in scene.free(CosmeticForm::Line) {
            let is_near = |corner, leeway| line.points.iter().any(|&end| distance(end, corner) <= leeway);
            let runs_within =
                |leeway| line.points.len() == 2 && corners.iter().all(|&it| is_near(it, leeway));
            // From the middle of one corner cell to that of the other, it may as well be any other kind of line.
            let support = match scene.prose.support(kind, line.style.color) {
                support if runs_within(CELL / 4) => support.max(Support::Usual),
                support @ Support::Stated(_) if runs_within(CELL / 2) => support,
                _ => continue,
            };
            let subject = subject(line.style.color, "line from corner to corner");
            readings.push(Reading::new(subject, vec![Rule::everywhere(kind)], support, vec![index]));
        }
    }
    readings
}

pub(super) fn rules_in_prose(scene: &Scene) -> Vec<Reading> {
    let is_known = |kind| scene.rules.iter().chain(&scene.found).any(|rule| rule.kind == kind);
    let mut kinds =
        vec![&ANTI_KNIGHT, &ANTI_KING, &DISJOINT, &NON_CONSECUTIVE, &NEGATIVE_RATIO, &NEGATIVE_XV];
    if !is_known(&RISING) && !is_known(&FALLING) && scene.prose.says("diagonals+main|long|both|major") {
        kinds.extend([&RISING, &FALLING]);
    }
    kinds.retain(|&kind| !is_known(kind) && scene.prose.explains(kind));
    let reading = |kind| {
        Reading::new("the prose".to_owned(), vec![Rule::everywhere(kind)], Support::Stated(0), Vec::new())
    };
    kinds.into_iter().map(reading).collect()
}
