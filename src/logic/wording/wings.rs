//! The sentences for wings, which are found as short chains. `so` is the conclusions.

use model::Digits;

use super::Wording;
use crate::step::{Link, Within};
use crate::technique::Technique;

impl Wording<'_> {
    /// The first link is a pincer with two candidates. It holds `z`, or else `x`, which the next link then lacks.
    pub(super) fn wing(self, technique: Technique, links: &[Link], is_loop: bool, so: &str) -> String {
        let (first, second, last) = (&links[0], &links[1], &links[links.len() - 1]);
        let (tip, z, x) =
            (self.cells(&first.to.cells), self.value(first.from.value), self.value(first.to.value));
        let either = |one: u8, other: u8| self.values(Digits::only(one) | Digits::only(other), "or");
        let (of_tip, pivot) = (either(first.from.value, first.to.value), self.cells(&second.from.cells));
        let told = match &second.within {
            Within::House(house) => format!(
                "The pincers {tip} and {other} are each {of_tip}. In {}, {x} is in {}, which {tip} sees, or in {}, \
                 which {other} sees. So they are not both {x}, and one of them is {z}.",
                self.house(*house),
                self.any_cell(&second.from.cells),
                self.any_cell(&second.to.cells),
                other = self.cells(&last.to.cells),
            ),
            Within::Cells(set) if links.len() == 3 => format!(
                "The pivot {pivot} is {}. It sees the pincers {tip} ({of_tip}) and {other} ({}). If it is {x}, {tip} \
                 is {z}; if it is {}, {other} is {z}. So one of the pincers is {z}.",
                self.values(set.values, "or"),
                either(last.from.value, last.to.value),
                self.value(second.to.value),
                other = self.cells(&last.to.cells),
            ),
            Within::Cells(set) if technique == Technique::XyzWing && second.from.cells.len() == 1 => {
                let other: Vec<_> =
                    set.cells.iter().copied().filter(|it| *it != second.from.cells[0]).collect();
                let of_other = set.values - Digits::only(first.to.value);
                format!(
                    "The pivot {pivot} is {}. It sees the pincers {tip} ({of_tip}) and {other} ({}). If it is {x}, \
                     {tip} is {z}; if it is {}, {other} is {z}. So the pivot or a pincer is {z}.",
                    self.values(set.values, "or"),
                    self.values(of_other, "or"),
                    self.values(of_other - Digits::only(first.from.value), "or"),
                    other = self.cells(&other),
                )
            }
            Within::Cells(set) => {
                let others: Vec<_> =
                    set.cells.iter().copied().filter(|it| !second.from.cells.contains(it)).collect();
                let plural = |cells: &[usize]| if cells.len() == 1 { "" } else { "s" };
                let pincers = format!(" and the pincer{} {}", plural(&others), self.cells(&others));
                let holders = [&first.from.cells[..], &last.to.cells].concat();
                format!(
                    "The pivot{} {pivot}{} share a house and hold only {}. Their {x} can only be in the pivot{}, in \
                     sight of the pincer {tip} ({of_tip}). If {tip} is {x}, they need all of {}. So {} is {z}.",
                    plural(&second.from.cells),
                    if others.is_empty() { "" } else { &pincers },
                    self.values(set.values, "and"),
                    plural(&second.from.cells),
                    self.values(set.values - Digits::only(first.to.value), "and"),
                    self.any_cell(&holders),
                )
            }
        };
        let end = if is_loop {
            "No value can be in two of the wing's cells, and there are as many cells as values. So each value is in the wing, and"
        } else {
            "What sees them all is not, so"
        };
        format!("{told} {end} {so}.")
    }
}
