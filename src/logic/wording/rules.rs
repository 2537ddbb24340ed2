//! The sentences for steps that reason from a variant's rules. `so` is the conclusions.

use super::origins::capitalised;
use super::{Words, listed};
use crate::digits::Digits;
use crate::logic::grounds::{Deduction, Grounds, Origin, Ways};
use crate::logic::step::{Bond, Candidate, Choice, Evidence, Fact, Step};
use crate::rules::Equation;
use crate::syntax::counted;

/// A cage with more sets of digits than this has only those listed that its candidates leave.
const MOST_SETS_LISTED: usize = 6;
const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

impl Words<'_> {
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
        let Deduction { grounds, ways, needs, .. } = deduction;
        let mut sentences: Vec<_> =
            grounds.origins.iter().map(|origin| self.statement(origin, grounds)).collect();
        let blanks: Vec<_> =
            grounds.held.iter().filter(|(_, own)| own.has_several()).map(|it| it.0).collect();
        let premises = Some(self.premises(grounds).join("; ")).filter(|premises| !premises.is_empty());
        let any_of = |sets: &[Digits]| match sets {
            [only] => self.values(*only, "and"),
            _ => listed(sets.iter().map(|&set| format!("{{{}}}", self.symbols.spell_marks(set))), "or"),
        };
        match ways {
            Ways::Sets { at_first, left } => {
                let is_short = at_first.len() <= MOST_SETS_LISTED;
                let subject = match &*grounds.origins {
                    [Origin::Rule { rule, equations, .. }]
                        if blanks.len() == grounds.held.len() && !equations.is_empty() =>
                    {
                        sentences.clear();
                        capitalised(format!("{} holds", self.rule(*rule)))
                    }
                    _ => format!("Then {} hold", self.cells(&blanks)),
                };
                let (all, blank) =
                    (Digits::up_to(self.rules.shape.size()), |it: &(usize, Digits)| it.1.has_several());
                let narrow = grounds.held.iter().copied().filter(|it| blank(it) && it.1 != all);
                let premises = self.ranges(narrow, |_| all).join("; ");
                if !matches!(&grounds.origins[0], Origin::Rule { equations, .. } if !equations.is_empty()) {
                    sentences.extend(self.known_digits(grounds));
                }
                sentences.push(match (is_short, premises.is_empty()) {
                    (_, true) => format!("{subject} {}", any_of(left)),
                    _ if left.is_empty() => format!("{subject} no digits that fit, as {premises}"),
                    (true, false) if at_first == left => {
                        format!("{subject} {}, and {premises}", any_of(left))
                    }
                    (true, false) => {
                        format!("{subject} {}. As {premises}, that leaves {}", any_of(at_first), any_of(left))
                    }
                    (false, false) => format!("{subject} {}, as {premises}", any_of(left)),
                });
            }
            Ways::Listed(ways) => {
                let way =
                    |digits: &Vec<u8>| digits.iter().map(|&it| self.value(it)).collect::<Vec<_>>().join("-");
                sentences.extend(premises);
                sentences.push(match ways.is_empty() {
                    true => "That leaves no way to fill them".to_owned(),
                    false => format!(
                        "That leaves {} for {}",
                        listed(ways.iter().map(way), "or"),
                        self.cells(&blanks)
                    ),
                });
            }
            Ways::Many => {
                sentences.extend(premises);
                sentences.push(format!("Work through the ways to fill {}", self.cells(&blanks)));
            }
            Ways::Untold => {
                let is_told = matches!(&*grounds.origins, [Origin::Rule { equations, .. }] if is_cage(equations))
                    && grounds
                        .held
                        .iter()
                        .all(|(_, own)| own.len() == self.rules.shape.size() || !own.has_several());
                let rises = self.rises(deduction, conclusions);
                sentences.retain(|_| rises.is_empty());
                sentences.extend(premises.filter(|_| !is_told).into_iter().chain(rises));
                if grounds.origins[0].is_sum() && blanks.len() > 2 && needs.is_none() {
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

    /// The digits that are known and that no sum has counted.
    fn known_digits(self, grounds: &Grounds) -> Option<String> {
        let held = grounds.held.iter().copied().filter(|(_, own)| !own.has_several()).collect();
        Some(self.premises(&Grounds { origins: grounds.origins.clone(), held }).join("; "))
            .filter(|it| !it.is_empty())
    }

    /// What one origin says, without a full stop.
    fn statement(self, origin: &Origin, grounds: &Grounds) -> String {
        let known = |cell: usize| grounds.held_by(cell).and_then(Digits::only_value);
        match origin {
            Origin::Rule { rule, equations, cells } if is_cage(equations) => {
                let blanks: Vec<_> = cells.iter().copied().filter(|&cell| known(cell).is_none()).collect();
                let digits: Vec<_> = cells.iter().filter_map(|&cell| known(cell)).collect();
                let owed = equations[0].1 - digits.iter().map(|&digit| i32::from(digit)).sum::<i32>();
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
                let rule = &self.rules.constraints[*rule];
                let as_pair = <[usize; 2]>::try_from(&**cells)
                    .ok()
                    .and_then(|it| rule.law_of_pair(it, &self.rules.setting));
                let law = rule.law(self.rules.shape.size());
                match as_pair {
                    Some(law) => capitalised(law),
                    None if rule.kind.rise.is_some() => format!("Take {}", self.origin(origin)),
                    None => format!("Take {}. {}", self.origin(origin), law.trim_end_matches('.')),
                }
            }
            Origin::Area { houses, rules, their_total, equation } => {
                let counted = equation.0.iter().any(|term| known(term.0).is_some());
                let lead = if counted { "With the digits that are known, that" } else { "That" };
                format!(
                    "{}. {lead} leaves {}",
                    self.area(houses, rules, *their_total),
                    self.remainder(equation, grounds)
                )
            }
            Origin::Leftovers(balance) => capitalised(format!(
                "{} hold the same digits as {}. Leaving out what they share, what is in {} is in {} too",
                self.houses(&balance.houses[0]),
                self.houses(&balance.houses[1]),
                self.cells(&balance.cells[0]),
                self.cells(&balance.cells[1]),
            )),
            Origin::Neighbour(cell) => format!("It must leave a digit for {}", self.cell(*cell)),
        }
    }

    /// For a line that rises: why the first cell that loses low values does, and the last that loses high ones.
    fn rises(self, deduction: &Deduction, conclusions: &[Fact]) -> Vec<String> {
        let [Origin::Rule { rule, cells, .. }] = &*deduction.grounds.origins else { return Vec::new() };
        let kind = self.rules.constraints[*rule].kind;
        let Some(step) = kind.rise else { return Vec::new() };
        let mut sentences = Vec::new();
        for is_upwards in [true, false] {
            let line: Vec<_> = if is_upwards { cells.clone() } else { cells.iter().rev().copied().collect() };
            let bound = |values: Option<Digits>| {
                values.and_then(if is_upwards { Digits::lowest } else { Digits::highest })
            };
            let (held, left) =
                (|cell| bound(deduction.grounds.held_by(cell)), |cell| bound(deduction.left_to(cell)));
            let is_told = |&cell: &usize| {
                held(cell) != left(cell) && conclusions.iter().any(|it| it.candidate.cell == cell)
            };
            let Some(place) = line.iter().position(is_told) else { continue };
            let Some(limit) = left(line[place]) else { continue };
            let anchor = (0..place).rev().find(|&at| held(line[at]) == left(line[at])).unwrap_or(0);
            let (start, noun) = (held(line[anchor]).unwrap_or(limit), kind.noun);
            let is_plain = usize::from(start.abs_diff(limit)) == usize::from(step) * (place - anchor);
            let is_by_place =
                anchor == 0 && Some(start) == bound(Some(Digits::up_to(self.rules.shape.size())));
            let (side, steps) = (if is_upwards { "above" } else { "below" }, counted(place - anchor, "cell"));
            let position = match (is_by_place && step > 0, is_upwards, ORDINALS.get(place)) {
                (true, true, Some(ordinal)) => format!("is {ordinal} on its {noun}"),
                (true, false, _) => format!("has {steps} above it on its {noun}"),
                _ => format!("is {steps} {side} {} on its {noun}", self.cell(line[anchor])),
            };
            let position = position + if is_plain { ", so" } else { ", so with those candidates" };
            let (word, way) = if is_upwards { ("least", "up") } else { ("most", "down") };
            let more = if line[place + 1..].iter().any(is_told) {
                format!(", and so on {way}")
            } else {
                String::new()
            };
            sentences.push(format!(
                "{} {position} it is at {word} {}{more}",
                self.cell(line[place]),
                self.value(limit)
            ));
        }
        sentences
    }

    pub(super) fn cases(
        self,
        choice: Choice,
        options: &[Candidate],
        bonds: &[Bond],
        step: &Step,
        so: &str,
    ) -> String {
        let mut reasons = Vec::new();
        for pair in options.iter().flat_map(|&own| step.eliminated().map(move |other| [own, other])) {
            reasons.extend(self.by_rule(bonds, pair).filter(|reason| !reasons.contains(reason)));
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
