//! The sentences for a sum or a count that goes by the least and the most, with its numbers.

use model::Digits;

use super::{Wording, listed};
use crate::step::argument::{DigitClass, Measure, Tally, TallyTerm, TermSource};
use crate::step::rule_evidence::Origin;

fn is_open(term: &TallyTerm) -> bool {
    matches!(term.source, TermSource::Rules(_) | TermSource::Cells(_))
}

fn is_plain(term: &TallyTerm) -> bool {
    term.factors.iter().all(|&(_, factor)| factor == 1)
}

fn cells_of(term: &TallyTerm) -> Vec<usize> {
    term.factors.iter().map(|&(cell, _)| cell).collect()
}

fn how_often(times: i32) -> String {
    match times.abs() {
        1 => String::new(),
        2 => "twice ".to_owned(),
        times => format!("{times} times "),
    }
}

/// An equation, as its open terms on either side and a number on one of them.
struct Sides<'a> {
    terms: [Vec<&'a TallyTerm>; 2],
    numbers: [i32; 2],
}

impl Wording<'_> {
    /// In digits, where the tally has values.
    fn bound_of(self, term: &TallyTerm) -> i32 {
        term.bound + self.rules.shape.digits().offset() * term.factors.iter().map(|it| it.1).sum::<i32>()
    }

    /// The side with more cells is on the left.
    fn sides<'t>(self, tally: &'t Tally) -> Sides<'t> {
        let open = |sign: i32| {
            Vec::from_iter(tally.terms.iter().filter(|it| is_open(it) && it.times.signum() == sign))
        };
        // Ties go by the first cell, so that the least and the most of one sum have the same sides.
        let weight = |sign: i32| {
            let cells = Vec::from_iter(open(sign).into_iter().flat_map(cells_of));
            (cells.len(), cells.into_iter().min())
        };
        let sign = if weight(1) > weight(-1) { 1 } else { -1 };
        let fixed = tally.terms.iter().filter(|term| !is_open(term));
        let number = -sign * fixed.map(|term| term.times * self.bound_of(term)).sum::<i32>();
        Sides { terms: [open(sign), open(-sign)], numbers: [(-number).max(0), number.max(0)] }
    }

    /// Such as `(r1c1 + r1c2) + 2 × r4c4 + 3`, with what `parts` makes of each term.
    fn side(self, sides: &Sides, side: usize, parts: impl Fn(&TallyTerm) -> Vec<String>) -> String {
        let (terms, number) = (&sides.terms[side], sides.numbers[side]);
        let written = |term: &&TallyTerm| {
            let own = parts(term);
            let is_alone = terms.len() == 1 && number == 0 && term.times.abs() == 1;
            let sum = own.join(if is_plain(term) { " + " } else { " − " });
            let sum = if own.len() > 1 && !is_alone { format!("({sum})") } else { sum };
            if term.times.abs() == 1 { sum } else { format!("{} × {sum}", term.times.abs()) }
        };
        let number = (number != 0 || terms.is_empty()).then(|| number.to_string());
        terms.iter().map(written).chain(number).collect::<Vec<_>>().join(" + ")
    }

    /// The equation of its open cells. Those in brackets see each other, or are tied by a rule.
    pub(super) fn tally_equation(self, tally: &Tally) -> String {
        let sides = self.sides(tally);
        let names = |term: &TallyTerm| term.factors.iter().map(|&(cell, _)| self.cell(cell)).collect();
        format!("{} = {}", self.side(&sides, 0, names), self.side(&sides, 1, names))
    }

    /// Such as `The left is at least 1 + 2 + 3 = 6, and the right at most 9, which leaves 3 to spare`.
    pub(super) fn tally_bounds(self, tally: &Tally) -> String {
        let (sides, digits) = (self.sides(tally), self.rules.shape.digits());
        let numbers = |term: &TallyTerm| match &term.source {
            TermSource::Cells(values) => values.iter().map(|&it| digits.digit_of(it).to_string()).collect(),
            _ => vec![self.bound_of(term).to_string().replace('-', "−")],
        };
        let bounded = |side: usize| {
            let terms = &sides.terms[side];
            let total =
                sides.numbers[side] + terms.iter().map(|it| it.times.abs() * self.bound_of(it)).sum::<i32>();
            let (sum, end) =
                (self.side(&sides, side, numbers), if terms[0].times > 0 { "least" } else { "most" });
            if sum == total.to_string() {
                format!("at {end} {sum}")
            } else {
                format!("at {end} {sum} = {total}")
            }
        };
        let spare = if tally.spare == 0 { "nothing".to_owned() } else { tally.spare.to_string() };
        if sides.terms[1].is_empty() {
            return format!("They are {}, with {spare} to spare", bounded(0));
        }
        format!("The left is {} and the right {}, with {spare} to spare", bounded(0), bounded(1))
    }

    /// The houses and the rules of these terms, those that count equally often together.
    fn sources<'t>(self, terms: impl Iterator<Item = &'t TallyTerm>) -> Vec<String> {
        let mut terms: Vec<_> = terms.collect();
        terms.sort_by_key(|term| term.times.abs());
        let mut all = Vec::new();
        for alike in terms.chunk_by(|a, b| a.times.abs() == b.times.abs()) {
            let (mut houses, mut rules) = (Vec::new(), Vec::new());
            for term in alike {
                match term.source {
                    TermSource::House(house) => houses.push(house),
                    TermSource::Equation(rule) => rules.push(rule),
                    _ => {}
                }
            }
            houses.sort_unstable();
            let kinds = houses.chunk_by(|&a, &b| self.rules.houses[a].kind == self.rules.houses[b].kind);
            let named = kinds.map(|own| self.houses(own)).chain(self.rules_by_kind(rules));
            all.extend(named.map(|name| how_often(alike[0].times) + &name));
        }
        all
    }

    pub(super) fn tally(self, tally: &Tally, so: &str) -> Vec<String> {
        let mut lines = match tally.measure {
            Measure::Sum => self.sum(tally),
            Measure::Count(class) => self.count(tally, class),
        };
        let need = |(values, cells): &(Digits, Vec<usize>)| {
            format!("{} need {}", self.cells(cells), self.run_or_list(*values, "and"))
        };
        let needs =
            Some(tally.needs.iter().map(need).collect::<Vec<_>>().join("; ")).filter(|it| !it.is_empty());
        let exact = if tally.measure == Measure::Sum {
            ""
        } else {
            "That fills the room exactly, and leaves none for others. "
        };
        lines.push(format!("{exact}{}So {so}.", needs.map(|it| format!("Then {it}. ")).unwrap_or_default()));
        lines
    }

    fn sum(self, tally: &Tally) -> Vec<String> {
        let fixed = || {
            tally
                .terms
                .iter()
                .filter(|it| matches!(it.source, TermSource::House(_) | TermSource::Equation(_)))
        };
        let block = |sign: i32| {
            let own = || fixed().filter(move |term| is_plain(term) && term.times.signum() == sign);
            let total: i32 = own().map(|term| term.times.abs() * self.bound_of(term)).sum();
            own().next().map(|_| (listed(self.sources(own()), "and"), total))
        };
        let others = listed(self.sources(fixed().filter(|term| !is_plain(term))), "and");
        let using = if others.is_empty() { String::new() } else { format!(", and allow for {others}") };
        let mut blocks: Vec<_> = [1, -1].into_iter().filter_map(block).collect();
        blocks.sort_by_key(|&(_, total)| -total);
        let start = match &*blocks {
            [] if others.is_empty() => None,
            [] => Some(format!("Take {others}")),
            [(names, total)] => Some(format!("Take {names} ({total}){using}")),
            [(first, more), (second, less), ..] => {
                Some(format!("From {first} ({more}), take away {second} ({less}){using}"))
            }
        };
        let has_known = tally.terms.iter().any(|term| term.source == TermSource::Known);
        let lead = if has_known { "With the known digits, that leaves" } else { "That leaves" };
        let of_rule = |term: &TallyTerm| {
            let TermSource::Rules(origins) = &term.source else { return None };
            let names: Vec<_> = cells_of(term).into_iter().map(|cell| self.cell(cell)).collect();
            let (sum, end) = (
                names.join(if is_plain(term) { " + " } else { " − " }),
                if term.times > 0 { "least" } else { "most" },
            );
            let bound = self.bound_of(term).to_string().replace('-', "−");
            Some(format!("By {}, {sum} is at {end} {bound}.", self.origins(origins)))
        };
        let equation = match start {
            Some(start) => format!("{start}. {lead} {}.", self.tally_equation(tally)),
            None => format!("The same cells can be added up in two ways: {}.", self.tally_equation(tally)),
        };
        if tally.terms.iter().filter(|term| is_open(term)).map(|term| term.factors.len()).eq([1]) {
            return vec![equation];
        }
        let bounds = tally.terms.iter().filter_map(of_rule).chain([self.tally_bounds(tally) + "."]);
        vec![equation, bounds.collect::<Vec<_>>().join(" ")]
    }

    /// Such as `the 9s`, or `the odd digits`.
    pub(super) fn digits_of_class(self, class: DigitClass) -> String {
        match (class.values.only_value(), class.name) {
            (Some(value), _) => format!("the {}s", self.value(value)),
            (_, Some(name @ ("odd" | "even"))) => format!("the {name} digits"),
            (_, Some(name)) => format!("the {name} digits ({})", self.run_or_list(class.values, "and")),
            _ => format!("the digits {}", self.run_or_list(class.values, "and")),
        }
    }

    pub(super) fn run_or_list(self, values: Digits, joint: &str) -> String {
        match values.lowest().zip(values.highest()) {
            Some((low, high)) if values.len() > 2 && usize::from(high - low) + 1 == values.len() => {
                format!("{} to {}", self.value(low), self.value(high))
            }
            _ => self.values(values, joint),
        }
    }

    /// How many digits of the class the terms on one side have, each part with where they are.
    fn parts_of_count(self, terms: &[&TallyTerm]) -> Vec<(i32, String)> {
        let is_house = |term: &&TallyTerm| matches!(term.source, TermSource::House(_));
        let houses = || terms.iter().copied().filter(is_house);
        let mut parts = vec![(houses().map(|term| term.bound).sum(), listed(self.sources(houses()), "and"))];
        let (singles, larger): (Vec<&TallyTerm>, Vec<_>) =
            terms.iter().partition(|term| term.factors.len() == 1);
        for term in larger {
            let cells = self.cells(&cells_of(term));
            let place = match &term.source {
                TermSource::Rules(origins) => match &**origins {
                    [origin @ Origin::Rule { rule, .. }]
                        if self.rules.variant_rules[*rule].cells.len() == term.factors.len() =>
                    {
                        self.origin(origin)
                    }
                    _ => format!("{cells} (by {})", self.origins(origins)),
                },
                TermSource::Cells(_) => cells,
                _ => continue,
            };
            parts.push((term.bound, place));
        }
        let singles: Vec<_> = singles.into_iter().filter(|term| term.bound == 1).flat_map(cells_of).collect();
        parts.push((singles.len() as i32, self.cells(&singles)));
        parts.retain(|(_, place)| !place.is_empty());
        parts
    }

    fn count(self, tally: &Tally, class: DigitClass) -> Vec<String> {
        let mut lines = vec![format!("Count {}.", self.digits_of_class(class))];
        for sign in [1, -1] {
            let terms: Vec<_> =
                tally.terms.iter().filter(|it| it.times.signum() == sign && is_plain(it)).collect();
            let parts = self.parts_of_count(&terms);
            let each: Vec<_> = parts.iter().map(|(count, place)| format!("{count} in {place}")).collect();
            let total: i32 = parts.iter().map(|(count, _)| count).sum();
            let verb = if total == 1 { "is" } else { "are" };
            lines.push(match (&*parts, sign > 0) {
                ([], _) => continue,
                ([(_, place)], true) => format!("- There {verb} at least {total} in {place}."),
                (_, true) => format!("- There {verb} at least {total}: {}.", each.join("; ")),
                ([(_, place)], false) => format!("- Those can only be in {place}, with room for {total}."),
                (_, false) => {
                    format!("- Those can only be in these, with room for {total}: {}.", each.join("; "))
                }
            });
        }
        for term in tally.terms.iter().filter(|term| !is_plain(term)) {
            let (TermSource::Rules(origins), &[(a, _), (b, _)]) = (&term.source, &*term.factors) else {
                continue;
            };
            let [more, less] = if term.times > 0 { [a, b] } else { [b, a] }.map(|cell| self.cell(cell));
            let origins = self.origins(origins);
            lines.push(format!(
                "- {more} stands in for {less}: by {origins}, if {less} has one, so does {more}."
            ));
        }
        lines
    }
}
