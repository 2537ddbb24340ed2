//! The operations that a defined rule comes down to, and the bounds of their results.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Machine;
use crate::Digits;
use crate::rules::{Geometry, Rule};

/// The least and the greatest that a value can be.
pub(crate) type Bounds = [i64; 2];
pub(crate) const FALSE: Bounds = [0, 0];
pub(crate) const TRUE: Bounds = [1, 1];
const UNDECIDED: Bounds = [0, 1];

/// Each has a value for any operands. A truth is 0 or 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    Constant(i64),
    /// Any function of one cell, with a value for each digit.
    Lookup {
        cell: usize,
        table: Arc<[i64]>,
    },
    Sum {
        factors: Box<[i64]>,
        constant: i64,
    },
    Product,
    /// These two round down, and give 0 for a divisor of 0.
    Quotient,
    Remainder,
    Abs,
    /// The operand that would have this index if they were sorted.
    Ranked(usize),
    IsZero,
    IsPositive,
    All,
    Any,
    /// The second operand if the first is true, and else the third.
    Choice,
    Distinct,
    /// Whether the operands are one of the rows of a table, which has its rows one after another.
    Among(Arc<[i64]>),
    Accepts(Arc<Machine>),
    Obeys(Arc<EmbeddedRule>),
}

/// A rule of a kind that is written in Rust. Its operands are the digits of its `cells`.
pub(crate) struct EmbeddedRule {
    pub rule: Rule,
    pub cells: Vec<usize>,
    pub geometry: Arc<Geometry>,
}

impl PartialEq for EmbeddedRule {
    fn eq(&self, other: &Self) -> bool {
        self.rule == other.rule && self.geometry.has_layout_of(&other.geometry)
    }
}

impl Eq for EmbeddedRule {}

impl Hash for EmbeddedRule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rule.hash(state);
    }
}

impl std::fmt::Debug for EmbeddedRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.rule.fmt(f)
    }
}

/// Its operands are earlier nodes, by their indices.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub operation: Operation,
    pub operands: Box<[usize]>,
}

pub(crate) fn decided([low, high]: Bounds) -> Option<i64> {
    (low == high).then_some(low)
}

pub(crate) fn scaled([low, high]: Bounds, factor: i64) -> Bounds {
    let (a, b) = (low.saturating_mul(factor), high.saturating_mul(factor));
    [a.min(b), a.max(b)]
}

fn hull(all: impl IntoIterator<Item = Bounds>) -> Bounds {
    all.into_iter().fold([i64::MAX, i64::MIN], |[low, high], own| [low.min(own[0]), high.max(own[1])])
}

pub(crate) fn lookup_bounds(table: &[i64], digits: Digits) -> Bounds {
    hull(digits.iter().map(|digit| [table[usize::from(digit) - 1]; 2]))
}

fn floor_quotient(a: i64, b: i64) -> i64 {
    if b == 0 { 0 } else { a / b - i64::from(a % b != 0 && (a < 0) != (b < 0)) }
}

fn quotient(a: Bounds, [low, high]: Bounds) -> Bounds {
    let divisors = [low, -1, 0, 1, high].into_iter().filter(|divisor| (low..=high).contains(divisor));
    hull(divisors.flat_map(|divisor| a.map(|a| [floor_quotient(a, divisor); 2])))
}

fn remainder(a: Bounds, b: Bounds) -> Bounds {
    match decided(b).zip(decided(quotient(a, b))) {
        Some((0, _)) => [0, 0],
        Some((divisor, times)) => a.map(|a| a - divisor * times),
        None => [(b[0] + 1).min(0), (b[1] - 1).max(0)],
    }
}

fn truth(is_possible: bool, is_sure: bool) -> Bounds {
    [(is_possible && is_sure).into(), is_possible.into()]
}

impl Operation {
    /// Whether the order of its operands makes no difference.
    pub fn commutes(&self) -> bool {
        matches!(self, Self::Product | Self::Ranked(_) | Self::All | Self::Any | Self::Distinct)
    }

    /// They are exact once the operands are decided. A lookup has those of [`lookup_bounds`].
    #[inline]
    pub fn bounds(&self, operands: &[usize], bounds_of: impl Fn(usize) -> Bounds) -> Bounds {
        let all = || operands.iter().map(|&operand| bounds_of(operand));
        let at = |place: usize| bounds_of(operands[place]);
        let least = || all().fold([i64::MAX; 2], |[low, high], own| [low.min(own[0]), high.min(own[1])]);
        let greatest = || all().fold([i64::MIN; 2], |[low, high], own| [low.max(own[0]), high.max(own[1])]);
        match self {
            Self::Constant(value) => [*value; 2],
            Self::Lookup { table, .. } => lookup_bounds(table, Digits::up_to(table.len())),
            Self::Sum { factors, constant } => {
                all().zip(factors).fold([*constant; 2], |sum, (own, &factor)| {
                    let term = scaled(own, factor);
                    [sum[0].saturating_add(term[0]), sum[1].saturating_add(term[1])]
                })
            }
            Self::Product => all().fold([1, 1], |product, own| hull(own.map(|end| scaled(product, end)))),
            Self::Quotient => quotient(at(0), at(1)),
            Self::Remainder => remainder(at(0), at(1)),
            Self::Abs => {
                let [low, high] = at(0);
                [low.max(-high).max(0), high.max(-low)]
            }
            Self::All | Self::Ranked(0) => least(),
            Self::Any => greatest(),
            Self::Ranked(rank) if rank + 1 == operands.len() => greatest(),
            Self::Ranked(rank) => {
                [0, 1].map(|end| *Vec::from_iter(all().map(|own| own[end])).select_nth_unstable(*rank).1)
            }
            Self::IsZero => truth(at(0)[0] <= 0 && 0 <= at(0)[1], at(0) == [0, 0]),
            Self::IsPositive => at(0).map(|end| (end > 0).into()),
            Self::Choice => match at(0) {
                TRUE => at(1),
                FALSE => at(2),
                _ => hull([at(1), at(2)]),
            },
            Self::Distinct => {
                let mut known = Vec::from_iter(all().filter_map(decided));
                known.sort_unstable();
                truth(known.windows(2).all(|pair| pair[0] != pair[1]), known.len() == operands.len())
            }
            Self::Among(rows) => {
                let fits = |row: &[i64]| {
                    row.iter().zip(all()).all(|(value, [low, high])| (low..=high).contains(value))
                };
                truth(rows.chunks_exact(operands.len()).any(fits), all().all(|own| decided(own).is_some()))
            }
            Self::Accepts(machine) if machine.can_accept(all()) => {
                if all().all(|own| decided(own).is_some()) { TRUE } else { UNDECIDED }
            }
            Self::Accepts(_) => FALSE,
            Self::Obeys(embedded) => {
                let mut values = vec![0; embedded.geometry.shape.cell_count()];
                embedded.cells.iter().zip(all()).for_each(|(&cell, own)| {
                    values[cell] = decided(own)
                        .and_then(|digit| embedded.geometry.digits.value_of(digit as i32))
                        .unwrap_or(0)
                });
                truth(
                    embedded.rule.holds_in(&values, &embedded.geometry),
                    all().all(|own| decided(own).is_some()),
                )
            }
        }
    }
}
