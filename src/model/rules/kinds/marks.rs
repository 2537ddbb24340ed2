//! Marks on cells, and on the corner between four.

use super::prelude::*;

pub static ODD: Kind = Kind {
    key: "odd",
    noun: "odd cell",
    description: "A grey circle holds an odd digit.",
    cells: Cells::Set,
    check: |rule, inspection| check_within(rule, of_parity(inspection.geometry, 1), "odd", inspection),
    constraints: |rule, geometry| within(rule, of_parity(geometry, 1)),
    draw: |rule, sketch| {
        for &cell in &rule.cells {
            sketch.shape(cell, Figure::filled(circle(34), Ink::Grey), "oo", Ink::Grey);
        }
    },
    fpuzzles_form: FPuzzlesForm::Each("odd"),
    ..Kind::BASE
};

pub static EVEN: Kind = Kind {
    key: "even",
    noun: "even cell",
    description: "A grey square holds an even digit.",
    check: |rule, inspection| check_within(rule, of_parity(inspection.geometry, 0), "even", inspection),
    constraints: |rule, geometry| within(rule, of_parity(geometry, 0)),
    draw: |rule, sketch| {
        for &cell in &rule.cells {
            sketch.shape(cell, Figure::filled(square(33), Ink::Grey), "ee", Ink::Grey);
        }
    },
    fpuzzles_form: FPuzzlesForm::Each("even"),
    definition: None,
    ..ODD
};

fn of_parity(geometry: &Geometry, remainder: i32) -> Digits {
    geometry.digits.values_where(|digit| digit % 2 == remainder)
}

pub static ONLY: Kind = Kind {
    key: "only",
    noun: "list of candidates",
    description: "A cell with small digits along its foot holds one of those.",
    numbers: Numbers::Digits,
    cells: Cells::Set,
    check: |rule, inspection| {
        check_within(
            rule,
            values_of(rule, inspection.geometry),
            &format!("one of {}", spelt(rule, " ")),
            inspection,
        )
    },
    constraints: |rule, geometry| within(rule, values_of(rule, geometry)),
    draw: |rule, sketch| {
        let text = spelt(rule, if sketch.geometry.digits.highest() > 9 { " " } else { "" });
        for &cell in &rule.cells {
            sketch.footnote(cell, &text);
            sketch.flank(cell, "{}", Ink::Plain);
        }
    },
    fpuzzles_form: FPuzzlesForm::GivenMarks,
    ..Kind::BASE
};

fn values_of(rule: &Rule, geometry: &Geometry) -> Digits {
    geometry.digits.values_where(|digit| rule.numbers.contains(&digit))
}

fn spelt(rule: &Rule, between: &str) -> String {
    rule.numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(between)
}

fn within(rule: &Rule, digits: Digits) -> Vec<Constraint> {
    rule.cells.iter().map(|&cell| Constraint::Domain { cell, digits }).collect()
}

fn check_within(rule: &Rule, digits: Digits, wanted: &str, inspection: &mut Inspection) {
    for (cell, _) in inspection.filled(&rule.distinct_cells()) {
        if !digits.contains(inspection.values()[cell]) {
            inspection.report(&[cell], |it| format!("{} must be {wanted}", it.name(cell)));
        }
    }
}

pub static MINIMUM: Kind = Kind {
    key: "minimum",
    noun: "minimum",
    description: "A cell whose arrows point inwards is below each neighbour that they point from.",
    cells: Cells::Set,
    pairs: Some(Pairs {
        of: open_sides,
        test: |a, b, _, _| a < b,
        wording: "the minimum {a} must be below {b}",
    }),
    draw: |rule, sketch| draw_extreme(rule, sketch, -1, "▸◂"),
    fpuzzles_form: FPuzzlesForm::Each("minimum"),
    heeds_others: true,
    ..Kind::BASE
};

pub static MAXIMUM: Kind = Kind {
    key: "maximum",
    noun: "maximum",
    description: "A cell whose arrows point outwards is above each neighbour that they point to.",
    pairs: Some(Pairs {
        of: open_sides,
        test: |a, b, _, _| a > b,
        wording: "the maximum {a} must be above {b}",
    }),
    draw: |rule, sketch| draw_extreme(rule, sketch, 1, "◂▸"),
    fpuzzles_form: FPuzzlesForm::Each("maximum"),
    definition: None,
    ..MINIMUM
};

/// Each cell with each side neighbour that lacks the same mark.
fn open_sides(rule: &Rule, geometry: &Geometry) -> Vec<[usize; 2]> {
    let around = |cell: usize| {
        let mut sides: Vec<_> = geometry.beside(cell).map(|other| [cell, other]).collect();
        sides.sort_unstable();
        sides
    };
    let all = rule.distinct_cells().into_iter().flat_map(around);
    all.filter(|&[_, other]| !geometry.is_marked(rule.kind.key, [other; 2])).collect()
}

/// `outwards` is 1 for arrows that point out of the cell, and -1 for those that point in.
fn draw_extreme(rule: &Rule, sketch: &mut Sketch, outwards: i32, sides: &str) {
    rule.cells.iter().for_each(|&cell| sketch.shade(cell, Ink::Grey, sides));
    for [cell, other] in open_sides(rule, sketch.geometry) {
        let [y, x] = sketch.geometry.offset(cell, other).map(|step| step as i32);
        let arrow = arrowhead([x, y].map(|step| step * outwards * CELL), ORIGIN, 13);
        // It keeps to its side: in the middle, further along, or else further in.
        let places = [[100, 0], [100, 80], [100, -80], [60, 0], [60, 60], [60, -60]];
        let alignments = places.map(|[out, along]| [x * out + y * along, y * out + x * along]);
        sketch.note(cell, Figure::stroked(arrow, Ink::Plain, 3), alignments.into());
    }
}

pub static CLONE: Kind = Kind {
    key: "clone",
    noun: "clone",
    description: "Yellow cells with the same small letter hold the same digit.",
    cells: Cells::Parted('='),
    fault: |rule, _| {
        let (left, right) = (rule.parts().0.len(), rule.parts().1.len());
        (left != right)
            .then(|| (Blame::Whole, format!("the sides of this clone have {left} and {right} cells")))
    },
    pairs: Some(Pairs {
        of: twins,
        test: |a, b, _, _| a == b,
        wording: "{a} and {b} must be equal, as clones",
    }),
    draw: |rule, sketch| {
        for pair in twins(rule, sketch.geometry) {
            let letter = sketch.fresh_letter();
            for cell in pair {
                sketch.shade(cell, Ink::Yellow, &format!("={}", &letter[..1]));
                sketch.tag(cell, &letter);
            }
        }
    },
    fpuzzles_form: FPuzzlesForm::Clone("clone"),
    ignores_values: true,
    ..Kind::BASE
};

fn twins(rule: &Rule, _: &Geometry) -> Vec<[usize; 2]> {
    rule.parts().0.iter().zip(rule.parts().1).map(|(&a, &b)| [a, b]).collect()
}

pub static QUAD: Kind = Kind {
    key: "quad",
    noun: "quadruple",
    description: "The digits in a circle on a corner are all among the four cells around it.",
    numbers: Numbers::Digits,
    cells: Cells::Square,
    fault: |rule, geometry| {
        let has_triple = rule.numbers.windows(3).any(|three| three[0] == three[2]);
        let is_crowded = rule.numbers.len() > 4 || (has_triple && geometry.has_lines);
        is_crowded.then(|| (Blame::Numbers, "a 2x2 holds four digits, and none more than twice".to_owned()))
    },
    check: |rule, inspection| {
        let filled = inspection.filled(&rule.cells);
        let missing = filled.iter().fold(all_of(rule), |missing, &(_, value)| found(rule, missing, value));
        if missing.count_ones() as usize > rule.cells.len() - filled.len() {
            inspection.report(&rule.cells, |_| format!("this quadruple must hold {}", spelt(rule, " ")));
        }
    },
    constraints: |rule, geometry| {
        let next = |missing, _, value| Some(found(rule, missing, value));
        vec![Constraint::automaton(
            rule.cells.clone(),
            geometry.digits,
            vec![all_of(rule)],
            next,
            |missing| missing == 0,
        )]
    },
    draw: |rule, sketch| {
        let disc = Figure::stroked(circle(27), Ink::Plain, 2).on(Ink::Paper).raised();
        let rows =
            rule.numbers.chunks(2).map(|row| row.iter().map(i32::to_string).collect::<Vec<_>>().join(" "));
        let size = if rule.numbers.iter().any(|&digit| digit > 9) { 15 } else { 22 };
        let downs = if rule.numbers.len() > 2 { [-10, 10] } else { [0, 0] };
        let print =
            downs.into_iter().zip(rows).map(|(down, row)| Figure::text([0, down], size, row, Ink::Plain));
        sketch.pin(sketch.between(rule.cells[0], rule.cells[3]), [disc].into_iter().chain(print), "◎");
    },
    fpuzzles_form: FPuzzlesForm::Group("quadruple"),
    ..Kind::BASE
};

/// A bit for each of its digits.
fn all_of(rule: &Rule) -> u8 {
    (1 << rule.numbers.len()) - 1
}

fn found(rule: &Rule, missing: u8, value: i32) -> u8 {
    let place =
        (0..rule.numbers.len()).find(|&place| missing >> place & 1 == 1 && rule.numbers[place] == value);
    missing & !place.map_or(0, |place| 1 << place)
}
