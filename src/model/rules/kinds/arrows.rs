//! Lines whose parts have equal sums.

use super::prelude::*;

/// No arrow can sum to more.
const LONGEST_BULB: usize = 5;

pub static ARROW: Kind = Kind {
    key: "arrow",
    noun: "arrow",
    description: "Digits along an arrow sum to the number in its bulb.",
    exact_phrase: |all, _| all.iter().all(|arrow| arrow.split() == 1).then(|| ("number", "digit".to_owned())),
    cells: Cells::Parted('>'),
    fault: |rule, _| {
        (rule.split() > LONGEST_BULB)
            .then(|| (Blame::Whole, format!("a bulb has at most {LONGEST_BULB} cells")))
    },
    check: |rule, inspection| {
        inspection.expect_equal(&bulb_and_shaft(rule), |[(_, bulb), (_, shaft)]| {
            format!("this arrow sums to {shaft}, but its bulb is {bulb}")
        });
    },
    constraints: |rule, geometry| Constraint::equal_sums(&bulb_and_shaft(rule), geometry.digits),
    draw: |rule, sketch| draw_arrow_in(rule, sketch, Ink::Pencil),
    fpuzzles_form: FPuzzlesForm::Arrow("arrow"),
    // Players read a bulb from the left or the top.
    survives: |moved, _, _| moved.parts().0.is_sorted(),
    ..Kind::BASE
};

fn bulb_and_shaft(rule: &Rule) -> [Terms; 2] {
    let (bulb, shaft) = rule.parts();
    [(0..).zip(bulb.iter().rev()).map(|(place, &cell)| (cell, 10_i32.pow(place))).collect(), terms(shaft)]
}

pub(super) fn draw_arrow_in(rule: &Rule, sketch: &mut Sketch, ink: Ink) {
    let (bulb, shaft) = rule.parts();
    let way = [&[sketch.geometry.nearest(bulb, shaft[0])], shaft].concat();
    sketch.arrow(&way, ink);
    let [first, .., last] = *bulb else { return sketch.ring(bulb[0], ink) };
    sketch.pill(bulb, ink);
    if !bulb.is_sorted() && bulb.len() <= LONGEST_BULB {
        let [places, _] = bulb_and_shaft(rule);
        places.into_iter().for_each(|(cell, factor)| sketch.tag(cell, &format!("×{factor}")));
    }
    let is_level = sketch.geometry.offset(first, last)[0] == 0;
    for &cell in bulb {
        let has = |end: usize, sign| if !is_level || cell == end { sign } else { ' ' };
        sketch.flank(cell, &String::from_iter([has(first.min(last), '('), has(first.max(last), ')')]), ink);
    }
}

pub static DOUBLE_ARROW: Kind = Kind {
    key: "double-arrow",
    noun: "double arrow",
    description: "Digits along a pink line sum to the sum of the two circles at its ends.",
    cells: Cells::Path(3),
    check: |rule, inspection| {
        inspection.expect_equal(&ends_and_inside(rule), |[(_, ends), (_, inside)]| {
            format!("this double arrow sums to {inside}, but its ends to {ends}")
        });
    },
    constraints: |rule, geometry| Constraint::equal_sums(&ends_and_inside(rule), geometry.digits),
    draw: |rule, sketch| {
        sketch.badged_line(&rule.cells, Ink::Pink, 10);
        [rule.cells[0], rule.cells[rule.cells.len() - 1]]
            .into_iter()
            .for_each(|end| sketch.ring(end, Ink::Pink));
    },
    letter: Some('D'),
    fpuzzles_form: FPuzzlesForm::Lines("doublearrow"),
    script_tag: Some("Double Arrow"),
    ..Kind::BASE
};

fn ends_and_inside(rule: &Rule) -> [Terms; 2] {
    let last = rule.cells.len() - 1;
    [terms(&[rule.cells[0], rule.cells[last]]), terms(&rule.cells[1..last])]
}

pub static ZIPPER: Kind = Kind {
    key: "zipper",
    noun: "zipper",
    description: "On a red line, digits equally far from the middle all have one sum, which a middle cell holds.",
    exact_phrase: |all, _| {
        all.iter()
            .all(|line| line.cells.len() % 2 == 0)
            .then(|| (", which a middle cell holds", String::new()))
    },
    check: |rule, inspection| check_parts(rule, &teeth(rule), inspection),
    constraints: |rule, geometry| Constraint::equal_sums(&teeth(rule), geometry.digits),
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Red, BROAD),
    letter: Some('Z'),
    fpuzzles_form: FPuzzlesForm::Lines("zipperline"),
    script_tag: Some("Zipper Line"),
    ..Kind::BASE
};

fn teeth(rule: &Rule) -> Vec<Terms> {
    let (cells, half) = (&rule.cells, rule.cells.len() / 2);
    let pairs = cells.iter().zip(cells.iter().rev()).take(half).map(|(&a, &b)| terms(&[a, b]));
    pairs.chain((cells.len() % 2 == 1).then(|| terms(&[cells[half]]))).collect()
}

pub static REGION_SUM: Kind = Kind {
    key: "region-sum",
    noun: "region sum line",
    description: "A blue line has the same sum on each of its visits to a box.",
    exact_phrase: |_, rules| (!rules.shape.has_boxes()).then(|| ("box", "region".to_owned())),
    fault: needs_regions,
    check: |rule, inspection| check_parts(rule, &visits(rule, inspection.geometry), inspection),
    constraints: |rule, geometry| Constraint::equal_sums(&visits(rule, geometry), geometry.digits),
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Blue, BROAD),
    letter: Some('S'),
    fpuzzles_form: FPuzzlesForm::Lines("regionsumline"),
    script_tag: Some("Region Sum Line"),
    ..Kind::BASE
};

fn visits(rule: &Rule, geometry: &Geometry) -> Vec<Terms> {
    rule.cells.chunk_by(|&a, &b| geometry.region_of(a) == geometry.region_of(b)).map(terms).collect()
}

fn check_parts(rule: &Rule, parts: &[Terms], inspection: &mut Inspection) {
    let shape = &inspection.geometry.shape;
    inspection.expect_equal(parts, |parts| {
        let [first, second] = parts.map(|(cell, sum)| format!("{sum} at {}", shape.cell_name(cell)));
        format!("this {} sums to {first}, but to {second}", rule.kind.noun())
    });
}
