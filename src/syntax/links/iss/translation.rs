//! Each of that solver's constraints as one of our kinds, or else in our language.

use std::collections::{BTreeMap, BTreeSet};

use model::phrases::quoted;
use model::rules::kinds::{self, CUSTOM, NO_BOXES, REGIONS};
use model::rules::{Cells, Geometry, Kind, MOST_RULES, Numbers, Rule, VariantRules, runs};
use model::{Footprint, GridShape, MAX_SIZE};

use super::definitions::{BUILDINGS, wrapped};
use super::encodings::set_bits;
use super::notation::Constraint;
use crate::links::import::{Import, Refused};
use crate::{digits_named, sides_named};

/// With the words of the `variant` header that say the same.
const WORDS: [(&str, &str); 10] = [
    ("AntiKnight", "anti-knight"),
    ("AntiKing", "anti-king"),
    ("AntiTaxicab", "anti-taxicab"),
    ("Windoku", "windoku"),
    ("DisjointSets", "disjoint"),
    ("GlobalEntropy", "global-entropy"),
    ("GlobalMod", "global-mod"),
    ("DutchFlatmates", "dutch-flatmates"),
    ("StrictKropki", "non-consecutive, negative-ratio"),
    ("StrictXV", "negative-xv"),
];
/// Those whose arguments are cells, perhaps after a number, with our key.
const ON_CELLS: [(&str, &str); 20] = [
    ("Thermo", "thermo"),
    ("Whisper", "whisper"),
    ("Renban", "renban"),
    ("Entropic", "entropic"),
    ("Modular", "residue-line"),
    ("RegionSumLine", "region-sum"),
    ("Between", "between"),
    ("Lockout", "lockout"),
    ("Palindrome", "palindrome"),
    ("Zipper", "zipper"),
    ("DoubleArrow", "double-arrow"),
    ("SumLine", "sum-line"),
    ("Cage", "cage"),
    ("AllDifferent", "cage"),
    ("RellikCage", "rellik"),
    ("EqualityCage", "equality-cage"),
    ("Lunchbox", "lunchbox"),
    ("ValueIndexing", "value-index"),
    ("CountingCircles", "counting-circles"),
    ("CountDistinct", "count-distinct"),
];
/// These are about each two of their cells that share a side.
const ON_SIDES: [(&str, &str); 5] = [
    ("WhiteDot", "white-dot"),
    ("BlackDot", "black-dot"),
    ("X", "x"),
    ("V", "v"),
    ("GreaterThan", "greater"),
];
/// These have a row or a column, and a clue for each of its ends.
const ON_BOTH_ENDS: [(&str, &str); 5] = [
    ("XSum", "x-sum"),
    ("Skyscraper", "skyscraper"),
    ("HiddenSkyscraper", "hidden-skyscraper"),
    ("NumberedRoom", "numbered-room"),
    ("FullRank", "full-rank"),
];

pub(super) enum Demand {
    Use { key: String, numbers: Vec<i32>, lists: Vec<Vec<usize>> },
    Digits { cell: usize, digits: Vec<i32> },
    Code(String),
}

pub(super) fn rule(
    key: &str,
    numbers: impl IntoIterator<Item = i32>,
    lists: impl Into<Vec<Vec<usize>>>,
) -> Demand {
    Demand::Use { key: key.to_owned(), numbers: numbers.into_iter().collect(), lists: lists.into() }
}

pub(super) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(joint)
}

pub(super) struct Translation<'a> {
    all: &'a [Constraint<'a>],
    pub geometry: Geometry,
    /// Rows down and columns to the right, for the constraints inside a `Replicate`.
    pub shift: [isize; 2],
    words: Vec<&'static str>,
    /// The key of each that has been written, by its name and its code.
    pub keys: BTreeMap<(String, String), String>,
    pub definitions: Vec<String>,
    visited: usize,
}

impl<'a> Translation<'a> {
    /// The grid with its givens and regions, and the headers of all else.
    pub fn of(all: &'a [Constraint<'a>]) -> Result<(Import, Vec<String>), Refused> {
        let mut import = Import::of_shape(shape_of(all)?);
        let geometry = VariantRules::default().geometry(&import.shape);
        let (keys, definitions) = Default::default();
        let mut this =
            Self { all, geometry, shift: [0; 2], words: Vec::new(), keys, definitions, visited: 0 };
        let mut demands = this.regions(&mut import)?;
        demands.extend(this.demands_of(all)?);
        let mut headers = Vec::new();
        for demand in demands {
            match demand {
                Demand::Digits { cell, digits } if digits.len() == 1 && import.givens[cell] == 0 => {
                    let digit = import.digit(&digits[0].into())?;
                    (import.givens[cell], import.values[cell]) = (digit, digit);
                }
                Demand::Digits { cell, digits } => {
                    headers.push(format!("only: {} {}", joined(digits, " "), import.shape.cell_name(cell)));
                }
                Demand::Use { key, numbers, lists } => headers.push(this.header(&key, numbers, &lists)),
                Demand::Code(code) => headers.extend(wrapped(&format!("require: {code}"))),
            }
        }
        let has_code =
            !this.definitions.is_empty() || headers.iter().any(|header| header.starts_with("require"));
        this.words.extend(has_code.then_some(CUSTOM));
        let variant = (!this.words.is_empty()).then(|| format!("variant: {}", this.words.join(", ")));
        Ok((import, variant.into_iter().chain(this.definitions).chain(headers).collect()))
    }

    fn find(&self, name: &str) -> Option<&'a Constraint<'a>> {
        self.all.iter().rfind(|constraint| constraint.name == name)
    }

    /// A map has a character for each cell. Unless the pieces take the place of all the boxes, they are extra regions.
    fn regions(&self, import: &mut Import) -> Result<Vec<Demand>, Refused> {
        let (mut pieces, size) = (Vec::new(), region_size(self.all, &self.geometry.shape)?);
        for jigsaw in self.all.iter().filter(|constraint| constraint.name == "Jigsaw") {
            let map = jigsaw.arguments.last().copied().unwrap_or_default();
            if map.len() != self.geometry.shape.cell_count() {
                return Err(jigsaw.damaged(map));
            }
            let mut by_label = BTreeMap::<u8, Vec<usize>>::new();
            map.bytes().enumerate().for_each(|(cell, label)| by_label.entry(label).or_default().push(cell));
            pieces.extend(by_label.into_values().filter(|cells| cells.len() == size));
        }
        if self.find("NoBoxes").is_some() || !import.shape.has_boxes() {
            let covered = BTreeSet::from_iter(pieces.iter().flatten()).len();
            if pieces.len() * size == covered
                && covered == self.geometry.shape.cell_count()
                && (size == self.geometry.digits.count() || !self.geometry.shape.has_full_lines())
            {
                import.rules.extend(pieces.drain(..).map(|cells| Rule::new(&REGIONS, Vec::new(), cells, 0)));
            }
            import.rules.push(Rule::everywhere(&NO_BOXES));
        }
        Ok(pieces.into_iter().map(|cells| rule("extra-region", [], [cells])).collect())
    }

    fn header(&self, key: &str, numbers: Vec<i32>, lists: &[Vec<usize>]) -> String {
        let shape = &self.geometry.shape;
        let is_written_short = |kind: &&Kind| matches!(kind.cells, Cells::Outside | Cells::Square);
        match kinds::named(if key == BUILDINGS { "skyscraper" } else { key }).filter(is_written_short) {
            Some(kind) => format!("{key}: {}", Rule::of_lists(kind, numbers, lists).notation(shape)),
            None => format!(
                "{key}: {} {}",
                joined(numbers, " "),
                joined(lists.iter().map(|it| runs(it, shape)), " > ")
            ),
        }
    }

    pub fn code(&self, demand: Demand) -> String {
        let name = |cell: &usize| self.geometry.shape.cell_name(*cell);
        match demand {
            Demand::Code(code) => format!("({code})"),
            Demand::Digits { cell, digits } if digits.len() == 1 => {
                format!("{} == {}", name(&cell), digits[0])
            }
            Demand::Digits { cell, digits } => format!("{} in [{}]", name(&cell), joined(digits, ", ")),
            Demand::Use { key, numbers, lists } => {
                let lists = lists.iter().map(|cells| format!("[{}]", joined(cells.iter().map(name), ", ")));
                format!(
                    "{}({})",
                    key.replace('-', "_"),
                    joined(numbers.iter().map(i32::to_string).chain(lists), ", ")
                )
            }
        }
    }

    fn demands_of(&mut self, constraints: &[Constraint]) -> Result<Vec<Demand>, Refused> {
        let mut all = Vec::new();
        for constraint in constraints {
            self.visited += 1 + constraint.arguments.len() / 16;
            if self.visited > 2 * MOST_RULES {
                return Err(Refused::past_limit(format!("this link has more than {MOST_RULES} rules")));
            }
            all.extend(self.demands(constraint)?);
        }
        Ok(all)
    }

    fn demands(&mut self, constraint: &Constraint) -> Result<Vec<Demand>, Refused> {
        let Constraint { name, arguments, children } = constraint;
        let ours = |table: &[(&str, &'static str)]| table.iter().find(|(own, _)| own == name).map(|it| it.1);
        if let Some(words) = ours(&WORDS) {
            self.words.push(words);
            return Ok(Vec::new());
        } else if let Some(key) = ours(&ON_CELLS) {
            let number = arguments.first().and_then(|first| first.parse::<i32>().ok());
            let cells = self.cells(constraint, &arguments[usize::from(number.is_some())..])?;
            match (key, number) {
                ("residue-line", Some(2)) => return Ok(vec![rule("parity-line", [], [cells])]),
                ("residue-line", Some(3)) => return Ok(vec![rule("modular", [], [cells])]),
                _ => {}
            }
            let kind = kinds::named(key).ok_or_else(|| constraint.damaged(name))?;
            let usual = Rule::everywhere(kind).number(self.geometry.digits);
            let goes_without_saying = |&own: &i32| match key {
                "cage" => own == 0,
                _ => matches!(kind.numbers, Numbers::Optional(_)) && own == usual,
            };
            return Ok(vec![rule(key, number.filter(|own| !goes_without_saying(own)), [cells])]);
        } else if let Some(key) = ours(&ON_SIDES) {
            let cells = self.cells(constraint, arguments)?;
            let pairs = (0..cells.len()).flat_map(|at| cells[at + 1..].iter().map(move |&later| (at, later)));
            let sides =
                pairs.filter(|&(at, later)| self.geometry.beside(cells[at]).any(|cell| cell == later));
            return Ok(sides.map(|(at, later)| rule(key, [], [vec![cells[at], later]])).collect());
        } else if let Some(key) = ours(&ON_BOTH_ENDS) {
            let allows_ties = self.find("FullRankTies").is_some_and(|ties| ties.arguments == ["any"]);
            let key = if allows_ties && key == "full-rank" { "tied-rank" } else { key };
            let key = if key == "skyscraper" && self.geometry.digits.lowest() == 0 {
                self.skyscraper_from_one()
            } else {
                key
            };
            let (line, clues) = constraint.split()?;
            let line = self.line(constraint, line)?;
            let ends = clues
                .iter()
                .zip([line.clone(), line.into_iter().rev().collect()])
                .filter(|it| !it.0.is_empty());
            return ends.map(|(clue, cells)| Ok(rule(key, [constraint.number(clue)?], [cells]))).collect();
        }
        match *name {
            "Shape" | "NoBoxes" | "Jigsaw" | "SearchPriority" | "RegionSize" => {}
            "RegionSameValues" if self.geometry.shape.has_full_lines() => {}
            "FullRankTies" => self.words.extend((*arguments == ["none"]).then_some("no-tied-ranks")),
            "Diagonal" => self.words.push(if constraint.number(constraint.split()?.0)? > 0 {
                "diagonal+"
            } else {
                "diagonal-"
            }),
            // Our word would let a dot excuse its two cells.
            "AntiConsecutive" if self.find("WhiteDot").or(self.find("BlackDot")).is_some() => {
                let code = "all(abs(a - b) != 1 for a, b in dominoes)";
                return Ok(vec![Demand::Code(code.to_owned())]);
            }
            "AntiConsecutive" => self.words.push("non-consecutive"),
            "" | "Given" => return arguments.iter().map(|given| self.given(constraint, given)).collect(),
            "And" => return self.demands_of(children),
            "Or" => return self.alternatives(constraint),
            "Replicate" => return self.copies(constraint),
            "Pair" | "Binary" | "PairX" | "BinaryX" | "Regex" | "NFA" => return self.defined(constraint),
            _ => return Ok(vec![self.with_own_arguments(constraint)?]),
        }
        Ok(Vec::new())
    }

    fn given(&self, constraint: &Constraint, text: &str) -> Result<Demand, Refused> {
        let (cell, digits) = text.split_once('_').ok_or_else(|| constraint.damaged(text))?;
        let digits = digits.split('_').map(|digit| constraint.number(digit)).collect::<Result<_, _>>()?;
        Ok(Demand::Digits { cell: self.cell(constraint, cell)?, digits })
    }

    fn alternatives(&mut self, constraint: &Constraint) -> Result<Vec<Demand>, Refused> {
        let (words, mut sides) = (self.words.len(), Vec::new());
        for child in &constraint.children {
            let all = Vec::from_iter(
                self.demands_of(std::slice::from_ref(child))?.into_iter().map(|it| self.code(it)),
            );
            sides.push(if all.is_empty() { "True".to_owned() } else { all.join(" and ") });
        }
        if self.words.len() > words {
            return Err(Refused::unsupported(
                "this link has a rule for the whole grid inside an 'Or', which is not read",
            ));
        }
        Ok(vec![Demand::Code(if sides.is_empty() { "False".to_owned() } else { sides.join(" or ") })])
    }

    /// Its bits are the cells, counted from its origin, that the origin moves to.
    fn copies(&mut self, constraint: &Constraint) -> Result<Vec<Demand>, Refused> {
        let (targets, rest) = constraint.split().unwrap_or(("", &[]));
        let outer = std::mem::take(&mut self.shift);
        let (origin, mut all) = (self.cell(constraint, rest.first().unwrap_or(&"R1C1"))?, Vec::new());
        for step in set_bits(targets).ok_or_else(|| constraint.damaged(targets))? {
            let offset = self.geometry.offset(origin, origin + step);
            self.shift = [0, 1].map(|axis| outer[axis] + offset[axis]);
            all.extend(self.demands_of(&constraint.children)?);
        }
        self.shift = outer;
        Ok(all)
    }

    fn with_own_arguments(&self, constraint: &Constraint) -> Result<Demand, Refused> {
        let unknown = || {
            Refused::unsupported(format!(
                "this link has the constraint {}, which is not read",
                quoted(constraint.name)
            ))
        };
        let (first, rest) = constraint.split().or(Err(unknown()))?;
        let numbers = |words: &mut dyn Iterator<Item = &str>| {
            words.map(|it| constraint.number(it)).collect::<Result<Vec<_>, _>>()
        };
        let cells = || self.cells(constraint, rest);
        Ok(match constraint.name {
            "Arrow" => rule("arrow", [], [vec![self.cell(constraint, first)?], cells()?]),
            "PillArrow" => {
                let (length, mut pill) = (constraint.number(first)?, cells()?);
                let shaft = pill.split_off(pill.len().min(length.max(0) as usize));
                pill.sort_unstable();
                rule("arrow", [], [pill, shaft])
            }
            "Sum" => match first.split_once("_=_") {
                Some((total, factors)) => {
                    let (factors, cells) = (numbers(&mut factors.split('_'))?, cells()?);
                    if factors.len() != cells.len() {
                        return Err(constraint.damaged(first));
                    }
                    let terms = factors
                        .iter()
                        .zip(cells)
                        .map(|(factor, cell)| format!("{factor} * {}", self.geometry.shape.cell_name(cell)));
                    let sum = format!(" {}", joined(terms, " + ")).replace("+ -", "- ").replace(" 1 * ", " ");
                    Demand::Code(format!("{} == {}", sum.trim(), constraint.number(total)?))
                }
                None => rule("sum", [constraint.number(first)?], [cells()?]),
            },
            "Sandwich" => rule(
                // There the crusts of a short line are the lowest and the highest digit that it has.
                if self.geometry.shape.has_full_lines() { "sandwich" } else { "lunchbox" },
                [constraint.number(first)?],
                [self.line(constraint, rest.first().unwrap_or(&""))?],
            ),
            "LittleKiller" => {
                let (start, last) = (cells()?[0], self.geometry.shape.column_count() - 1);
                let way = match self.geometry.shape.place_of(start) {
                    [_, 0] => [1, 1],
                    [0, _] => [1, -1],
                    [_, column] if column == last => [-1, -1],
                    _ => [-1, 1],
                };
                rule("little-killer", [constraint.number(first)?], [self.geometry.ray(start, way).collect()])
            }
            "Quad" => {
                let square =
                    Some(self.geometry.square_from(self.cell(constraint, first)?)).filter(|it| it.len() == 4);
                rule(
                    "quad",
                    numbers(&mut rest.iter().copied())?,
                    [square.ok_or_else(|| constraint.damaged(first))?],
                )
            }
            "Indexing" => rule(if first == "R" { "row-index" } else { "column-index" }, [], [cells()?]),
            "ContainAtLeast" => rule("contains", numbers(&mut first.split('_'))?, [cells()?]),
            "ContainExact" => {
                let (mut digits, cells) = (numbers(&mut first.split('_'))?, cells()?);
                digits.sort_unstable();
                let counts = digits.chunk_by(|a, b| a == b).map(|alike| (alike.len() as i32, alike[0]));
                if digits.iter().all(|digit| (1..=9).contains(digit)) {
                    return Ok(rule(
                        "look-and-say",
                        counts.map(|(count, digit)| 10 * count + digit),
                        [cells],
                    ));
                }
                let claim = |(count, digit)| {
                    format!("{} == {count}", self.code(rule("count", [digit], [cells.clone()])))
                };
                Demand::Code(joined(counts.map(claim), " and "))
            }
            "LookAndSay" => {
                let mut pairs = (0..first.len()).step_by(2).map(|at| first.get(at..at + 2).unwrap_or("?"));
                rule("look-and-say", numbers(&mut pairs)?, [cells()?])
            }
            "SameValues" => {
                let (cells, count) = (cells()?, constraint.number(first)?.max(0) as usize);
                let length = cells.len().checked_div(count).filter(|length| length * count == cells.len());
                let lists = cells.chunks(length.ok_or_else(|| constraint.damaged(first))?).map(<[_]>::to_vec);
                rule("same-digits", [], Vec::from_iter(lists))
            }
            "EqualSum" => rule("equal-sums", [], self.segments(constraint, &constraint.arguments)?),
            _ => return Err(unknown()),
        })
    }
}

/// That of a box, and of a piece of a jigsaw.
fn region_size(all: &[Constraint], shape: &GridShape) -> Result<usize, Refused> {
    match all.iter().rfind(|constraint| constraint.name == "RegionSize") {
        Some(size) => Ok(size.number(size.split()?.0)?.max(0) as usize),
        None => Ok(shape.longest_line()),
    }
}

fn shape_of(all: &[Constraint]) -> Result<GridShape, Refused> {
    let (sides, rest) =
        match all.iter().find(|constraint| constraint.name == "Shape" && !constraint.arguments.is_empty()) {
            Some(shape) => (
                sides_named(shape.arguments[0]).or(Err(shape.damaged(shape.arguments[0])))?,
                &shape.arguments[1..],
            ),
            None => ([9; 2], &[][..]),
        };
    if rest.get(1).is_some_and(|kind| *kind != "Sudoku") {
        return Err(Refused::unsupported(
            "this link has a grid without a Sudoku's houses, which is not read",
        ));
    }
    let run =
        |text: &&str| digits_named(&if text.contains('-') { text.to_string() } else { format!("1-{text}") });
    let digits = rest.first().filter(|text| !text.is_empty()).map(run).transpose();
    let digits =
        digits.map_err(|cause| Refused::unsupported(format!("this link cannot be read: {cause}")))?;
    let bare = GridShape::new(Footprint::rectangle(sides), None, digits)?;
    if bare.longest_line() > bare.digit_count() {
        return Err(Refused::damaged("this link has too few digits for its rows and columns"));
    }
    let boxes = bare.footprint().boxes_of_size(region_size(all, &bare)?.min(MAX_SIZE + 1));
    Ok(GridShape::new(bare.footprint(), boxes, Some(bare.digits()))?)
}
