//! Every rule can be seen, however they crowd each other.

use model::rules::{CELL, Figure, Ink, Outline, Rules};
use model::{Grid, Symbols};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use syntax::Sheet;
use testing::random_rules::crowded;
use testing::{rules_of, seeded, unlimited, variant};
use tiny_skia::Pixmap;

use crate::font::Font;
use crate::page::Page;
use crate::painting::paint;
use crate::png::{PIXELS_PER_POINT, draw};
use crate::puzzle::Drawing;

/// The side of the smallest square that counts as seen, in hundredths of a cell.
const SMALLEST_PATCH: usize = 7;
/// In red, green or blue.
const LEAST_CONTRAST: u8 = 16;

fn drawing_of(rules: &Rules) -> Drawing {
    Drawing::new(Sheet::bare(&Grid::blank(rules.clone())), &Symbols::native(rules.shape.digits()))
}

/// With a pixel for each hundredth of a cell.
fn pixels(drawing: &Drawing) -> Pixmap {
    let length = (drawing.size as i32 * CELL + 2 * drawing.margin) as u32;
    let (mut pixels, side) = (Pixmap::new(length, length).unwrap(), length as f32 / PIXELS_PER_POINT);
    draw(&mut pixels, &Page { size: [side; 2], marks: paint(drawing, [0.0; 2], side) }, &unlimited());
    pixels
}

/// The rules whose figures could be wiped out without a visible change. Figures that two rules share go for either,
/// and the paper that parts figures stays.
fn hidden_rules(rules: &Rules) -> Vec<String> {
    let mut drawing = drawing_of(rules);
    let (all, whole) = (drawing.figures.clone(), pixels(&drawing));
    let look = |figure: &Figure| Figure { rule: None, ..figure.clone() };
    let has_ink =
        |figure: &&Figure| [figure.fill, figure.stroke].iter().flatten().any(|&ink| ink != Ink::Paper);
    let mut hidden = Vec::new();
    for (index, rule) in rules.in_order().enumerate() {
        let own: Vec<_> = all.iter().filter(|it| it.rule == Some(index)).filter(has_ink).map(look).collect();
        drawing.figures = all.iter().filter(|figure| !own.contains(&look(figure))).cloned().collect();
        let without = pixels(&drawing);
        let pairs = whole.data().chunks(4).zip(without.data().chunks(4));
        let changed = pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) >= LEAST_CONTRAST));
        let is_drawn = !rules.sketch([rule].into_iter()).figures.is_empty();
        if is_drawn && changed.count() < SMALLEST_PATCH.pow(2) {
            hidden.push(format!("{rule:?}"));
        }
    }
    hidden
}

/// By the font's own measures.
fn overlapping_texts(rules: &Rules) -> Vec<[String; 2]> {
    let of_text = |figure: Figure| {
        let Outline::Text { at, size, text, .. } = figure.outline else { return None };
        let half =
            [Font::Regular.width(&text), Font::Regular.digit_height()].map(|it| it * size as f32 / 2.0);
        Some((at, half, text))
    };
    let (texts, mut pairs) =
        (Vec::from_iter(drawing_of(rules).figures.into_iter().filter_map(of_text)), Vec::new());
    for (index, own @ (at, half, text)) in texts.iter().enumerate() {
        for (other_at, other_half, other_text) in texts[..index].iter().filter(|&other| other != own) {
            if (0..2)
                .all(|axis| ((at[axis] - other_at[axis]).abs() as f32) < half[axis] + other_half[axis] - 1.0)
            {
                pairs.push([text.clone(), other_text.clone()]);
            }
        }
    }
    pairs
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_rule_shows_on_a_crowded_grid(seed in any::<u64>()) {
        let rules = crowded(&variant(4, ""), 30, &mut ChaCha8Rng::seed_from_u64(seed));
        prop_assert_eq!(hidden_rules(&rules), [""; 0], "{:?}", Grid::blank(rules));
        prop_assert_eq!(overlapping_texts(&rules), [[""; 2]; 0], "{:?}", Grid::blank(rules));
    }
}

#[test]
fn rules_in_just_the_same_place_all_show() {
    for headers in [
        "extra-region: r1c1-3 r2c1\n# thermo: r1c1-2\n# odd: r1c3\n# even: r2c1",
        "thermo: r1c1-3; r1c1-2\n# odd: r1c1-2\n# even: r1c1\n# palindrome: r1c1-3",
        "cage: 3 r1c1-2; 4 r1c1 r2c1; r1c1-2\n# sum: 3 r1c1-2\n# quad: 1 r1c1; 2 3 r1c1",
        "sandwich: 5 c2\n# x-sum: 3 c2\n# skyscraper: 2 c2\n# little-killer: 6 r1c3 r2c4; 9 r1c1 r2c2 r3c3 r4c4",
        "white-dot: r1c1-2\n# black-dot: r1c1-2\n# v: r1c1-2\n# greater: r1c1-2\n# maximum: r1c1",
        "clone: r1c1 = r1c2; r1c1 = r3c3\n# row-index: r1c1\n# column-index: r1c1\n# only: 1 2 r1c1; 2 3 r1c1",
        "renban: r1c1-3; r1c1-2\n# whisper: r1c1-3\n# between: r1c1-3\n# double-arrow: r1c1-3",
        "arrow: r1c1 > r1c2-4; r1c2 > r1c3-4; r2c1-2 > r3c1; r2c1-3 > r3c1\n# odd: r2c1",
    ] {
        let rules = rules_of(4, &format!("# {headers}"));
        assert!(rules.variant_rules.len() > headers.matches('#').count(), "{headers}");
        assert_eq!((hidden_rules(&rules), overlapping_texts(&rules)), (vec![], vec![]), "{headers}");
    }
}

#[test]
fn a_sum_goes_to_a_cell_that_only_its_cage_has() {
    let figures = drawing_of(&rules_of(4, "# cage: 3 r1c1-2; 4 r1c1 r2c1")).figures;
    let cell_of_sum = |figure: Figure| match figure.outline {
        Outline::Text { at, text, .. } => Some((text, at.map(|at| at / CELL))),
        _ => None,
    };
    let sums: Vec<_> = figures.into_iter().filter_map(cell_of_sum).collect();
    assert_eq!(sums, [("3".to_owned(), [1, 0]), ("4".to_owned(), [0, 1])]);
}

#[test]
fn thermometers_that_branch_from_one_bulb_are_drawn_as_each_is_alone() {
    let rules = rules_of(4, "# thermo: r1c1-3; r1c1-2 r2c2");
    let together = rules.sketch(rules.in_order()).figures;
    for (index, rule) in rules.in_order().enumerate() {
        let own = together
            .iter()
            .filter(|it| it.rule == Some(index))
            .map(|it| Figure { rule: Some(0), ..it.clone() });
        assert_eq!(own.collect::<Vec<_>>(), rules.sketch([rule].into_iter()).figures);
    }
}

#[test]
fn the_legend_has_the_cells_of_a_cage_in_pieces_or_with_a_cell_twice() {
    let legend = rules_of(4, "# cage: 3 r1c1-2; 4 r2c1 r3c2\n# sum: 5 r4c3 r4c3 r4c4")
        .legend(|rule| Some(rule.description(model::DigitRange::from_one(4))));
    assert_eq!(
        legend[2..],
        ["These cells are one cage: r2c1, r3c2.", "These cells are one sum: r4c3, r4c3, r4c4."]
    );
}
