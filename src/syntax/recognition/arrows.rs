//! Arrows, with their circles and pills.

use std::collections::HashMap;

use model::rules::kinds::ARROW;
use model::rules::{CELL, Kind, Rule};

use super::Reading;
use super::paths::{Path, parts_of, with_branches};
use super::scene::{Scene, subject};
use crate::CosmeticForm;

const SMALLEST_BULB: i32 = 50;

/// For each cell in a bulb, all the cells of that bulb and its drawings.
fn bulbs(scene: &Scene) -> HashMap<usize, (Vec<usize>, Vec<usize>)> {
    let mut by_cell = HashMap::<_, (Vec<_>, Vec<_>)>::new();
    let mut circles: Vec<_> = scene.free(CosmeticForm::Circle).collect();
    circles.retain(|(_, circle)| circle.style.size.iter().all(|&length| length >= SMALLEST_BULB));
    // A solid circle is a bulb only where there is no hollow one.
    circles.sort_by_key(|(_, circle)| !circle.is_hollow());
    for (index, circle) in circles {
        let ([across, down], centre) = (circle.style.size, circle.centre());
        let (length, angle) = (across.max(down), circle.style.angle + if down > across { 90 } else { 0 });
        let (sine, cosine) = f64::from(angle).to_radians().sin_cos();
        let step = [cosine, sine].map(|share| share.round() as i32 * CELL);
        let step_length = f64::from(step[0]).hypot(f64::from(step[1]));
        let count = 1 + (f64::from(length - across.min(down)) / step_length).round() as i32;
        let spot = |place: i32| [0, 1].map(|axis| centre[axis] + step[axis] * (2 * place + 1 - count) / 2);
        let cells = (0..count).map(|place| <[_; 1]>::try_from(scene.cells_around(spot(place))).ok());
        let mut cells = cells.collect::<Option<Vec<_>>>().unwrap_or_default().concat();
        cells.sort_unstable();
        for &cell in &cells {
            let (own, drawings) = by_cell.entry(cell).or_insert((cells.clone(), Vec::new()));
            if *own == cells && (drawings.is_empty() || circle.is_hollow()) {
                drawings.push(index);
            }
        }
    }
    by_cell
}

pub(super) fn arrows(scene: &Scene) -> Vec<Reading> {
    let (bulbs, lines) = (bulbs(scene), scene.paths_by_look(CosmeticForm::Line));
    let mut readings = Vec::new();
    for (style, pointers) in scene.paths_by_look(CosmeticForm::Pointer) {
        // A long shaft may be a plain line, with a pointer for its last step.
        let shafts = lines.iter().filter(|(own, _)| (own.color, own.width) == (style.color, style.width));
        let shafts: Vec<_> = shafts.flat_map(|(_, paths)| paths).collect();
        let (mut rooted, mut branches) = (Vec::new(), Vec::new());
        let pieces = pointers.iter().map(|path| vec![path.clone()]);
        for directions in pieces.chain(shafts.iter().map(|&path| vec![path.clone(), path.reversed()])) {
            match directions.iter().find(|path| bulbs.contains_key(&path.cells[0])) {
                Some(path) => rooted.push(path.clone()),
                None => branches.push(directions),
            }
        }
        let has_head = |path: &Path| scene.cosmetics[path.parts[0]].style.form == CosmeticForm::Pointer;
        let (mut paths, stems): (Vec<_>, Vec<_>) =
            with_branches(rooted, branches).into_iter().partition(has_head);
        let rule = |kind: &'static Kind, path: &Path| {
            let bulb = &bulbs[&path.cells[0]].0;
            let shaft = path.cells.iter().skip_while(|cell| bulb.contains(cell));
            Rule::new(kind, Vec::new(), bulb.iter().chain(shaft).copied().collect(), bulb.len())
        };
        let kinds = scene
            .stated("product-arrow average-arrow", style.color)
            .map(|stated| stated.kind)
            .chain([&ARROW]);
        let all = Vec::from_iter(
            kinds.map(|kind| (kind, Vec::from_iter(paths.iter().map(|path| rule(kind, path))))),
        );
        let attached: Vec<_> = paths.iter().flat_map(|path| bulbs[&path.cells[0]].1.clone()).collect();
        let is_continued = |stem: &Path| paths.iter().any(|path| path.cells.starts_with(&stem.cells));
        paths.extend(Vec::from_iter(stems.into_iter().filter(is_continued)));
        for (kind, rules) in all {
            let support = scene.prose.support(kind, style.color);
            let reading = Reading::new(subject(style.color, "arrows"), rules, support, parts_of(&paths));
            readings.push(Reading { attached: attached.clone(), ..reading.in_color(style.color) });
        }
    }
    readings
}
