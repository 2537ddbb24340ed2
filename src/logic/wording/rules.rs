//! The sentences for steps that reason from a variant's rules. `so` is the conclusions.

use model::Digits;
use model::constraints::Equation;

use super::origins::capitalised;
use super::{Wording, listed};
use crate::step::rule_evidence::{Deduction, Origin, Premises, Ways};
use crate::step::{Candidate, Choice, Evidence, Fact, Step, WeakLink};

/// A cage with more sets of digits than this has only those listed that its candidates leave.
const MOST_SETS_LISTED: usize = 6;

impl Wording<'_> {
    /// The conclusions. Of a rule's own cells it is shorter to say what is left.
    pub fn outcome(self, step: &Step) -> String {
        match &step.evidence {
            Evidence::Rule(deduction) if deduction.needs.is_none() && step.placed().next().is_none() => {
                let gone =
                    |cell: usize| step.eliminated().filter(move |it| it.cell == cell).map(|it| it.value);
                let changed = deduction.left.iter().copied().filter(|&(cell, _)| gone(cell).next().is_some());
                let before = |cell| deduction.left_to(cell).unwrap_or_default() | gone(cell).collect();
                self.ranges(changed, before).join("; ")
            }
            _ => self.conclusions(&step.conclusions),
        }
    }

    pub(super) fn deduction(self, deduction: &Deduction, conclusions: &[Fact], so: &str) -> String {
        let Deduction { premises, ways, needs, .. } = deduction;
        let mut sentences: Vec<_> =
            premises.origins.iter().map(|origin| self.statement(origin, premises)).collect();
        let blanks: Vec<_> =
            premises.held.iter().filter(|(_, own)| own.has_several()).map(|it| it.0).collect();
        let known = Some(self.premise_phrases(premises).join("; ")).filter(|known| !known.is_empty());
        match ways {
            Ways::Sets { at_first, left } => {
                let subject = match &*premises.origins {
                    [origin @ Origin::Rule { rule, .. }]
                        if origin.is_sum() && blanks.len() == premises.held.len() =>
                    {
                        sentences.clear();
                        capitalised(format!("{} holds", self.rule(*rule)))
                    }
                    _ => format!("Then {} hold", self.cells(&blanks)),
                };
                sentences.extend(self.known_digits(premises).filter(|_| !premises.origins[0].is_sum()));
                sentences.push(format!("{subject} {}", self.sets(at_first, left, premises)));
            }
            Ways::Listed(ways) => {
                let way =
                    |digits: &Vec<u8>| digits.iter().map(|&it| self.value(it)).collect::<Vec<_>>().join("-");
                sentences.extend(known);
                sentences.push(if ways.is_empty() {
                    "That leaves no way to fill them".to_owned()
                } else {
                    format!("That leaves {} for {}", listed(ways.iter().map(way), "or"), self.cells(&blanks))
                });
            }
            Ways::Many => {
                sentences.extend(known);
                sentences.push(format!("Work through the ways to fill {}", self.cells(&blanks)));
            }
            Ways::Untold => {
                let is_told = matches!(&*premises.origins, [Origin::Rule { equations, .. }] if is_cage(equations))
                    && premises
                        .held
                        .iter()
                        .all(|(_, own)| own.len() == self.rules.shape.digit_count() || !own.has_several());
                let thermometer_sentences = self.thermometer_sentences(deduction, conclusions);
                sentences.retain(|_| thermometer_sentences.is_empty());
                sentences.extend(known.filter(|_| !is_told).into_iter().chain(thermometer_sentences));
                if premises.origins[0].is_sum() && blanks.len() > 2 && needs.is_none() {
                    sentences
                        .push("Go by the least and the most that the other cells can come to".to_owned());
                }
            }
        }
        if let Some((values, among)) = needs {
            let lead = if matches!(ways, Ways::Untold) { "Then" } else { "Whichever it is," };
            let (verb, joint) = if values.has_several() { ("are among", "and") } else { ("is in", "or") };
            let cells = listed(among.iter().map(|&cell| self.cell(cell)), joint);
            let is_sole = matches!(ways, Ways::Sets { left, .. } if left.len() == 1)
                || matches!(ways, Ways::Listed(ways) if ways.len() == 1);
            sentences.push(format!(
                "{} {} {verb} {cells}",
                if is_sole { "Then" } else { lead },
                self.values(*values, "and")
            ));
        }
        format!("{}. So {so}.", sentences.join(". "))
    }

    /// Such as `{19} or {28}. As r1c1 is not 1 or 9, that leaves 2 and 8`.
    fn sets(self, at_first: &[Digits], left: &[Digits], premises: &Premises) -> String {
        let any_of = |sets: &[Digits]| match sets {
            [] => "no digits that fit".to_owned(),
            [only] => self.values(*only, "and"),
            _ => listed(sets.iter().map(|&set| format!("{{{}}}", self.symbols.spell_marks(set))), "or"),
        };
        let all = self.rules.shape.all_values();
        let narrow = premises.held.iter().copied().filter(|&(_, own)| own.has_several() && own != all);
        match self.ranges(narrow, |_| all).join("; ") {
            known if known.is_empty() => any_of(left),
            known if at_first == left => format!("{}, and {known}", any_of(left)),
            known if at_first.len() > MOST_SETS_LISTED => format!("{}, as {known}", any_of(left)),
            known => format!("{}. As {known}, that leaves {}", any_of(at_first), any_of(left)),
        }
    }

    /// The digits that are known and that no sum has counted.
    fn known_digits(self, premises: &Premises) -> Option<String> {
        let held = premises.held.iter().copied().filter(|(_, own)| !own.has_several()).collect();
        Some(self.premise_phrases(&Premises { origins: premises.origins.clone(), held }).join("; "))
            .filter(|it| !it.is_empty())
    }

    /// What one origin says, without a full stop.
    fn statement(self, origin: &Origin, premises: &Premises) -> String {
        let known = |cell: usize| premises.held_by(cell).and_then(Digits::only_value);
        match origin {
            Origin::Rule { rule, equations, cells } if is_cage(equations) => {
                let blanks: Vec<_> = cells.iter().copied().filter(|&cell| known(cell).is_none()).collect();
                let digits: Vec<_> = cells.iter().filter_map(|&cell| known(cell)).collect();
                let owed = equations[0].1 - digits.iter().map(|&digit| i32::from(digit)).sum::<i32>();
                let owed = self.rules.shape.digits().digit_sum(owed, blanks.len());
                let (name, has) =
                    (capitalised(self.rule(*rule)), listed(digits.iter().map(|&it| self.value(it)), "and"));
                match (digits.is_empty(), blanks.is_empty()) {
                    (true, _) => format!("{name} covers {}", self.cells(cells)),
                    (_, true) => format!("{name} has {has}"),
                    _ => format!("{name} has {has}, and needs {owed} more from {}", self.cells(&blanks)),
                }
            }
            Origin::Rule { rule, equations, .. } if !equations.is_empty() => {
                format!(
                    "By {}, {}",
                    self.rule(*rule),
                    listed(equations.iter().map(|it| self.equation(it)), "and")
                )
            }
            Origin::Rule { rule, cells, .. } => {
                let rule = &self.rules.variant_rules[*rule];
                let as_pair = <[usize; 2]>::try_from(&**cells)
                    .ok()
                    .and_then(|it| rule.description_of_pair(it, &self.rules.geometry));
                let description = rule.description(self.rules.shape.digits());
                match as_pair {
                    Some(description) => capitalised(description),
                    None if rule.kind.rise.is_some() => format!("Take {}", self.origin(origin)),
                    None => format!("Take {}. {}", self.origin(origin), description.trim_end_matches('.')),
                }
            }
            Origin::Area { houses, rules, their_total, equation } => {
                let counted = equation.0.iter().any(|term| known(term.0).is_some());
                let lead = if counted { "With the digits that are known, that" } else { "That" };
                format!(
                    "{}. {lead} leaves {}",
                    self.area(houses, rules, *their_total),
                    self.remainder(equation, premises)
                )
            }
            Origin::Leftovers(leftover) => capitalised(format!(
                "{} hold the same digits as {}. Leaving out what they share, what is in {} is in {} too",
                self.houses(&leftover.houses[0]),
                self.houses(&leftover.houses[1]),
                self.cells(&leftover.cells[0]),
                self.cells(&leftover.cells[1]),
            )),
            Origin::Neighbour(cell) => format!("It must leave a digit for {}", self.cell(*cell)),
        }
    }

    pub(super) fn cases(
        self,
        choice: Choice,
        options: &[Candidate],
        weak_links: &[WeakLink],
        step: &Step,
        so: &str,
    ) -> String {
        let mut reasons = Vec::new();
        for pair in options.iter().flat_map(|&own| step.eliminated().map(move |other| [own, other])) {
            reasons.extend(self.by_rule(weak_links, pair).filter(|reason| !reasons.contains(reason)));
        }
        let reasons = if reasons.is_empty() { String::new() } else { format!(", {}", listed(reasons, "or")) };
        format!("{} In each case {so}{reasons}.", self.options(choice, options.iter().copied()))
    }

    /// Such as `In row 1, 5 is in r1c2 or r1c7.`
    pub(super) fn options(self, choice: Choice, options: impl Iterator<Item = Candidate>) -> String {
        match choice {
            Choice::Cell(cell) => {
                format!("{} is {}.", self.cell(cell), self.values(options.map(|it| it.value).collect(), "or"))
            }
            Choice::House { house, value } => {
                let cells: Vec<_> = options.map(|option| option.cell).collect();
                format!("In {}, {} is in {}.", self.house(house), self.value(value), self.any_cell(&cells))
            }
        }
    }

    pub(super) fn clique(self, members: &[(usize, Digits)], step: &Step, so: &str) -> String {
        let cells: Vec<_> = members.iter().map(|&(cell, _)| cell).collect();
        let values = members.iter().fold(Digits::NONE, |all, &(_, own)| all | own);
        let reasons = self.by_sight(step.sights().into_iter());
        let reasons = if reasons.is_empty() {
            String::new()
        } else {
            format!(" Cells also see each other {}.", listed(reasons, "and"))
        };
        format!(
            "{} see each other and can hold only {}, so they use those up.{reasons} So {so}.",
            self.cells(&cells),
            self.values(values, "and")
        )
    }
}

/// Whether it is one plain sum.
fn is_cage(equations: &[Equation]) -> bool {
    matches!(equations, [(terms, _)] if terms.iter().all(|term| term.1 == 1))
}
