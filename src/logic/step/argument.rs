//! The evidence of a step that argues from many rules and houses at once.

use model::Digits;

use super::rule_evidence::{Origin, Premises};

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub premises: Premises,
    /// Those to look at.
    pub cells: Vec<usize>,
    pub form: ArgumentForm,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ArgumentForm {
    Tally(Tally),
    Classes(ClassCount),
    /// Cells that hold one digit. The conclusions go by their own candidates, and by where it can be in a house.
    EqualCells {
        joins: Vec<Join>,
        cells: Vec<usize>,
        places: Option<Places>,
    },
}

/// Digits that a solver thinks of together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DigitClass {
    pub values: Digits,
    /// An adjective, such as `odd`.
    pub name: Option<&'static str>,
}

impl DigitClass {
    pub fn opposite(self, all: Digits) -> Self {
        let name = match self.name {
            Some("odd") => Some("even"),
            Some("even") => Some("odd"),
            _ => None,
        };
        Self { values: all - self.values, name }
    }
}

/// What is added up over cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Sum,
    Count(DigitClass),
}

impl Measure {
    pub fn of(self, value: u8) -> i32 {
        match self {
            Self::Sum => value.into(),
            Self::Count(class) => class.values.contains(value).into(),
        }
    }
}

/// The same cells, added up in two ways. The terms that are taken a positive number of times come to no more than the
/// others can, and fall short of that by `spare`. So no term is further than that from its bound.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub measure: Measure,
    pub terms: Vec<TallyTerm>,
    pub spare: i32,
    /// Values that some cells cannot do without.
    pub needs: Vec<(Digits, Vec<usize>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TallyTerm {
    pub source: TermSource,
    pub factors: Vec<(usize, i32)>,
    pub times: i32,
    /// The least that it comes to if `times` is positive, and else the most.
    pub bound: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TermSource {
    House(usize),
    /// A sum that the rule with this index states.
    Equation(usize),
    /// The ways to fill a rule, or the pairs among three cells.
    Rules(Vec<Origin>),
    /// A cell of a sum whose digit is known.
    Known,
    /// Cells that see each other. In a sum, these values make their bound.
    Cells(Vec<u8>),
}

impl Tally {
    /// The houses that are added, and those that are taken away.
    pub fn houses(&self) -> [Vec<usize>; 2] {
        [true, false].map(|is_added| {
            let own = self.terms.iter().filter(|term| (term.times > 0) == is_added);
            own.filter_map(|term| if let TermSource::House(house) = term.source { Some(house) } else { None })
                .collect()
        })
    }
}

/// Rules tie cells into two sides: one has digits of the class, and the other has none. A house has room for only so
/// many of each.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassCount {
    pub class: DigitClass,
    pub house: usize,
    /// Each with its two sides, as far as they are in the house.
    pub colorings: Vec<[Vec<usize>; 2]>,
    /// The cells of the house that are known to be of the class.
    pub known: Vec<usize>,
    /// Whether the first side of the first coloring would be too many. If not, the house's other cells would be.
    pub is_overfull: bool,
}

/// Why a cell has the same digit as another.
#[derive(Clone, Debug, PartialEq)]
pub struct Join {
    pub cells: [usize; 2],
    pub reason: JoinReason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum JoinReason {
    Rule(Origin),
    /// The second is the only place in the house for the digit of the first.
    OnlyPlace(Places),
}

/// Where a digit can be in a house.
#[derive(Clone, Debug, PartialEq)]
pub struct Places {
    pub house: usize,
    pub cells: Vec<usize>,
    /// Cells that are no places only because each is equal to a second cell.
    pub barred: Vec<[usize; 2]>,
}
