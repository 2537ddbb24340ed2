//! Why a step holds, as data.

use model::Digits;

use super::Step;
use super::argument::Argument;
use super::candidates::{Candidate, Choice, Fact, Node};
use super::case_split::CaseSplit;
use super::rule_evidence::{Deduction, Premises};

/// A player can check so many templates by eye.
pub(crate) const MOST_TEMPLATES_LISTED: usize = 8;

/// Houses are indices into those of the rules.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// The one candidate of a cell, or its value's one place in a house, and the options that only a rule's peers take.
    Single(Choice, Vec<Sight>),
    /// A single that shows once the eliminations of another step are made.
    Direct {
        first: Box<Step>,
        house: usize,
    },
    /// In the bases, the value lies in the covers or in the fins. With one of each, it is an intersection.
    Fish {
        value: u8,
        bases: Vec<usize>,
        covers: Vec<usize>,
        cells: Vec<usize>,
        fins: Vec<usize>,
    },
    Subset {
        house: usize,
        set: Set,
        is_hidden: bool,
    },
    /// Strong links, each joined to the next by a weak one.
    Chain {
        links: Vec<Link>,
        is_loop: bool,
        /// The weak links, and the ways to its conclusions, that are a rule's.
        weak_links: Vec<WeakLink>,
    },
    /// Each pair is the two colours of one cluster of the value's places.
    Coloring {
        value: u8,
        clusters: Vec<[Vec<usize>; 2]>,
    },
    /// Unless one of the `escapes` is true, the puzzle has two solutions or none.
    Deadly {
        pattern: Set,
        escapes: Vec<Candidate>,
        escape_use: EscapeUse,
    },
    SueDeCoq {
        crossing: Set,
        line: (usize, Set),
        boxed: (usize, Set),
    },
    /// Each value of the stem takes a value from a set, which then needs the value that is eliminated.
    Blossom {
        stem: usize,
        petals: Vec<(u8, Set)>,
    },
    /// Every other way to fill the cells leaves one of the excluders empty.
    Exclusion {
        cells: Vec<usize>,
        excluders: Vec<usize>,
    },
    /// The `count` ways to place a value in the whole grid use only `cells`. They are `listed` if they are few.
    Template {
        value: u8,
        /// Cells that the templates of other values need.
        taken: Vec<Candidate>,
        count: usize,
        listed: Vec<Vec<usize>>,
        cells: Vec<usize>,
    },
    /// The cells can get their digits only from these values of these houses, which are just enough.
    Sectors {
        cells: Vec<usize>,
        sectors: Vec<(usize, Digits)>,
    },
    Rule(Box<Deduction>),
    /// Simple steps from rules of one kind, or one intersection for several values, taken in order and told as one.
    Routine(Vec<Step>),
    Argument(Box<Argument>),
    CaseSplit(Box<CaseSplit>),
    /// Each option rules out the conclusions, as a peer or by one of the weak links.
    Cases {
        choice: Choice,
        options: Vec<Candidate>,
        weak_links: Vec<WeakLink>,
    },
    /// Cells that see each other, with their candidates, which are as many.
    Clique(Vec<(usize, Digits)>),
    /// Without a choice, one branch ends in a contradiction, or two begin with opposite facts.
    Forcing {
        choice: Option<Choice>,
        branches: Vec<Vec<Inference>>,
    },
}

/// A filled cell that rules out a candidate by a rule, such as a knight's move, where no house does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub filled: usize,
    pub candidate: Candidate,
    pub rule: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub cells: Vec<usize>,
    pub values: Digits,
}

/// If `from` is false, `to` is true.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    pub within: Within,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Within {
    House(usize),
    /// Cells with one value more than their number; perhaps one cell with two.
    Cells(Set),
}

/// Two candidates that a rule keeps from both being true.
#[derive(Clone, Debug, PartialEq)]
pub struct WeakLink {
    pub ends: [Candidate; 2],
    pub premises: Premises,
}

/// How a deadly pattern's escapes are put to use.
#[derive(Clone, Debug, PartialEq)]
pub enum EscapeUse {
    /// The conclusions hold whichever escape is true.
    Escapes,
    /// The escapes act as one cell of a subset with these others.
    Subset { house: usize, set: Set },
    /// The value has no place in these houses outside the pattern.
    Confined { value: u8, houses: Vec<usize> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    pub fact: Fact,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Assumed,
    Sees(Candidate),
    LastOf(Choice),
    Pattern(Box<Step>),
}
