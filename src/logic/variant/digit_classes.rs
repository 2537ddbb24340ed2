//! The classes that solvers sort digits into.

use model::rules::kinds::third;
use model::{DigitRange, Digits};

use crate::step::argument::DigitClass;

/// Low and high as on a whisper, and odd and even.
pub(super) fn halves(digits: DigitRange) -> [DigitClass; 2] {
    let low = Digits::up_to(digits.count() / 2);
    [
        DigitClass { values: low, name: Some("low") },
        DigitClass { values: digits.values_where(|digit| digit % 2 == 1), name: Some("odd") },
    ]
}

/// Those that rules carry from cell to cell: the halves, thirds, residues, and the chains of a black dot.
pub(super) fn carried_classes(digits: DigitRange) -> Vec<DigitClass> {
    let thirds = (0..3).map(|own| digits.values_where(|digit| third(digit, digits) == own));
    let residues = (0..3).map(|own| digits.values_where(|digit| digit % 3 == own));
    let odd_part = |digit: i32| digit.checked_shr(digit.trailing_zeros()).unwrap_or(0);
    let chains = [1, 3].map(|own| digits.values_where(|digit| odd_part(digit) == own));
    let high = digits.all_values() - Digits::up_to(digits.count().div_ceil(2));
    let named = halves(digits).into_iter().chain([DigitClass { values: high, name: Some("high") }]);
    with_further(named.collect(), thirds.chain(residues).chain(chains), digits)
}

/// The same, with each digit alone and each run from an end.
pub(super) fn counted_classes(digits: DigitRange) -> Vec<DigitClass> {
    let (all, count) = (digits.all_values(), digits.count());
    let run = |length| if 2 * length <= count { Digits::up_to(length) } else { all - Digits::up_to(length) };
    let singles = all.iter().map(|value| DigitClass { values: Digits::only(value), name: None });
    let first = singles.chain(carried_classes(digits)).collect();
    with_further(first, (2..count - 1).map(run), digits)
}

fn with_further(
    mut classes: Vec<DigitClass>,
    further: impl Iterator<Item = Digits>,
    digits: DigitRange,
) -> Vec<DigitClass> {
    for values in further.filter(|values| values.has_several()) {
        let is_same = |own: &DigitClass| own.values == values || own.values == digits.all_values() - values;
        if !classes.iter().any(is_same) {
            classes.push(DigitClass { values, name: None });
        }
    }
    classes
}
