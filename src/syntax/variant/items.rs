//! The rules of one header, such as `cage: 12 r1c1-3; 7 r2c1 r2c2`.

use model::phrases::quoted;
use model::rules::{Blame, Cells, Color, Geometry, Kind, KindRef, LARGEST_NUMBER, Numbers, Rule};
use model::{LONGEST_SIDE, MAX_SIZE};

use super::statement::WrittenRule;
use crate::lex::chars::is_space;
use crate::lex::rule::{RuleToken, folded, rule_tokens};
use crate::presentation::reading::{NO_COLOR, attribute_in, color_named};
use crate::section::problem::Problem;
use crate::{Line, Span};

const MOST_CELLS: usize = MAX_SIZE * MAX_SIZE;
const NO_CELL: &str = "names a place where the grid has no cell";
pub(crate) const NO_RUN: &str = "is no cell or run, such as r3c7, r1c1-3, r7-3c1 or r9c1-r6c4";

pub(super) fn items<'a>(
    kind: KindRef,
    line: &'a Line,
    geometry: &'a Geometry,
) -> impl Iterator<Item = Result<WrittenRule, Problem>> + 'a {
    let (value, start) = line.header().map_or(("", 0), |header| (header.value, header.value_start));
    let skipped = color_attribute(value).map_or(0, |(length, _)| length);
    let (value, start) = (&value[skipped..], start + skipped);
    let placed = move |(bytes, token): (std::ops::Range<usize>, _)| {
        (Span::new(line.number, start + bytes.start..start + bytes.end), token)
    };
    let tokens: Vec<(Span, RuleToken)> = rule_tokens(value).map(placed).collect();
    let all = tokens.split(|(_, token)| *token == RuleToken::Sign(';')).filter(|item| !item.is_empty());
    let all: Vec<_> = all.map(<[_]>::to_vec).collect();
    let nothing =
        all.is_empty().then(|| Err(Problem::syntax(line.span(), usage(&kind, "this header has no rule"))));
    all.into_iter()
        .map(move |tokens| RuleItem { kind: &kind, line, geometry, tokens: &tokens }.read())
        .chain(nothing)
}

/// The length of the `color=red` that the value may start with, and the name in it.
fn color_attribute(value: &str) -> Option<(usize, &str)> {
    let word = value.split(is_space).next()?;
    attribute_in(word).filter(|(name, _)| name == "color").map(|(_, color)| (word.len(), color))
}

/// The setter's colour for all the rules of a header.
pub(super) fn color_of_rules(line: &Line) -> Result<Option<Color>, Problem> {
    let Some(header) = line.header() else { return Ok(None) };
    let color = |(length, name): (usize, &str)| {
        let span = Span::new(line.number, header.value_start..header.value_start + length);
        color_named(name)
            .ok_or_else(|| Problem::syntax(span, format!("{} {NO_COLOR}", quoted(&header.value[..length]))))
    };
    color_attribute(header.value).map(color).transpose()
}

fn usage(kind: &Kind, cause: &str) -> String {
    format!("{cause}; write '{}: {}'", kind.key(), kind.usage())
}

fn off_the_grid(geometry: &Geometry) -> String {
    format!("is off the {} grid", geometry.shape.size_name())
}

/// `Err` is what to say after the run's own text.
pub(crate) fn cells_of_run(geometry: &Geometry, from: [i32; 2], to: [i32; 2]) -> Result<Vec<usize>, String> {
    let cell = |place: [i32; 2]| {
        let place = place.map(|number| (number as usize).wrapping_sub(1));
        let is_hole = geometry.shape.bounds().contains(place);
        geometry
            .shape
            .cell_at(place)
            .ok_or_else(|| if is_hole { NO_CELL.to_owned() } else { off_the_grid(geometry) })
    };
    let (first, last) = (cell(from)?, cell(to)?);
    let [down, right] = geometry.offset(first, last);
    if down != 0 && right != 0 && down.abs() != right.abs() {
        return Err("is bent; a run is straight or diagonal".to_owned());
    }
    let next = |&cell: &usize| geometry.step(cell, [down.signum(), right.signum()]).filter(|_| cell != last);
    let cells = Vec::from_iter(std::iter::successors(Some(first), next));
    if cells.last() == Some(&last) { Ok(cells) } else { Err(NO_CELL.to_owned()) }
}

struct RuleItem<'a> {
    kind: &'a KindRef,
    line: &'a Line,
    geometry: &'a Geometry,
    /// Never empty.
    tokens: &'a [(Span, RuleToken)],
}

fn extent(tokens: &[(Span, RuleToken)]) -> Span {
    Span { end: tokens[tokens.len() - 1].0.end, ..tokens[0].0 }
}

impl RuleItem<'_> {
    fn refusal(&self, span: Span, cause: &str) -> Problem {
        Problem::syntax(span, format!("{} {cause}", quoted(&self.line.text[span.bytes()])))
    }

    fn misfit(&self, span: Span, cause: &str) -> Problem {
        self.refusal(span, &usage(self.kind, cause))
    }

    fn read(&self) -> Result<WrittenRule, Problem> {
        let (kind, whole) = (self.kind, extent(self.tokens));
        let count = self.tokens.iter().take_while(|(_, token)| matches!(token, RuleToken::Number(_))).count();
        let (numbers, places) = self.tokens.split_at(count);
        let lists = match kind.cells {
            Cells::Outside => vec![self.line_of_cells(places)?],
            _ => self.lists(places)?,
        };
        let rule = Rule::of_lists(kind, self.numbers(numbers)?, &lists);
        // A defined kind's other faults show only when it is unrolled, which has a budget.
        let fault = if kind.definition.is_some() { Rule::fault_of_form } else { Rule::fault };
        match fault(&rule, self.geometry) {
            Some((Blame::Numbers, cause)) if count > 0 => Err(Problem::syntax(extent(numbers), cause)),
            Some((_, cause)) => Err(Problem::syntax(whole, cause)),
            None => Ok(WrittenRule { rule, spans: vec![whole], is_in_map: false }),
        }
    }

    fn numbers(&self, tokens: &[(Span, RuleToken)]) -> Result<Vec<i32>, Problem> {
        let (needed, most) = match self.kind.numbers {
            _ if self.kind.definition.is_some() => (None, MAX_SIZE),
            Numbers::None => (None, 0),
            Numbers::One(name) => (Some(name), 1),
            Numbers::Optional(_) => (None, 1),
            Numbers::Digits | Numbers::Several => (Some("digits"), MAX_SIZE),
        };
        if let Some(name) = needed.filter(|_| tokens.is_empty()) {
            return Err(self.misfit(extent(self.tokens), &format!("has no {name} before it")));
        } else if let Some(&(span, _)) = tokens.get(most) {
            return Err(self.misfit(span, "is a number too many"));
        }
        let number = |&(span, token): &(Span, RuleToken)| match token {
            RuleToken::Number(number @ ..=LARGEST_NUMBER) => Ok(number),
            _ => Err(self.refusal(span, "is too large for any rule")),
        };
        tokens.iter().map(number).collect()
    }

    fn lists(&self, tokens: &[(Span, RuleToken)]) -> Result<Vec<Vec<usize>>, Problem> {
        let (mut cells, mut lists) = (Vec::new(), Vec::new());
        let is_defined =
            self.kind.definition.is_some() && !matches!(self.kind.cells, Cells::Square | Cells::Domino);
        for &(span, token) in tokens {
            match token {
                RuleToken::Run(from, to)
                    if self.kind.cells != Cells::Square || (cells.is_empty() && from == to) =>
                {
                    cells.extend(
                        cells_of_run(self.geometry, from, to).map_err(|cause| self.refusal(span, &cause))?,
                    );
                }
                RuleToken::Run(..) => return Err(self.misfit(span, "is more than the top left cell")),
                RuleToken::Sign(sign)
                    if (is_defined && sign == '>')
                        || (self.kind.cells == Cells::Parted(sign) && lists.is_empty()) =>
                {
                    lists.push(std::mem::take(&mut cells));
                }
                RuleToken::Number(_) => return Err(self.misfit(span, "comes after the cells")),
                RuleToken::Sign(_) => return Err(self.misfit(span, "has no place here")),
                _ => return Err(self.refusal(span, NO_RUN)),
            }
            if cells.len() + lists.iter().map(|it| it.len().max(1)).sum::<usize>() > MOST_CELLS {
                return Err(Problem::limit(span, format!("a rule can name at most {MOST_CELLS} cells")));
            }
        }
        if let (Cells::Square, &[corner]) = (self.kind.cells, &*cells) {
            cells = self.geometry.square_from(corner);
        }
        lists.push(cells);
        Ok(lists)
    }

    fn line_of_cells(&self, tokens: &[(Span, RuleToken)]) -> Result<Vec<usize>, Problem> {
        let (shape, index) =
            (&self.geometry.shape, |number: i32| (number as usize).wrapping_sub(1).min(LONGEST_SIDE));
        let (mut cells, mut way, sides) = match tokens.first() {
            Some(&(_, RuleToken::Row(row))) => (shape.row(index(row)), [0, 1], ["left", "right"]),
            Some(&(_, RuleToken::Column(column))) => (shape.column(index(column)), [1, 0], ["top", "bottom"]),
            Some(&(span, _)) => return Err(self.misfit(span, "is no row or column, such as r4 or c3")),
            None => return Err(self.misfit(extent(self.tokens), "has no row or column after it")),
        };
        if cells.is_empty() {
            return Err(self.refusal(tokens[0].0, &off_the_grid(self.geometry)));
        }
        if let Some(&(span, _)) = tokens.get(1) {
            match sides.iter().position(|&side| side == folded(&self.line.text[span.bytes()])) {
                Some(0) => {}
                Some(_) => {
                    cells.reverse();
                    way = way.map(|step: isize| -step);
                }
                None => return Err(self.refusal(span, &format!("is not {} or {}", sides[0], sides[1]))),
            }
        }
        tokens.get(2).map_or(Ok(self.geometry.sight_line(cells[0], way)), |&(span, _)| {
            Err(self.misfit(span, "has no place here"))
        })
    }
}
