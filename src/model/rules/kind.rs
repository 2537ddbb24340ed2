//! A kind of rule, as a table of all that differs between one kind and another.

use std::sync::Arc;

use super::fpuzzles_form::FPuzzlesForm;
use super::geometry::Geometry;
use super::inspection::Inspection;
use super::pairs::Pairs;
use super::rule::Rule;
use super::sketch::Sketch;
use super::topology::Topology;
use crate::DigitRange;
use crate::constraints::Constraint;
use crate::language::{Definition, Motif};
use crate::phrases::listed;

/// Far more than any sum, and small enough that no arithmetic overflows.
pub const LARGEST_NUMBER: i32 = 99_999;

/// The numbers that come first in a rule's notation.
#[derive(Clone, Copy)]
pub enum Numbers {
    None,
    /// With what it is, such as `sum`.
    One(&'static str),
    Optional(&'static str),
    /// One or more.
    Digits,
    /// Those of a definition that takes more than one. They keep their order.
    Several,
}

/// The cells that follow them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    /// None: the rule is a word of the `variant` header.
    Everywhere,
    /// In no order. One that is listed twice counts twice in a sum.
    Set,
    /// In order, and at least so many.
    Path(usize),
    /// Two that share a side.
    Domino,
    /// Two lists, with this sign between them. A defined kind may have any number.
    Parted(char),
    /// The top left of a 2x2. The rule has all four.
    Square,
    /// A row or a column, and a side. The rule has its cells from that side.
    Outside,
    /// Those with one label in a map.
    Map,
}

/// The part of a rule's notation that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Numbers,
    Whole,
}

pub(super) type Fault = Option<(Blame, String)>;

/// A phrase, and what is said in its place.
pub(super) type Rewording = Option<(&'static str, String)>;

/// Where each cell goes.
pub(super) type Image<'a> = &'a dyn Fn(usize) -> usize;

/// What a sentence calls some cells, and the cells.
pub type NamedCells = (String, Vec<usize>);

pub struct Kind {
    /// Of its header, or its word in the `variant` header.
    pub(super) key: &'static str,
    pub(super) noun: &'static str,
    /// The rule in words, with `{}` for its number and `{digits}` for the run of digits.
    pub(super) description: &'static str,
    /// A phrase of the description that a puzzle with just these rules of the kind can put more exactly, and how.
    pub(super) exact_phrase: fn(&[Rule], &Topology) -> Rewording,
    pub numbers: Numbers,
    pub cells: Cells,
    /// The number that goes without saying, for so many digits.
    pub(super) usual: fn(i32) -> i32,
    /// Why no grid with that geometry can have such a rule.
    pub(super) fault: fn(&Rule, &Geometry) -> Fault,
    /// The cells that it keeps from repeating a value.
    pub(super) groups: fn(&Rule, &Geometry) -> Vec<NamedCells>,
    pub(super) pairs: Option<Pairs>,
    /// The plain check and the pruning of all that its groups and pairs do not say.
    pub(super) check: fn(&Rule, &mut Inspection),
    pub(super) constraints: fn(&Rule, &Geometry) -> Vec<Constraint>,
    /// The least by which each cell is above the one before, if that is all that it asks.
    pub rise: Option<u8>,
    /// The cells that `check` reads.
    pub(super) reach: fn(&Rule, &Geometry) -> Vec<usize>,
    pub(super) draw: fn(&Rule, &mut Sketch),
    /// What marks its line where there are other plain lines.
    pub(super) letter: Option<char>,
    pub fpuzzles_form: FPuzzlesForm,
    /// Set if f-puzzles has it only from a user script, so that other sites show just the drawings with this tag.
    pub script_tag: Option<&'static str>,
    /// Whether it goes by the other rules on its cells.
    pub heeds_others: bool,
    /// Whether, if it has no number, it only asks which values are equal.
    pub(super) ignores_values: bool,
    /// Whether a rule still says the same, now that every cell has moved to its image.
    pub(super) survives: fn(&Rule, &Geometry, Image) -> bool,
    /// Set if it is written in the language.
    pub definition: Option<Arc<Definition>>,
    /// Whether it is one of the standard library's. Their keys make a header only where that cannot be a remark.
    pub is_in_library: bool,
}

impl Kind {
    pub(super) const BASE: Self = Self {
        key: "",
        noun: "",
        description: "",
        exact_phrase: |_, _| None,
        numbers: Numbers::None,
        cells: Cells::Path(2),
        usual: |size| size,
        fault: |_, _| None,
        groups: |_, _| Vec::new(),
        pairs: None,
        check: |_, _| {},
        constraints: |_, _| Vec::new(),
        rise: None,
        reach: |rule, _| rule.cells.clone(),
        draw: |_, _| {},
        letter: None,
        fpuzzles_form: FPuzzlesForm::Lacking,
        script_tag: None,
        heeds_others: false,
        ignores_values: false,
        survives: |_, _, _| true,
        definition: None,
        is_in_library: false,
    };

    pub fn key(&self) -> &str {
        self.definition.as_ref().map_or(self.key, |definition| &definition.key)
    }

    pub fn noun(&self) -> &str {
        self.definition.as_ref().map_or(self.noun, |definition| &definition.noun)
    }

    /// The definition, if it is its puzzle's own.
    pub fn own_definition(&self) -> Option<&Definition> {
        self.definition.as_deref().filter(|definition| definition.is_own)
    }

    /// Whether it is a `require`, which like a word of the `variant` header has no cells.
    pub fn is_requirement(&self) -> bool {
        self.own_definition().is_some_and(Definition::is_requirement)
    }

    /// How it is drawn, if a definition says so.
    pub fn motif(&self) -> Option<Motif> {
        Some(self.definition.as_ref()?.look?.motif)
    }

    /// Whether its clue is beside the grid, and points along a diagonal.
    pub fn is_on_a_diagonal(&self) -> bool {
        matches!(self.fpuzzles_form, FPuzzlesForm::Diagonal(_)) || self.motif() == Some(Motif::Diagonal)
    }

    pub fn has_bulb_and_shaft(&self) -> bool {
        self.cells == Cells::Parted('>') && (self.definition.is_none() || self.motif() == Some(Motif::Arrow))
    }

    /// What its number is, or its numbers are, such as `sum`.
    pub fn number_name(&self) -> Option<String> {
        let parameters = self.definition.iter().flat_map(|it| &it.parameters).filter(|it| !it.is_list);
        match self.numbers {
            Numbers::None => None,
            _ if self.definition.is_some() => Some(listed(parameters.map(|it| it.name.clone()), "and")),
            Numbers::One(name) | Numbers::Optional(name) => Some(name.to_owned()),
            Numbers::Digits | Numbers::Several => Some("digits".to_owned()),
        }
    }

    /// Tells apart any two kinds.
    pub(super) fn identity(&self) -> (&str, u128) {
        (self.key(), self.definition.as_ref().map_or(0, |definition| definition.fingerprint()))
    }

    /// The rule in words, with the number that goes without saying.
    pub fn description(&self, digits: DigitRange) -> String {
        match &self.definition {
            Some(definition) => definition.description(&[]),
            None => self
                .description
                .replace("{}", &(self.usual)(digits.count() as i32).to_string())
                .replace("{digits}", &digits.to_string()),
        }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}
