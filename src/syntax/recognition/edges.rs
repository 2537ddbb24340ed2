//! Marks on the sides and corners of cells: dots, X and V, greater-than signs and quadruples.

use model::rules::kinds::{BLACK_DOT, GREATER, QUAD, V, WHITE_DOT, X};
use model::rules::{CELL, Color, Ink, Kind, Rule, Spot, snapped};

use super::Reading;
use super::scene::{Item, Scene, distance, grouped, indices, subject};
use crate::{Cosmetic, CosmeticForm};

const LARGEST_DOT: i32 = 50;
/// Of the digits of a quadruple, from its corner.
const QUAD_REACH: i32 = 35;

impl<'a> Scene<'a> {
    fn texts_at(&self, spot: Spot) -> impl Iterator<Item = Item<'a>> {
        let is_text = |&(index, text): &Item| text.style.form == CosmeticForm::Text && self.is_free(index);
        self.at(snapped(spot)).filter(is_text)
    }

    /// Those that belong to a circle on the spot, even if they are set in two rows.
    pub(super) fn texts_near(&self, spot: Spot) -> impl Iterator<Item = Item<'a>> {
        let [x, y] = snapped(spot);
        let places = (-1..=1)
            .flat_map(move |down| (-1..=1).map(move |right| [x + right * CELL / 2, y + down * CELL / 2]));
        places
            .flat_map(|place| self.texts_at(place))
            .filter(move |(_, text)| distance(text.centre(), [x, y]) <= QUAD_REACH)
    }

    /// The two cells at a side, of which the second is a step across and down from the first.
    pub(super) fn cells_across(&self, spot: Spot, way: [i32; 2]) -> Option<Vec<usize>> {
        let cell =
            |side: i32| self.geometry.cell_at([0, 1].map(|axis| snapped(spot)[axis] + side * way[axis]));
        Some(vec![cell(-1)?, cell(1)?])
            .filter(|cells| self.cells_around(spot).len() == 2 && cells[0] != cells[1])
    }

    /// The white shapes that hide the border behind a mark.
    pub(super) fn patches_at(&self, spot: Spot) -> impl Iterator<Item = usize> {
        let is_patch = |shape: &Cosmetic| {
            shape.is_shape() && shape.is_hollow() && shape.style.color.nearest_ink() == Ink::White
        };
        self.at(snapped(spot)).filter(move |(_, shape)| is_patch(shape)).map(|(index, _)| index)
    }
}

pub(super) fn dots(scene: &Scene) -> Vec<Reading> {
    let dots =
        scene.free(CosmeticForm::Circle).chain(scene.free(CosmeticForm::Rectangle)).filter(|(_, dot)| {
            let has_words = scene.texts_at(dot.centre()).any(|(_, text)| text.number().is_none());
            let is_patch =
                dot.is_hollow() && (!dot.style.has_stroke() || dot.style.color.nearest_ink() == Ink::White);
            let is_round_or_plain =
                dot.style.form == CosmeticForm::Circle || (dot.style.angle % 90 == 0 && !is_patch);
            is_round_or_plain
                && dot.measures(0..=LARGEST_DOT)
                && scene.cells_around(dot.centre()).len() == 2
                && !has_words
        });
    let mut readings = Vec::new();
    for alike in grouped(dots, |(_, dot)| (dot.style.fill, dot.style.form)) {
        let (fill, mut own) = (alike[0].1.style.fill, indices(&alike));
        own.extend(alike.iter().flat_map(|(_, dot)| scene.texts_at(dot.centre())).map(|(index, _)| index));
        for (kind, ink) in [(&WHITE_DOT, Ink::White), (&BLACK_DOT, Ink::Black)] {
            let rule = |&(_, dot): &Item| {
                let number = scene.texts_at(dot.centre()).find_map(|(_, text)| text.number());
                Rule::new(kind, Vec::from_iter(number), scene.cells_around(dot.centre()), 0)
            };
            let (rules, support) = (alike.iter().map(rule).collect(), scene.prose.support(kind, fill));
            let color = Some(fill).filter(|fill| fill.nearest_ink() != ink);
            readings
                .push(Reading { color, ..Reading::new(subject(fill, "dots"), rules, support, own.clone()) });
        }
    }
    readings
}

/// The step, across and down, to the smaller digit.
pub(super) fn heading_of_sign(sign: &Cosmetic) -> Option<(Spot, [i32; 2])> {
    match (sign.style.form, &sign.points[..]) {
        (CosmeticForm::Line, &[first, tip, last])
            if distance(first, tip).max(distance(tip, last)) < CELL / 2 =>
        {
            let back = [0, 1].map(|axis| (first[axis] + last[axis]) / 2);
            let [x, y] = [0, 1].map(|axis| tip[axis] - back[axis]);
            let way = if x.abs() > y.abs() { [x.signum(), 0] } else { [0, y.signum()] };
            Some(([0, 1].map(|axis| (tip[axis] + back[axis]) / 2), way))
        }
        (CosmeticForm::Text, _) if sign.style.angle % 90 == 0 => {
            let signs = [">›＞〉", "v∨˅⌄V﹀", "<‹＜〈", "^∧˄⌃Λ︿"];
            let quarter = signs.iter().position(|own| own.chars().any(|c| sign.label == c.to_string()))?;
            Some((
                sign.centre(),
                [[1, 0], [0, 1], [-1, 0], [0, -1]][(quarter + sign.style.angle as usize / 90) % 4],
            ))
        }
        _ => None,
    }
}

pub(super) fn letters_and_signs(scene: &Scene) -> Vec<Reading> {
    let reading = |kind: &'static Kind, things: &str, marks: Vec<(Item, Spot, Vec<usize>)>| {
        let color = marks.first().map_or(Color::BLACK, |((_, mark), ..)| mark.style.color);
        let rules = marks.iter().map(|(.., cells)| Rule::new(kind, Vec::new(), cells.clone(), 0)).collect();
        let own = marks.iter().map(|&((index, _), ..)| index).collect();
        let attached = marks.iter().flat_map(|&(_, spot, _)| scene.patches_at(spot)).collect();
        Reading { attached, ..Reading::new(things.to_owned(), rules, scene.prose.support(kind, color), own) }
            .in_color(color)
    };
    let mut readings = Vec::new();
    for kind in [&X, &V] {
        let letters =
            scene.free(CosmeticForm::Text).filter(|(_, text)| text.label.eq_ignore_ascii_case(kind.key()));
        let marks = letters.map(|item @ (_, text)| (item, text.centre(), scene.cells_around(text.centre())));
        for alike in grouped(marks.filter(|(.., cells)| cells.len() == 2), |((_, text), ..)| text.style.color)
        {
            readings.push(reading(kind, &format!("the letters {}", kind.noun()), alike));
        }
    }
    let signs = scene.free(CosmeticForm::Text).chain(scene.free(CosmeticForm::Line)).filter_map(|item| {
        let (spot, way) = heading_of_sign(item.1)?;
        Some((item, spot, scene.cells_across(spot, way)?))
    });
    // A V is a sign only among other signs, or if the prose has no V.
    let has_letter_v = scene.prose.explains(&V) || !scene.prose.explains(&GREATER);
    let signs = signs.filter(|((_, sign), ..)| !(has_letter_v && sign.label == "V"));
    readings.push(reading(&GREATER, "the signs between cells", signs.collect()));
    readings
}

pub(super) fn quads(scene: &Scene) -> Vec<Reading> {
    let circles = scene.free(CosmeticForm::Circle).filter(|(_, circle)| {
        circle.measures(40..=100)
            && circle.style.has_stroke()
            && scene.cells_around(circle.centre()).len() == 4
    });
    let mut readings = Vec::new();
    for alike in grouped(circles, |(_, circle)| (circle.style.color, circle.style.fill)) {
        let (mut rules, mut own, mut has_other_signs) = (Vec::new(), Vec::new(), !alike[0].1.is_hollow());
        for &(index, circle) in &alike {
            let [x, y] = snapped(circle.centre());
            let texts = Vec::from_iter(scene.texts_near([x, y]));
            let signs = || texts.iter().flat_map(|(_, text)| text.label.chars());
            let digits: Vec<_> = signs().filter_map(|sign| Some(sign.to_digit(10)? as i32)).collect();
            has_other_signs |=
                signs().any(|sign| !sign.is_ascii_digit() && !sign.is_whitespace() && sign != ',');
            if !digits.is_empty() && scene.geometry.digits.highest() <= 9 {
                rules.push(Rule::new(&QUAD, digits, scene.cells_around([x, y]), 0));
                own.extend(indices(&texts).into_iter().chain([index]).chain(scene.patches_at([x, y])));
            }
        }
        let color = alike[0].1.style.color;
        // The prose may call a black ring white.
        let support =
            scene.prose.support(&QUAD, color).max(scene.prose.support(&QUAD, alike[0].1.style.fill));
        let reading = Reading::new("the circles on corners".to_owned(), rules, support, own).in_color(color);
        readings.push(if has_other_signs { reading.shown_by_its_drawings() } else { reading });
    }
    readings
}
