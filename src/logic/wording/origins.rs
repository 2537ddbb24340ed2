//! What the rules behind a step are called, and what they say of its cells.

use model::Digits;
use model::constraints::Equation;
use model::rules::kinds::QUAD;
use model::rules::{Cells, Numbers};

use super::rules::is_cage;
use super::{Wording, listed};
use crate::step::rule_evidence::{Deduction, Origin, Premises};
use crate::step::{Candidate, Step, WeakLink};

/// More rules than this are counted, and not named one by one.
const MOST_RULES_NAMED: usize = 4;
/// If more than this are all of their kind, their places go without saying.
const MOST_RULES_PLACED: usize = 2;
/// More would bury the sentence that they are in. The candidates show them anyway.
pub(super) const MOST_PREMISES_ASIDE: usize = 2;

pub(super) fn capitalised(mut text: String) -> String {
    // The name of a cell keeps its small letter.
    if !text[1..].starts_with(|c: char| c.is_ascii_digit()) {
        text[..1].make_ascii_uppercase();
    }
    text
}

impl Wording<'_> {
    /// Such as `the cage of 12 at r1c1`.
    pub(super) fn rule(self, index: usize) -> String {
        let rule = &self.rules.variant_rules[index];
        let number = match (rule.kind.numbers, rule.numbers.first()) {
            (Numbers::One(_) | Numbers::Optional("sum"), Some(number)) => format!(" of {number}"),
            (Numbers::Digits, _) if *rule.kind == QUAD => {
                format!(" {}", rule.numbers.iter().map(i32::to_string).collect::<Vec<_>>().join("-"))
            }
            _ => String::new(),
        };
        match rule.kind.cells {
            _ if rule.kind.is_requirement() => "the requirement".to_owned(),
            Cells::Everywhere => format!("the {} rule", rule.kind.key()),
            Cells::Outside => {
                let [first, second] = [0, 1].map(|at| self.rules.shape.place_of(rule.cells[at]));
                let (line, index) =
                    if first[0] == second[0] { ("row", first[0]) } else { ("column", first[1]) };
                format!("the {}{number} in {line} {}", rule.kind.noun(), index + 1)
            }
            Cells::Domino => format!("the {} between {}", rule.kind.noun(), self.cells(&rule.cells)),
            _ => format!("the {}{number} at {}", rule.kind.noun(), self.cell(rule.cells[0])),
        }
    }

    /// Such as `the arrows at r1c1 and r2c5`, for each kind.
    pub(super) fn rules_by_kind(self, mut indices: Vec<usize>) -> Vec<String> {
        indices.sort_unstable();
        indices.dedup();
        let rule = |index: usize| &self.rules.variant_rules[index];
        let named = |own: &[usize]| {
            let kind = &rule(own[0]).kind;
            let is_at_a_cell = !matches!(kind.cells, Cells::Everywhere | Cells::Outside | Cells::Domino);
            let is_in_all = |cell: &&usize| own.iter().all(|&index| rule(index).cells.contains(cell));
            let plural = if kind.noun().len() == 1 {
                format!("{} marks", kind.noun())
            } else {
                format!("{}s", kind.noun())
            };
            let mut firsts: Vec<_> =
                own.iter().filter_map(|&index| rule(index).cells.first().copied()).collect();
            firsts.dedup();
            let shared = rule(own[0]).cells.iter().find(is_in_all).filter(|_| kind.cells == Cells::Domino);
            match own.len() {
                2.. if shared.is_some() => {
                    Vec::from_iter(shared.map(|&cell| format!("the {plural} beside {}", self.cell(cell))))
                }
                count
                    if count > MOST_RULES_PLACED
                        && count == self.rules.variant_rules.iter().filter(|it| it.kind == *kind).count() =>
                {
                    vec![format!("the {plural}")]
                }
                2.. if is_at_a_cell => vec![format!("the {plural} at {}", self.cells(&firsts))],
                _ => own.iter().map(|&index| self.rule(index)).collect(),
            }
        };
        indices.chunk_by(|&a, &b| rule(a).kind == rule(b).kind).flat_map(named).collect()
    }

    pub(super) fn origins(self, origins: &[Origin]) -> String {
        match origins {
            [Origin::Rule { .. }, _, ..] if origins.iter().all(|it| matches!(it, Origin::Rule { .. })) => {
                listed(self.rules_by_kind(origins.iter().flat_map(Origin::rules).copied().collect()), "and")
            }
            _ => listed(origins.iter().map(|origin| self.origin(origin)), "and"),
        }
    }

    pub(super) fn origin(self, origin: &Origin) -> String {
        match origin {
            Origin::Rule { rule, cells, .. } => match &self.rules.variant_rules[*rule].kind {
                kind if kind.cells == Cells::Everywhere => {
                    format!("{} on {}", self.rule(*rule), self.cells(cells))
                }
                // Of several marks in one header, it is about one.
                kind if kind.cells == Cells::Set
                    && matches!(kind.numbers, Numbers::None)
                    && kind.definition.is_none() =>
                {
                    format!("the {} at {}", kind.noun(), self.cell(cells[0]))
                }
                _ => self.rule(*rule),
            },
            Origin::Area { houses, .. } => format!("the sum of {}", self.houses(houses)),
            Origin::Leftovers(leftover) => format!("the leftovers of {}", self.houses(&leftover.houses[0])),
            Origin::Neighbour(cell) => self.cell(*cell),
        }
    }

    /// Such as `by the white dot between r1c1 and r1c2`, with whatever else it takes to see the weak link.
    pub(super) fn by_weak_link(self, weak_link: &WeakLink) -> String {
        let (premises, origin) = (&weak_link.premises, &weak_link.premises.origins[0]);
        let mut facts = self.premise_phrases(premises);
        let all = self.rules.shape.all_values();
        if premises.held.iter().filter(|&&(_, own)| own != all).count() > MOST_PREMISES_ASIDE {
            facts.clear();
        }
        if let Origin::Area { equation, .. } = origin {
            facts.insert(0, self.remainder(equation, premises));
        }
        let facts = if facts.is_empty() { String::new() } else { format!(" ({})", facts.join("; ")) };
        format!("by {}{facts}", self.origin(origin))
    }

    /// The same for several, with each rule named once.
    pub(super) fn by_weak_links<'w>(self, weak_links: impl Iterator<Item = &'w WeakLink>) -> Vec<String> {
        let mut merged: Vec<WeakLink> = Vec::new();
        for weak_link in weak_links {
            let origin = |link: &WeakLink| self.origin(&link.premises.origins[0]);
            let Some(same) = merged.iter_mut().find(|other| origin(other) == origin(weak_link)) else {
                merged.push(weak_link.clone());
                continue;
            };
            for &(cell, values) in &weak_link.premises.held {
                match same.premises.held.iter_mut().find(|(own, _)| *own == cell) {
                    Some((_, own)) => *own = *own & values,
                    None => same.premises.held.push((cell, values)),
                }
            }
        }
        merged.iter().map(|weak_link| self.by_weak_link(weak_link)).collect()
    }

    /// The rules that make cells see each other where no house does.
    pub(super) fn by_sight(self, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<String> {
        let mut rules: Vec<_> = pairs.filter_map(|pair| self.rules.rule_between(pair)).collect();
        rules.sort_unstable();
        rules.dedup();
        rules.into_iter().map(|rule| format!("by {}", self.rule(rule))).collect()
    }

    /// Why two candidates are not both true, unless a cell or a house shows it.
    pub(super) fn by_rule(self, weak_links: &[WeakLink], ends @ [a, b]: [Candidate; 2]) -> Option<String> {
        let weak_link =
            weak_links.iter().find(|weak_link| weak_link.ends == ends || weak_link.ends == [b, a]);
        weak_link
            .map(|weak_link| self.by_weak_link(weak_link))
            .or_else(|| self.by_sight([[a.cell, b.cell]].into_iter()).pop())
    }

    /// What a deduction needs to know of each cell: a value or two that it lacks, or else its candidates.
    pub(super) fn told_values(self, deduction: &Deduction, step: &Step) -> Vec<(usize, Digits)> {
        let (all, mut told) = (self.rules.shape.all_values(), deduction.premises.held.clone());
        for (cell, held) in &mut told {
            let known = step.candidates.get(*cell).copied().unwrap_or(*held);
            if *held != all && ((all - *held).len() > 2 || known.len() <= 2) {
                *held = known;
            }
        }
        told
    }

    /// What is known of each cell, but for the digits that a sum counts.
    pub(super) fn premise_phrases(self, premises: &Premises) -> Vec<String> {
        let all = self.rules.shape.all_values();
        let is_counted = |cell: usize| {
            let has = |(terms, _): &Equation| terms.iter().any(|term| term.0 == cell);
            premises.origins.iter().any(|origin| match origin {
                Origin::Area { equation, .. } => has(equation),
                Origin::Rule { equations, .. } => is_cage(equations) && has(&equations[0]),
                _ => false,
            })
        };
        let told = premises
            .held
            .iter()
            .filter(|&&(cell, own)| own != all && (own.has_several() || !is_counted(cell)));
        self.ranges(told.copied(), |_| all)
    }

    /// Such as `r1c1 and r1c2 are 1 or 3`, or if that is shorter, which of the values `before` they are not.
    pub(super) fn ranges(
        self,
        each: impl Iterator<Item = (usize, Digits)>,
        before: impl Fn(usize) -> Digits,
    ) -> Vec<String> {
        let (all, mut groups) = (self.rules.shape.all_values(), Vec::<(String, Vec<usize>)>::new());
        for (cell, own) in each {
            let ([low, high], gone) =
                ([own.lowest(), own.highest()].map(|it| it.unwrap_or(1)), before(cell) - own);
            let is_run = own.len() > 2 && gone.len() > 1 && own == Digits::within(low.into(), high.into());
            let range = match () {
                () if is_run && Some(high) == all.highest() => format!("at least {}", self.value(low)),
                () if is_run && low == 1 => format!("at most {}", self.value(high)),
                () if is_run => format!("{} to {}", self.value(low), self.value(high)),
                () if own.is_empty() || gone.len() < own.len() => format!("not {}", self.values(gone, "or")),
                () => self.values(own, "or"),
            };
            match groups.iter_mut().find(|(other, _)| *other == range) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((range, vec![cell])),
            }
        }
        let said = |(range, cells): (String, Vec<usize>)| {
            format!("{} {} {range}", self.cells(&cells), if cells.len() == 1 { "is" } else { "are" })
        };
        groups.into_iter().map(said).collect()
    }

    /// Such as `r1c1 + r1c2 = r2c2 + 3`.
    pub(super) fn equation(self, (terms, total): &Equation) -> String {
        let total = total + self.rules.shape.digits().offset() * terms.iter().map(|term| term.1).sum::<i32>();
        let side = |sign: i32| {
            let term = |&(cell, factor): &(usize, i32)| match factor.abs() {
                1 => self.cell(cell),
                factor => format!("{factor} × {}", self.cell(cell)),
            };
            let cells = terms.iter().filter(|term| term.1.signum() == sign).map(term);
            let all: Vec<_> =
                cells.chain((total.signum() == -sign).then(|| total.abs().to_string())).collect();
            if all.is_empty() { "0".to_owned() } else { all.join(" + ") }
        };
        let sign = if terms.iter().all(|term| term.1 < 0) { -1 } else { 1 };
        format!("{} = {}", side(sign), side(-sign))
    }

    /// The equation, once the digits that are known have been counted.
    pub(super) fn remainder(self, (terms, total): &Equation, premises: &Premises) -> String {
        let known = |cell: usize| premises.held_by(cell).and_then(Digits::only_value);
        let counted: i32 =
            terms.iter().filter_map(|&(cell, factor)| Some(factor * i32::from(known(cell)?))).sum();
        let blanks: Vec<_> = terms.iter().copied().filter(|term| known(term.0).is_none()).collect();
        self.equation(&if blanks.is_empty() { (terms.clone(), *total) } else { (blanks, total - counted) })
    }

    /// Such as `Row 1 sums to 45, and its whole cages to 38`.
    pub(super) fn area(self, houses: &[usize], rules: &[usize], their_total: Option<i32>) -> String {
        let total = houses.len() as i32 * self.rules.shape.digits().total();
        let (verb, their, them) =
            if houses.len() == 1 { ("sums", "its", "it") } else { ("sum", "their", "them") };
        let own = capitalised(format!("{} {verb} to {total}", self.houses(houses)));
        let each = || rules.iter().map(|&rule| &self.rules.variant_rules[rule]);
        let is_inside = |cell: &usize| self.rules.houses_of(*cell).iter().any(|house| houses.contains(house));
        let noun = self.rules.variant_rules[rules[0]].kind.noun();
        let nouns = if noun.len() > 1 && each().all(|rule| rule.kind.noun() == noun) { noun } else { "rule" };
        let crossing =
            rules.iter().filter(|&&rule| !self.rules.variant_rules[rule].cells.iter().all(is_inside));
        let mut named: Vec<_> = crossing.map(|&rule| self.rule(rule)).collect();
        let whole = rules.len() - named.len();
        if named.len() > MOST_RULES_NAMED {
            named = vec![format!("the {} marked {nouns}s that reach out of {them}", named.len())];
        }
        match whole {
            0 => {}
            1 => named.insert(0, format!("{their} one whole {nouns}")),
            _ => named.insert(0, format!("{their} {whole} whole {nouns}s")),
        }
        match their_total {
            Some(total) => format!("{own}, and {} to {total}", named.join(" with ")),
            None => format!("{own}. Allow for the sums of {}", listed(named, "and")),
        }
    }
}
