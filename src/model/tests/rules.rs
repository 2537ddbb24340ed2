use std::collections::HashSet;

use model::Shape;
use model::rules::{HouseKind, Rules};
use testing::{rules_of, variant};

#[test]
fn rules_are_equal_however_they_were_written() {
    let same = ["diagonal", "DIAGONAL diagonal+", "diagonal- diagonal+"].map(|words| variant(9, words));
    assert_eq!(same.iter().collect::<HashSet<_>>().len(), 1);
    assert_eq!(same.each_ref().map(|rules| rules.name()), ["9x9 diagonal"; 3]);
    let different = [(9, ""), (9, "diagonal"), (9, "diagonal+"), (9, "diagonal-"), (4, "diagonal")];
    assert_eq!(HashSet::from(different.map(|(size, words)| variant(size, words))).len(), different.len());
}

#[test]
fn a_cage_is_a_group_and_a_diagonal_is_a_house() {
    let rules = rules_of(4, "# variant: diagonal-\n# cage: r1c1 r2c4");
    let houses =
        rules.houses_of(5).iter().map(|&house| (rules.houses[house].kind, &*rules.houses[house].name));
    assert_eq!(
        houses.collect::<Vec<_>>(),
        [
            (HouseKind::Row, "row 2"),
            (HouseKind::Column, "column 2"),
            (HouseKind::Box, "box 1"),
            (HouseKind::Extra, "the falling diagonal")
        ]
    );
    assert_eq!((rules.houses.len(), rules.groups.len()), (13, 1));
    assert_eq!(rules.peers(0), [1, 2, 3, 4, 5, 7, 8, 10, 12, 15]);
}

#[test]
fn every_shape_has_classic_rules_of_its_own() {
    let with_boxes =
        (2..=12).flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()));
    for shape in with_boxes {
        assert_eq!(Rules::classic(shape).shape, shape.into());
    }
}
