//! Clues in the margin.

use model::rules::kinds::{LITTLE_KILLER, SANDWICH, SKYSCRAPER, X_SUM};
use model::rules::{CELL, Geometry, Rule, Spot};

use super::Reading;
use super::library::numbers_for;
use super::scene::{Item, Scene, distance, grouped, indices};
use crate::{Cosmetic, CosmeticForm};

/// How far a clue may be from the middle of its cell in the margin.
const LEEWAY: i32 = 40;
const IN_THE_LIBRARY: &str = "numbered-room hidden-skyscraper skyscraper-sum frame-sum outside-digits outside-neighbours \
                              hit-points battlefield full-rank";

fn numbers_in_margin<'a>(scene: &Scene<'a>) -> impl Iterator<Item = Item<'a>> {
    let is_clue =
        |text: &Cosmetic| text.number().is_some() && scene.geometry.cell_at(text.centre()).is_none();
    scene.free(CosmeticForm::Text).filter(move |(_, text)| is_clue(text))
}

/// The diagonal that a short pointer in the margin points along.
fn diagonal_of(pointer: &Cosmetic, geometry: &Geometry) -> Option<Vec<usize>> {
    let [from, to] = pointer.points[..] else { return None };
    let [x, y] = [0, 1].map(|axis| to[axis] - from[axis]);
    let is_in_margin = geometry.cell_at([from[0] - x.signum(), from[1] - y.signum()]).is_none();
    if x == 0 || (x.abs() - y.abs()).abs() * 4 > x.abs() || x.abs() > CELL || !is_in_margin {
        return None;
    }
    let is_ahead = |&cell: &usize| {
        let [right, down] = [0, 1].map(|axis| geometry.centre(cell)[axis] - from[axis]);
        right * x > 0 && (right * x.signum() - down * y.signum()).abs() < CELL / 2
    };
    let mut cells: Vec<_> = (0..geometry.shape.cell_count()).filter(is_ahead).collect();
    if y < 0 {
        cells.reverse();
    }
    Some(cells).filter(|cells| !cells.is_empty())
}

pub(super) fn little_killers(scene: &Scene) -> Vec<Reading> {
    let numbers: Vec<_> =
        numbers_in_margin(scene).take(4 * scene.geometry.shape.sides().iter().sum::<usize>()).collect();
    let clues = scene.free(CosmeticForm::Pointer).filter_map(|(index, pointer)| {
        let cells = diagonal_of(pointer, scene.geometry)?;
        let way = [0, 1].map(|axis| (pointer.points[1][axis] - pointer.points[0][axis]).signum());
        let home: Spot = [0, 1].map(|axis| scene.geometry.centre(cells[0])[axis] - way[axis] * CELL);
        let nearest = numbers.iter().min_by_key(|(_, text)| distance(text.centre(), home));
        let &(own, text) = nearest.filter(|(_, text)| distance(text.centre(), home) <= CELL / 2)?;
        Some((pointer.style.color, [index, own], Rule::new(&LITTLE_KILLER, vec![text.number()?], cells, 0)))
    });
    let reading = |alike: Vec<(_, [usize; 2], Rule)>| {
        let (color, own) = (alike[0].0, alike.iter().flat_map(|(_, own, _)| *own).collect());
        let rules = alike.into_iter().map(|(.., rule)| rule).collect();
        let support = scene.prose.support(&LITTLE_KILLER, color);
        Reading::new("the arrows beside the grid".to_owned(), rules, support, own).in_color(color)
    };
    grouped(clues, |(color, ..)| *color).into_iter().map(reading).collect()
}

/// The row or column of a clue, from its side.
fn line_from(spot: Spot, geometry: &Geometry) -> Option<Vec<usize>> {
    [[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter().find_map(|way @ [down, right]: [isize; 2]| {
        let inside = [spot[0] + right as i32 * CELL, spot[1] + down as i32 * CELL];
        let first =
            geometry.cell_at(inside).filter(|&cell| distance(geometry.centre(cell), inside) <= LEEWAY)?;
        Some(geometry.ray(first, way).collect())
    })
}

pub(super) fn clues(scene: &Scene) -> Vec<Reading> {
    let is_clue = |text: &Cosmetic| {
        text.label.contains(|c: char| c.is_ascii_digit())
            && text.label.chars().all(|c| c.is_ascii_digit() || " ,\n".contains(c))
    };
    let clues = scene.free(CosmeticForm::Text).filter(|(_, text)| {
        is_clue(text)
            && scene.geometry.cell_at(text.centre()).is_none()
            && line_from(text.centre(), scene.geometry).is_some()
    });
    let mut readings = Vec::new();
    for alike in grouped(clues, |(_, text)| text.style.color) {
        let color = alike[0].1.style.color;
        let stated = scene.stated(IN_THE_LIBRARY, color).map(|stated| stated.kind);
        for kind in stated.chain([&SANDWICH, &X_SUM, &SKYSCRAPER]) {
            let rule = |(_, text): &Item| {
                Some(Rule::new(
                    kind,
                    numbers_for(kind, &text.label)?,
                    line_from(text.centre(), scene.geometry)?,
                    0,
                ))
            };
            let rules = alike.iter().map(rule).collect::<Option<_>>().unwrap_or_default();
            let support = scene.prose.support(kind, color);
            let subject = "the numbers beside the grid".to_owned();
            let reading = Reading::new(subject, rules, support, indices(&alike));
            readings.push(if kind.is_in_library {
                reading.shown_by_its_drawings()
            } else {
                reading.in_color(color)
            });
        }
    }
    readings
}
