//! The sentences for steps that reason from a variant's rules. `so` is the conclusions.

use model::Digits;
use model::constraints::Equation;
use model::rules::kinds::{ENTROPIC, MODULAR, QUAD};

use super::origins::{MOST_PREMISES_ASIDE, capitalised};
use super::{Wording, listed};
use crate::step::rule_evidence::{Deduction, Origin, Premises, Ways};
use crate::step::{Candidate, Choice, Evidence, Step, WeakLink};

/// A cage with more sets of digits than this has only those listed that its candidates leave.
const MOST_SETS_LISTED: usize = 3;

impl Wording<'_> {
    /// The conclusions. Of a rule's own cells it is shorter to say what is left.
    pub fn outcome(self, step: &Step) -> String {
        match &step.evidence {
            Evidence::Rule(deduction) if deduction.ways == Ways::EveryPair => {
                self.outcome_for_every_pair(deduction)
            }
            Evidence::Rule(deduction) if deduction.needs.is_none() && step.placed().next().is_none() => {
                // It speaks of the candidates, or else of just what it needs.
                let is_of_candidates =
                    matches!(deduction.ways, Ways::Untold | Ways::Neighbours(_) | Ways::Extremes(_));
                self.changes(&step.conclusions, |cell| {
                    if is_of_candidates { step.left_to(cell) } else { deduction.left_to(cell) }
                })
            }
            Evidence::Routine(steps) if step.is_about_rules() => self.outcome_of_routine(steps),
            Evidence::Argument(_) | Evidence::CaseSplit(_) => {
                let both = [
                    self.conclusions(&step.conclusions),
                    self.changes(&step.conclusions, |cell| step.left_to(cell)),
                ];
                both.into_iter().min_by_key(String::len).unwrap_or_default()
            }
            _ => self.conclusions(&step.conclusions),
        }
    }

    pub(super) fn deduction(self, deduction: &Deduction, step: &Step, so: &str) -> String {
        match deduction.ways {
            Ways::EveryPair => self.every_pair(deduction, so),
            Ways::Neighbours(_) => self.shared_neighbours(&[deduction], so),
            _ => format!("{}. So {so}.", self.sentences(deduction, step).join(". ")),
        }
    }

    /// Those that come before the conclusions, without full stops.
    pub(super) fn sentences(self, deduction: &Deduction, step: &Step) -> Vec<String> {
        let Deduction { premises, ways, needs, .. } = deduction;
        let statements = || premises.origins.iter().map(|origin| self.statement(origin, premises));
        let blanks: Vec<_> =
            premises.held.iter().filter(|(_, own)| own.has_several()).map(|it| it.0).collect();
        let known =
            |premises: &Premises| Some(self.premise_phrases(premises).join("; ")).filter(|it| !it.is_empty());
        let mut sentences = Vec::new();
        match ways {
            Ways::EveryPair | Ways::Neighbours(_) => sentences.extend(statements()),
            Ways::Extremes(tallies) => {
                let equation = self.tally_equation(&tallies[0]);
                sentences.push(match &premises.origins[0] {
                    Origin::Area { houses, rules, their_total, .. } => {
                        format!("{}. That leaves {equation}", self.area(houses, rules, *their_total))
                    }
                    origin => format!("By {}, {equation}", self.origin(origin)),
                });
                sentences.extend(tallies.iter().map(|tally| self.tally_bounds(tally)));
            }
            Ways::Layouts(layouts) => {
                sentences.extend(
                    known(premises).filter(|_| self.premise_phrases(premises).len() <= MOST_PREMISES_ASIDE),
                );
                sentences.push(self.layouts(self.origin(&premises.origins[0]), layouts));
            }
            Ways::Sets { at_first, left } => {
                let subject = match &*premises.origins {
                    [Origin::Rule { rule, .. }] if blanks.len() == premises.held.len() => {
                        capitalised(format!("{} holds", self.rule(*rule)))
                    }
                    [origin @ Origin::Rule { rule, .. }] if !origin.is_sum() => {
                        let digits = premises.held.iter().filter_map(|it| it.1.only_value()).collect();
                        format!("Besides {}, {} holds", self.values(digits, "and"), self.rule(*rule))
                    }
                    _ => {
                        sentences.extend(statements());
                        format!("Then {} hold", self.cells(&blanks))
                    }
                };
                sentences.push(format!("{subject} {}", self.sets(at_first, left, premises)));
            }
            Ways::Listed(ways) => {
                let way =
                    |digits: &Vec<u8>| digits.iter().map(|&it| self.value(it)).collect::<Vec<_>>().join("-");
                sentences.extend(statements().chain(known(premises)));
                sentences.push(if ways.is_empty() {
                    "That leaves no way to fill them".to_owned()
                } else {
                    format!("That leaves {} for {}", listed(ways.iter().map(way), "or"), self.cells(&blanks))
                });
            }
            Ways::Many => {
                sentences.extend(statements().chain(known(premises)));
                sentences.push(format!("Work through the ways to fill {}", self.cells(&blanks)));
            }
            Ways::Untold => {
                let thermometer_sentences = self.thermometer_sentences(deduction, step);
                if thermometer_sentences.is_empty() {
                    sentences.extend(statements());
                }
                let told =
                    Premises { origins: premises.origins.clone(), held: self.told_values(deduction, step) };
                sentences.extend(known(&told).into_iter().chain(thermometer_sentences));
            }
        }
        let is_quad = premises.rules().all(|rule| *self.rules.variant_rules[rule].kind == QUAD)
            && premises.origins[0].rules().len() == 1;
        let names_its_digits = is_quad || matches!(ways, Ways::Sets { left, .. } if left.len() == 1);
        if let Some((values, among)) =
            needs.as_ref().filter(|(_, among)| !names_its_digits || among.len() < blanks.len())
        {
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
        sentences
    }

    /// Such as `{19} or {28}. As r1c1 is not 1 or 9, that leaves 2 and 8`.
    fn sets(self, at_first: &[Digits], left: &[Digits], premises: &Premises) -> String {
        let any_of = |sets: &[Digits]| match sets {
            [] => "no digits that fit".to_owned(),
            [only] => self.values(*only, "and"),
            _ => listed(sets.iter().map(|&set| self.braced(set)), "or"),
        };
        let all = self.rules.shape.all_values();
        let narrow = premises.held.iter().copied().filter(|&(_, own)| own.has_several() && own != all);
        match self.ranges(narrow, |_| all).join(", and ") {
            known if known.is_empty() => any_of(left),
            known if at_first == left => format!("{}, and {known}", any_of(left)),
            known if at_first.len() > MOST_SETS_LISTED => format!("{}, as {known}", any_of(left)),
            known => format!("{}. As {known}, that leaves {}", any_of(at_first), any_of(left)),
        }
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
                let description = self.rules.exact_descriptions()(rule);
                match as_pair {
                    Some(description) => capitalised(description),
                    None if *rule.kind == ENTROPIC || *rule.kind == MODULAR => {
                        let class = if *rule.kind == ENTROPIC {
                            "are in the same third"
                        } else {
                            "leave the same remainder"
                        };
                        match cells.len() {
                            2 => format!(
                                "{} are three apart on their {}, so they {class}",
                                self.cells(cells),
                                rule.kind.noun()
                            ),
                            _ => format!(
                                "On {}, cells that are three apart {class}, and nearer ones do not",
                                self.origin(origin)
                            ),
                        }
                    }
                    None if *rule.kind == QUAD => {
                        let digits = listed(rule.numbers.iter().map(i32::to_string), "and");
                        format!("The quadruple needs {digits} among {}", self.cells(cells))
                    }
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
        let is_used = |link: &&WeakLink| step.eliminated().any(|gone| link.ends.contains(&gone));
        let mut reasons = self.by_weak_links(weak_links.iter().filter(is_used));
        reasons.extend(
            self.by_sight(step.sights().into_iter())
                .into_iter()
                .filter(|it| !reasons.contains(it))
                .collect::<Vec<_>>(),
        );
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
pub(super) fn is_cage(equations: &[Equation]) -> bool {
    matches!(equations, [(terms, _)] if terms.iter().all(|term| term.1 == 1))
}
