//! The sentences for steps that carry a class of digits, or one unknown digit, around the grid.

use model::Digits;

use super::origins::capitalised;
use super::{Wording, listed};
use crate::step::Step;
use crate::step::argument::{
    Argument, ArgumentForm, ClassCount, DigitClass, Join, JoinReason, Measure, Places,
};

impl Wording<'_> {
    pub(super) fn argument(self, argument: &Argument, step: &Step, so: &str) -> Vec<String> {
        match &argument.form {
            ArgumentForm::Tally(tally) => self.tally(tally, so),
            ArgumentForm::Classes(count) => vec![self.class_count(argument, count, so)],
            ArgumentForm::EqualCells { joins, cells, places } => self.equal_cells(
                joins,
                cells,
                places.as_ref(),
                step.eliminated().map(|it| it.value).collect(),
                so,
            ),
        }
    }

    pub(super) fn place_of_argument(self, argument: &Argument) -> String {
        match &argument.form {
            ArgumentForm::Tally(tally) => {
                let rules = self.rules_by_kind(argument.premises.rules().collect());
                let houses = tally.houses().into_iter().filter(|own| !own.is_empty());
                let all = listed(houses.map(|own| self.houses(&own)).chain(rules), "and");
                match tally.measure {
                    _ if all.is_empty() => self.cells(&argument.cells),
                    Measure::Sum => all,
                    Measure::Count(class) => format!("{} in {all}", self.digits_of_class(class)),
                }
            }
            ArgumentForm::Classes(count) => {
                format!("{} in {}", self.digits_of_class(count.class), self.house(count.house))
            }
            ArgumentForm::EqualCells { joins, cells, .. } => {
                format!(
                    "where else the digit of {} must be",
                    self.cell(joins.first().map_or(cells[0], |it| it.cells[0]))
                )
            }
        }
    }

    /// Such as `odd`, or `4 to 6`.
    pub(super) fn class(self, class: DigitClass) -> String {
        class.name.map_or_else(|| self.run_or_list(class.values, "or"), str::to_owned)
    }

    fn class_count(self, argument: &Argument, count: &ClassCount, so: &str) -> String {
        let ClassCount { class, house, colorings, known, is_overfull } = count;
        let name = self.class(*class);
        let are = |cells: &[usize]| {
            format!("{} {}", self.cells(cells), if cells.len() == 1 { "is" } else { "are" })
        };
        let sides = |[more, fewer]: &[Vec<usize>; 2]| match fewer.as_slice() {
            [] => format!("{} {name} together or not at all", are(more)),
            _ => format!("either {} {name} or {}", are(more), are(fewer)),
        };
        let mut sentences = vec![
            format!(
                "{} has room for {} of {}",
                capitalised(self.house(*house)),
                class.values.len(),
                self.digits_of_class(*class)
            ),
            format!(
                "By {}, {}",
                listed(self.rules_by_kind(argument.premises.rules().collect()), "and"),
                colorings.iter().map(sides).collect::<Vec<_>>().join("; ")
            ),
        ];
        sentences.extend((!known.is_empty()).then(|| format!("{} {name} already", are(known))));
        let sure = known.len() + colorings[1..].iter().map(|[_, fewer]| fewer.len()).sum::<usize>();
        sentences.push(if *is_overfull {
            format!("With {} that would make {}", self.cells(&colorings[0][0]), sure + colorings[0][0].len())
        } else {
            format!("That makes {} however they fall", class.values.len())
        });
        format!("{}. So {so}.", sentences.join(". "))
    }

    /// Such as `In row 1, the digit of r5c5 fits only in r1c2`.
    fn places_of_digit(self, digit: &str, Places { house, cells, barred }: &Places) -> String {
        let equal =
            |&[cell, mate]: &[usize; 2]| format!("{} (equal to {})", self.cell(cell), self.cell(mate));
        let barred = listed(barred.iter().map(equal), "or");
        let reasons = if barred.is_empty() { barred } else { format!(", as it cannot be in {barred}") };
        format!("In {}, {digit} fits only in {}{reasons}.", self.house(*house), self.any_cell(cells))
    }

    fn equal_cells(
        self,
        joins: &[Join],
        cells: &[usize],
        places: Option<&Places>,
        gone: Digits,
        so: &str,
    ) -> Vec<String> {
        let digit_of = |cell: usize| format!("the digit of {}", self.cell(cell));
        let joined = |Join { cells: [a, b], reason }: &Join| match reason {
            JoinReason::Rule(origin) => {
                format!("- {} equals {}, by {}.", self.cell(*a), self.cell(*b), self.origin(origin))
            }
            JoinReason::OnlyPlace(places) => format!("- {}", self.places_of_digit(&digit_of(*a), places)),
        };
        let same = (cells.len() > 1).then(|| format!("{} have the same digit.", self.cells(cells)));
        let digit = if same.is_some() { "it".to_owned() } else { digit_of(cells[0]) };
        let further = places.map(|own| self.places_of_digit(&digit, own));
        let gone = self.values(gone, "or");
        let need = match places.map(|own| own.cells.len()) {
            None => format!("They cannot all be {gone}"),
            Some(1) => format!("That cell cannot be {gone}"),
            Some(_) => format!("None of those can be {gone}"),
        };
        let end: Vec<_> = same.into_iter().chain(further).chain([format!("{need}, so {so}.")]).collect();
        joins.iter().map(joined).chain([end.join(" ")]).collect()
    }
}
