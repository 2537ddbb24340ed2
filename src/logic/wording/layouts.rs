//! The sentences for a sandwich or an X-sum, which list what fits.

use model::Digits;

use super::origins::capitalised;
use super::{Wording, listed};
use crate::step::rule_evidence::Layout;

const MOST_PLACINGS_LISTED: usize = 5;
const MOST_SETS_LISTED: usize = 8;

fn distinct<T: PartialEq>(each: impl Iterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    for own in each {
        if !all.contains(&own) {
            all.push(own);
        }
    }
    all
}

impl Wording<'_> {
    fn fillings<'l>(self, layouts: impl Iterator<Item = &'l Layout>) -> String {
        let sets: Vec<Digits> = distinct(layouts.map(|layout| layout.filling));
        match *sets {
            [only] if only.is_empty() => "nothing".to_owned(),
            _ if sets.len() > MOST_SETS_LISTED => format!("one of {} sets of digits", sets.len()),
            _ => listed(sets.iter().map(|&set| self.braced(set)), "or"),
        }
    }

    /// `name` is the clue's.
    pub(super) fn layouts(self, name: String, layouts: &[Layout]) -> String {
        let (name, Some(first)) = (capitalised(name.clone()), layouts.first()) else {
            return format!("Nothing fits {name}");
        };
        if first.markers.len() == 1 {
            let start = |count: Digits| {
                let own = layouts.iter().filter(|layout| layout.marker_values == count);
                format!("{} and then {}", self.values(count, "or"), self.fillings(own))
            };
            let starts: Vec<_> =
                distinct(layouts.iter().map(|it| it.marker_values)).into_iter().map(start).collect();
            return format!(
                "{name} starts at {} with {}",
                self.cell(first.markers[0]),
                starts.join(", or with ")
            );
        }
        let crusts = self.values(first.marker_values, "and");
        let placings = distinct(layouts.iter().map(|layout| &layout.markers));
        let start = format!("{name} has {} between its {crusts}", self.fillings(layouts.iter()));
        let shared = first.markers.iter().find(|cell| placings.iter().all(|own| own.contains(cell)));
        match shared {
            _ if placings.len() == 1 => format!("{start}, which are in {}", self.cells(&first.markers)),
            Some(&shared) => {
                let mut others: Vec<_> =
                    placings.into_iter().flatten().copied().filter(|&cell| cell != shared).collect();
                others.sort_unstable();
                format!(
                    "{start}. One of those is in {}, and the other in {}",
                    self.cell(shared),
                    self.any_cell(&others)
                )
            }
            None if placings.len() <= MOST_PLACINGS_LISTED => {
                let places: Vec<_> = placings.into_iter().map(|cells| self.cells(cells)).collect();
                format!("{start}. Those fit only in {}", places.join(", or "))
            }
            None if first.inside.is_empty() => format!("{start}, so those are side by side"),
            None => {
                let mut lengths = distinct(layouts.iter().map(|layout| layout.inside.len() + 1));
                lengths.sort_unstable();
                format!(
                    "{start}, so those are {} cells apart",
                    listed(lengths.iter().map(usize::to_string), "or")
                )
            }
        }
    }
}
