//! A case split, with a numbered line for each case and a clause for each of its moves.

use model::Digits;

use super::{Wording, listed};
use crate::step::case_split::{Case, CaseSplit, Move, Split, dead_end};
use crate::step::rule_evidence::Origin;
use crate::step::{Candidate, Cause, Choice, Evidence, Fact, Inference, Step};

impl Wording<'_> {
    pub(super) fn case_split(self, CaseSplit { split, cases }: &CaseSplit, so: &str) -> Vec<String> {
        let opening = match split {
            Split::Supposition => return vec![format!("{} So {so}.", self.case(&cases[0]))],
            Split::Choice(choice) => {
                let option =
                    |case: &Case| Some(Candidate { cell: case.cells[0], value: case.values.lowest()? });
                self.options(*choice, cases.iter().filter_map(option))
            }
            Split::Class { cell, class } => format!("{} is {} or not.", self.cell(*cell), self.class(*class)),
            Split::Sets(premises) => {
                let sets = listed(cases.iter().map(|case| self.braced(case.values)), "or");
                format!(
                    "By {}, {} hold {sets}.",
                    self.origin(&premises.origins[0]),
                    self.cells(&cases[0].cells)
                )
            }
        };
        let end = match (cases.iter().filter(|case| !case.fails).count(), cases.len()) {
            (1, _) => format!("Only one case is left, and in that {so}."),
            (left, all) if left < all => format!("In each case that is left, {so}."),
            _ => format!("In each case, {so}."),
        };
        let (told, plain): (Vec<_>, Vec<_>) = cases.iter().partition(|case| case.length() > 0);
        let rest = (!plain.is_empty()).then(|| format!("Or else {}.", self.assumption(&plain)));
        let lines = (1..).zip(told.into_iter().map(|case| self.case(case)).chain(rest));
        let lines = lines.map(|(number, line)| format!("{number}. {line}"));
        [opening].into_iter().chain(lines).chain([end]).collect()
    }

    /// That one of the cases holds.
    fn assumption(self, cases: &[&Case]) -> String {
        if cases[0].cells.len() > 1 {
            return format!("they are {}", listed(cases.iter().map(|case| self.braced(case.values)), "or"));
        }
        let mut cells: Vec<_> = cases.iter().map(|case| case.cells[0]).collect();
        cells.dedup();
        let values = cases.iter().fold(Digits::NONE, |all, case| all | case.values);
        format!("{} is {}", self.any_cell(&cells), self.run_or_list(values, "or"))
    }

    fn case(self, case: &Case) -> String {
        let emptied = case.inferences.last().filter(|_| case.fails).map(|it| it.fact.candidate.cell);
        let mut clauses: Vec<_> = case.moves().iter().map(|it| self.clause(it, emptied)).collect();
        clauses.extend(case.fails.then(|| self.end_of_branch(&case.inferences)));
        format!("If {}, then {}.", self.assumption(&[case]), clauses.join(". Then "))
    }

    /// Such as `r4c5 has no digit left`.
    pub(super) fn end_of_branch(self, branch: &[Inference]) -> String {
        if let Some((Choice::House { house, value }, _)) = dead_end(branch) {
            return format!("{} has no place left for {}", self.house(house), self.value(value));
        }
        let cell = branch[branch.len() - 1].fact.candidate.cell;
        let seen = branch.iter().filter_map(|it| match it.cause {
            Cause::Sees(other) if it.fact.candidate.cell == cell && other.cell != cell => {
                Some(format!("the {} in {}", self.value(other.value), self.cell(other.cell)))
            }
            _ => None,
        });
        match listed(seen, "and") {
            seen if seen.is_empty() => format!("{} has no digit left", self.cell(cell)),
            seen => format!("{}, which sees {seen}, has no digit left", self.cell(cell)),
        }
    }

    /// Such as `r2c2 is 4, by the X between r2c1 and r2c2`.
    fn clause(self, Move { cause, inferences }: &Move, emptied: Option<usize>) -> String {
        let facts: Vec<_> = inferences.iter().map(|it| it.fact).collect();
        let left = |cell: usize| {
            inferences.iter().rev().find_map(|it| match &it.cause {
                Cause::Pattern(step) if it.fact.candidate.cell == cell && Some(cell) != emptied => {
                    step.left_to(cell)
                }
                _ => None,
            })
        };
        let stated = self.changes(&facts, left);
        match cause {
            Cause::LastOf(Choice::House { house, .. }) => {
                format!("{stated}, the last place in {}", self.house(*house))
            }
            Cause::LastOf(Choice::Cell(_)) => format!(
                "only {} is left for {}",
                self.value(facts[0].candidate.value),
                self.cell(facts[0].candidate.cell)
            ),
            Cause::Pattern(step) => format!("{stated}, {}", self.brief_reason(step).unwrap_or_default()),
            _ => stated,
        }
    }

    /// The digits that are placed, and of other cells what is `left` or what is gone, whichever is shorter.
    pub(super) fn changes(self, facts: &[Fact], left: impl Fn(usize) -> Option<Digits>) -> String {
        let gone = |cell: usize| {
            Digits::from_iter(
                facts.iter().filter(|it| it.candidate.cell == cell).map(|it| it.candidate.value),
            )
        };
        let mut each: Vec<(usize, Digits)> = Vec::new();
        for &Fact { candidate: Candidate { cell, value }, is_true } in facts {
            if each.iter().all(|&(own, _)| own != cell) {
                let all = self.rules.shape.all_values();
                each.push((
                    cell,
                    if is_true { Digits::only(value) } else { left(cell).unwrap_or(all) - gone(cell) },
                ));
            }
        }
        let is_placed = |cell: usize| facts.iter().any(|it| it.is_true && it.candidate.cell == cell);
        let before = |cell: usize| match each.iter().find(|it| it.0 == cell) {
            Some(&(_, own)) if !is_placed(cell) => own | gone(cell),
            _ => self.rules.shape.all_values(),
        };
        self.ranges(each.iter().copied(), before).join("; ")
    }

    /// Why a simple step holds, for use within a longer argument.
    pub(super) fn brief_reason(self, step: &Step) -> Option<String> {
        Some(match &step.evidence {
            Evidence::Rule(deduction) => {
                let origin = match &deduction.premises.origins[0] {
                    origin @ Origin::Area { equation, .. } => {
                        format!("{} ({})", self.origin(origin), self.remainder(equation, &deduction.premises))
                    }
                    origin => self.origin(origin),
                };
                match &deduction.needs {
                    Some((values, among)) => format!(
                        "as {origin} needs {} in {}",
                        self.values(*values, "and"),
                        self.any_cell(among)
                    ),
                    None => format!("by {origin}"),
                }
            }
            Evidence::Cases { choice: Choice::House { house, value }, options, .. } => {
                let cells: Vec<_> = options.iter().map(|it| it.cell).collect();
                format!(
                    "as {} has its {} in {}",
                    self.house(*house),
                    self.value(*value),
                    self.any_cell(&cells)
                )
            }
            Evidence::Subset { set, is_hidden: false, .. } => {
                format!("as {} use up {}", self.cells(&set.cells), self.values(set.values, "and"))
            }
            _ => return None,
        })
    }

    pub(super) fn place_of_split(self, CaseSplit { split, cases }: &CaseSplit) -> String {
        match split {
            Split::Choice(Choice::House { house, value }) => {
                format!("the places for {} in {}", self.value(*value), self.house(*house))
            }
            Split::Sets(premises) => self.origin(&premises.origins[0]),
            _ => self.cell(cases[0].cells[0]),
        }
    }
}
