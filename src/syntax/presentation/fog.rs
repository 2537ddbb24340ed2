//! Fog of war: the cells that are clear at the start, and those that right digits uncover.

use model::phrases::quoted;
use model::rules::kinds::ONLY;
use model::rules::{Geometry, MOST_CELLS_NAMED, Rule, Rules, runs};
use model::{DigitRange, Grid, GridShape};

use crate::lex::header::Header;
use crate::lex::rule::{RuleToken, folded, names_a_place, rule_tokens, without_remark};
use crate::variant::{NO_RUN, cells_of_run};
use crate::{Line, Problem, SolutionCheck, Span};

pub const LIGHT_KEY: &str = "fog-light";
pub const TRIGGER_KEY: &str = "fog-trigger";
pub(super) const NO_LIGHT: &str = "none";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fog {
    pub(crate) lit: Vec<usize>,
    /// Without any, a right digit uncovers the 3x3 around it.
    pub(crate) triggers: Vec<FogTrigger>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FogTrigger {
    /// All of these need their right digits.
    pub cells: Vec<usize>,
    pub uncovers: Vec<usize>,
}

impl Header<'_> {
    pub fn is_fog(&self) -> bool {
        (self.is(LIGHT_KEY) || self.is(TRIGGER_KEY))
            && (names_a_place(self.value) || folded(without_remark(self.value)) == NO_LIGHT)
    }
}

impl Fog {
    /// The cells that allow only one digit, with that digit. The text's grid would show a given that fog covers, so
    /// it is such a rule instead.
    pub fn hidden_givens(rules: &Rules) -> impl Iterator<Item = (usize, u8)> {
        let single = rules.variant_rules.iter().filter(|rule| Self::is_a_given(rule));
        single.flat_map(|rule| {
            rule.cells.iter().map(|&cell| (cell, rules.shape.digits().value_of(rule.numbers[0]).unwrap_or(0)))
        })
    }

    /// Blanks the givens that it covers, and gives the rules that take their place.
    pub fn hide_givens(&self, givens: &mut [u8], digits: DigitRange) -> Vec<Rule> {
        let covered =
            givens.iter_mut().enumerate().filter(|(cell, value)| **value != 0 && !self.is_lit(*cell));
        let rule =
            |(cell, value)| Rule::new(&ONLY, vec![digits.digit_of(std::mem::take(value))], vec![cell], 0);
        covered.map(rule).collect()
    }

    pub(super) fn is_a_given(rule: &Rule) -> bool {
        *rule.kind == ONLY && rule.numbers.len() == 1
    }

    /// For each cell. Without a solution to check it against, any entry counts as right.
    pub fn uncovered(&self, grid: &Grid, givens: &Grid, check: Option<&SolutionCheck>) -> Vec<bool> {
        let (values, geometry) = (grid.cells(), &grid.rules().geometry);
        let is_right = |cell: usize| values[cell] != 0 && check.is_none_or(|it| it.confirms(grid, cell));
        let mut uncovered = vec![false; values.len()];
        let fired = self.triggers.iter().filter(|trigger| trigger.cells.iter().all(|&cell| is_right(cell)));
        for &cell in self.lit.iter().chain(fired.flat_map(|trigger| &trigger.uncovers)) {
            uncovered[cell] = true;
        }
        let hidden_givens: Vec<_> = Self::hidden_givens(grid.rules()).map(|(cell, _)| cell).collect();
        for cell in givens.blanks().filter(|&cell| self.triggers.is_empty() && is_right(cell)) {
            let reach = isize::from(!hidden_givens.contains(&cell));
            let steps = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| [down, right]));
            steps.filter_map(|step| geometry.step(cell, step)).for_each(|near| uncovered[near] = true);
        }
        uncovered
    }

    /// With each list in reading order, and without the cells that have no image.
    pub(crate) fn moved(&self, image: &dyn Fn(usize) -> Option<usize>) -> Self {
        let moved = |cells: &[usize]| {
            let mut cells: Vec<_> = cells.iter().filter_map(|&cell| image(cell)).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        let triggers = self
            .triggers
            .iter()
            .map(|it| FogTrigger { cells: moved(&it.cells), uncovers: moved(&it.uncovers) });
        Self {
            lit: moved(&self.lit),
            triggers: triggers.filter(|it| !it.cells.is_empty() && !it.uncovers.is_empty()).collect(),
        }
    }

    pub(crate) fn is_past_limit(&self) -> bool {
        let in_triggers = self.triggers.iter().map(|it| it.cells.len() + it.uncovers.len());
        self.lit.len() + in_triggers.sum::<usize>() > MOST_CELLS_NAMED
    }

    pub(crate) fn limit() -> String {
        format!("fog can name at most {MOST_CELLS_NAMED} cells in all")
    }

    /// Without their `#`.
    pub(crate) fn headers(&self, shape: &GridShape) -> Vec<String> {
        let lit = if self.lit.is_empty() { NO_LIGHT.to_owned() } else { runs(&self.lit, shape) };
        let trigger = |it: &FogTrigger| {
            format!("{TRIGGER_KEY}: {} > {}", runs(&it.cells, shape), runs(&it.uncovers, shape))
        };
        [format!("{LIGHT_KEY}: {lit}")].into_iter().chain(self.triggers.iter().map(trigger)).collect()
    }

    /// The light and then each trigger, by a name such as `fog-light r1c1-3`, with the cells that it is about.
    pub fn parts(&self, shape: &GridShape) -> Vec<(String, Vec<usize>)> {
        let names = self.headers(shape).into_iter().map(|header| header.replacen(':', "", 1));
        let of_triggers = self.triggers.iter().map(|it| [&it.cells[..], &it.uncovers].concat());
        names.zip([self.lit.clone()].into_iter().chain(of_triggers)).collect()
    }

    /// What is left without the part of that name, if it has one. No fog is left without the light.
    pub fn without(&self, name: &str, shape: &GridShape) -> Option<Option<Self>> {
        let part = self.parts(shape).iter().position(|(own, _)| own == name)?;
        Some(part.checked_sub(1).map(|trigger| {
            let mut rest = self.clone();
            rest.triggers.remove(trigger);
            rest
        }))
    }

    pub fn is_lit(&self, cell: usize) -> bool {
        self.lit.contains(&cell)
    }

    /// The cells are clear at the start, or covered if they all were clear.
    pub fn toggle_light(&mut self, cells: &[usize]) {
        if cells.iter().all(|cell| self.lit.contains(cell)) {
            self.lit.retain(|cell| !cells.contains(cell));
        } else {
            self.lit.extend(cells);
        }
        *self = self.moved(&Some);
    }

    pub fn add_trigger(&mut self, cells: &[usize], uncovers: &[usize]) {
        self.triggers.push(FogTrigger { cells: cells.to_vec(), uncovers: uncovers.to_vec() });
        *self = self.moved(&Some);
    }

    /// Adds what one of its headers says.
    pub(crate) fn read(&mut self, line: &Line, geometry: &Geometry) -> Result<(), Problem> {
        let Some(header) = line.header().filter(|header| names_a_place(header.value)) else { return Ok(()) };
        // For each item, the cells before and after each `>`.
        let mut items = vec![vec![Vec::new()]];
        for (bytes, token) in rule_tokens(header.value).take(MOST_CELLS_NAMED + 1) {
            let span =
                Span::new(line.number, header.value_start + bytes.start..header.value_start + bytes.end);
            let fault =
                |cause: &str| Problem::syntax(span, format!("{} {cause}", quoted(&line.text[span.bytes()])));
            let Some(lists) = items.last_mut() else { break };
            match (token, lists.last_mut()) {
                (RuleToken::Run(from, to), Some(cells)) => {
                    cells.extend(cells_of_run(geometry, from, to).map_err(|cause| fault(&cause))?);
                }
                (RuleToken::Sign('>'), _) if header.is(TRIGGER_KEY) => lists.push(Vec::new()),
                (RuleToken::Sign(';'), _) => items.push(vec![Vec::new()]),
                _ => return Err(fault(NO_RUN)),
            }
        }
        for lists in items {
            match &lists[..] {
                [cells] if cells.is_empty() || header.is(LIGHT_KEY) => self.lit.extend(cells),
                [cells, uncovers] if !cells.is_empty() && !uncovers.is_empty() => {
                    self.triggers.push(FogTrigger { cells: cells.clone(), uncovers: uncovers.clone() });
                }
                _ => {
                    let usage =
                        format!("write '{TRIGGER_KEY}: CELLS > CELLS', with the cells to uncover last");
                    return Err(Problem::syntax(line.span(), usage));
                }
            }
        }
        if self.is_past_limit() { Err(Problem::limit(line.span(), Self::limit())) } else { Ok(()) }
    }
}
