//! One rule of a puzzle, and the table of functions that its kind is.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::demand::Demand;
use super::inspection::Inspection;
use super::setting::Setting;
use super::sketch::Sketch;

/// Far more than any sum, and small enough that no arithmetic overflows.
pub(crate) const LARGEST_NUMBER: i32 = 99_999;

/// The numbers that come first in a rule's notation.
#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    None,
    /// With what it is, such as `sum`.
    One(&'static str),
    Optional(&'static str),
    /// One or more.
    Digits,
}

/// The cells that follow them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cells {
    /// None: the rule is a word of the `variant` header.
    Everywhere,
    /// In no order. One that is listed twice counts twice in a sum.
    Set,
    /// In order, and at least so many.
    Path(usize),
    /// Two that share a side.
    Domino,
    /// Two lists, with this sign between them.
    Parted(char),
    /// The top left of a 2x2. The rule has all four.
    Square,
    /// A row or a column, and a side. The rule has its cells from that side.
    Outside,
    /// Those with one label in a map.
    Map,
}

/// How f-puzzles holds a kind, and under which key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exchange {
    Flag(&'static str),
    /// A word in its list `negative`.
    Negative(&'static str),
    /// With `cells`, and the numbers as `value` or `values`.
    Group(&'static str),
    /// The same with this `value`.
    Letter(&'static str, &'static str),
    /// An entry for each `cell`.
    Each(&'static str),
    /// With a `cell` beside the grid.
    Outside(&'static str),
    Diagonal(&'static str),
    Lines(&'static str),
    Arrow(&'static str),
    Clone(&'static str),
    /// In the cells of its `grid`.
    Regions,
    GivenMarks,
    /// Other programs get it as extra regions.
    Groups,
    /// It can only be drawn and described.
    Lacking,
}

impl Exchange {
    /// That of its list of entries.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Group(key)
            | Self::Letter(key, _)
            | Self::Each(key)
            | Self::Outside(key)
            | Self::Diagonal(key)
            | Self::Lines(key)
            | Self::Arrow(key)
            | Self::Clone(key) => Some(key),
            _ => None,
        }
    }
}

/// The part of a rule's notation that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    Numbers,
    Whole,
}

pub(super) type Fault = Option<(Blame, String)>;

/// Where each cell goes.
pub(super) type Image<'a> = &'a dyn Fn(usize) -> usize;

/// What a sentence calls some cells, and the cells.
pub(crate) type NamedCells = (String, Vec<usize>);

/// A rule that is one test on several pairs of cells. That is both its plain check and its pruning.
#[derive(Clone, Copy)]
pub(super) struct Pairs {
    pub of: fn(&Rule, &Setting) -> Vec<[usize; 2]>,
    /// Of the two values, and the rule's number.
    pub test: fn(i32, i32, i32) -> bool,
    /// With `{a}` and `{b}` for the cells, and `{}` for the number.
    pub wording: &'static str,
}

pub(crate) struct Kind {
    /// Of its header, or its word in the `variant` header.
    pub key: &'static str,
    pub noun: &'static str,
    /// The rule in words, with `{}` for its number.
    pub(super) law: &'static str,
    pub numbers: Numbers,
    pub cells: Cells,
    /// The number that goes without saying, for a size.
    pub(super) usual: fn(i32) -> i32,
    /// Why no grid of that setting can have such a rule.
    pub(super) fault: fn(&Rule, &Setting) -> Fault,
    /// The cells that it keeps from repeating a value.
    pub(super) groups: fn(&Rule, &Setting) -> Vec<NamedCells>,
    pub(super) pairs: Option<Pairs>,
    /// The plain check and the pruning of all that its groups and pairs do not say.
    pub(super) check: fn(&Rule, &mut Inspection),
    pub(super) demands: fn(&Rule, &Setting) -> Vec<Demand>,
    /// The least by which each cell is above the one before, if that is all that it asks.
    pub rise: Option<u8>,
    /// The cells that `check` reads.
    pub(super) reach: fn(&Rule, &Setting) -> Vec<usize>,
    pub(super) draw: fn(&Rule, &mut Sketch),
    /// What marks its line where there are other plain lines.
    pub(super) letter: Option<char>,
    pub exchange: Exchange,
    /// Set if f-puzzles has it only from a user script, so that other sites show just the drawings with this tag.
    pub script_tag: Option<&'static str>,
    /// Whether it goes by the other rules on its cells.
    pub heeds_others: bool,
    /// Whether, if it has no number, it only asks which values are equal.
    pub(super) ignores_values: bool,
    /// Whether a rule still says the same, now that every cell has moved to its image.
    pub(super) survives: fn(&Rule, &Setting, Image) -> bool,
}

impl Kind {
    pub(super) const BASE: Self = Self {
        key: "",
        noun: "",
        law: "",
        numbers: Numbers::None,
        cells: Cells::Path(2),
        usual: |size| size,
        fault: |_, _| None,
        groups: |_, _| Vec::new(),
        pairs: None,
        check: |_, _| {},
        demands: |_, _| Vec::new(),
        rise: None,
        reach: |rule, _| rule.cells.clone(),
        draw: |_, _| {},
        letter: None,
        exchange: Exchange::Lacking,
        script_tag: None,
        heeds_others: false,
        ignores_values: false,
        survives: |_, _, _| true,
    };

    /// The rule in words, with the number that goes without saying.
    pub fn law(&self, size: usize) -> String {
        self.law.replace("{}", &(self.usual)(size as i32).to_string())
    }
}

/// Keys are unique.
impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

#[derive(Clone)]
pub(crate) struct Rule {
    pub kind: &'static Kind,
    pub numbers: Vec<i32>,
    pub cells: Vec<usize>,
    /// How many of the cells come before the sign, if they are [parted](Cells::Parted).
    pub split: usize,
}

impl Rule {
    /// Puts in order what has no order of its own, so that equal rules compare equal.
    pub fn new(kind: &'static Kind, mut numbers: Vec<i32>, mut cells: Vec<usize>, split: usize) -> Self {
        if matches!(kind.cells, Cells::Set | Cells::Square | Cells::Map) {
            cells.sort_unstable();
        }
        numbers.sort_unstable();
        Self { kind, numbers, cells, split }
    }

    pub fn everywhere(kind: &'static Kind) -> Self {
        Self::new(kind, Vec::new(), Vec::new(), 0)
    }

    /// The one that is written, or else the usual one.
    pub fn number(&self, size: usize) -> i32 {
        self.numbers.first().copied().unwrap_or_else(|| (self.kind.usual)(size as i32))
    }

    pub fn parts(&self) -> (&[usize], &[usize]) {
        self.cells.split_at(self.split)
    }

    /// Each cell once, in reading order.
    pub fn distinct_cells(&self) -> Vec<usize> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn law(&self, size: usize) -> String {
        self.kind.law.replace("{}", &self.number(size).to_string())
    }

    pub fn fault(&self, setting: &Setting) -> Fault {
        self.fault_of_form(setting).or_else(|| (self.kind.fault)(self, setting))
    }

    fn fault_of_form(&self, setting: &Setting) -> Fault {
        let (noun, size, count) = (self.kind.noun, setting.size as i32, self.cells.len());
        let stranger = self.numbers.iter().find(|digit| !(1..=size).contains(digit));
        if let (Numbers::Digits, Some(stranger)) = (self.kind.numbers, stranger) {
            return Some((
                Blame::Numbers,
                format!("{stranger} is not a digit of this grid, which has 1 to {size}"),
            ));
        }
        let touch = |a, b| matches!(setting.offset(a, b).map(isize::abs), [0, 1] | [1, 0]);
        let cause = match self.kind.cells {
            Cells::Set if count == 0 => format!("this {noun} has no cells"),
            Cells::Path(fewest) if count < fewest => format!("this {noun} needs at least {fewest} cells"),
            Cells::Domino if count != 2 || !touch(self.cells[0], self.cells[1]) => {
                format!("this {noun} needs two cells that share a side")
            }
            Cells::Parted(sign) if self.split == 0 || self.split == count => {
                format!("this {noun} needs cells on both sides of a '{sign}'")
            }
            Cells::Square if count != 4 || setting.step(self.cells[0], [1, 1]) != Some(self.cells[3]) => {
                format!("the 2x2 of this {noun} leaves the grid; name its top left cell")
            }
            _ => return None,
        };
        Some((Blame::Whole, cause))
    }

    /// Whether it only asks which values are equal, so that they can be relabelled.
    pub fn ignores_values(&self) -> bool {
        self.kind.ignores_values && self.numbers.is_empty()
    }

    pub(super) fn only_forbids_repeats(&self) -> bool {
        self.ignores_values() && self.kind.pairs.is_none()
    }

    pub fn groups(&self, setting: &Setting) -> Vec<NamedCells> {
        (self.kind.groups)(self, setting)
    }

    /// The pairs of cells that it tests.
    pub(super) fn pairs(&self, setting: &Setting) -> Vec<[usize; 2]> {
        self.kind.pairs.map(|pairs| (pairs.of)(self, setting)).unwrap_or_default()
    }

    pub(super) fn check_pair(&self, [a, b]: [usize; 2], inspection: &mut Inspection) {
        let Some(Pairs { test, wording, .. }) = self.kind.pairs else { return };
        let number = self.number(inspection.setting.size);
        let choices = |cell| inspection.value(cell).map_or(1..=inspection.size(), |value| value..=value);
        if !choices(a).any(|first| choices(b).any(|second| test(first, second, number))) {
            inspection.report(&[a, b], |it| {
                let blank = [a, b].into_iter().find(|&cell| it.value(cell).is_none());
                self.filled_in(wording, [a, b], it.setting)
                    + &blank
                        .map(|cell| format!(", which leaves no digit for {}", it.name(cell)))
                        .unwrap_or_default()
            });
        }
    }

    /// Whether its pairs all pass their test in a full grid.
    pub fn pairs_hold_in(&self, values: &[u8], setting: &Setting) -> bool {
        let passes = |pairs: Pairs, [a, b]: [usize; 2]| {
            (pairs.test)(values[a].into(), values[b].into(), self.number(setting.size))
        };
        self.kind.pairs.is_none_or(|pairs| self.pairs(setting).into_iter().all(|pair| passes(pairs, pair)))
    }

    fn filled_in(&self, wording: &str, cells: [usize; 2], setting: &Setting) -> String {
        let [a, b] = cells.map(|cell| setting.shape.cell_name(cell));
        wording.replace("{a}", &a).replace("{b}", &b).replace("{}", &self.number(setting.size).to_string())
    }

    /// What it asks of two cells, if it tests those as a pair.
    pub fn law_of_pair(&self, cells: [usize; 2], setting: &Setting) -> Option<String> {
        let pairs = self.kind.pairs.filter(|_| self.pairs(setting).contains(&cells))?;
        Some(self.filled_in(pairs.wording, cells, setting))
    }

    /// With its groups, these are all that it asks.
    pub fn demands(&self, setting: &Setting) -> Vec<Demand> {
        let (mut all, number) = ((self.kind.demands)(self, setting), self.number(setting.size));
        if let Some(Pairs { test, .. }) = self.kind.pairs {
            let pair = |cells| Demand::pair(cells, setting.size, |a, b| test(a, b, number));
            all.extend(self.pairs(setting).into_iter().map(pair));
        }
        all
    }

    fn identity(&self) -> (&str, &[usize], &[i32], usize) {
        (self.kind.key, &self.cells, &self.numbers, self.split)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Rule {}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Rule {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl std::fmt::Debug for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.identity().fmt(f)
    }
}
