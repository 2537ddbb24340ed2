//! Templates: all the ways to place one value in the whole grid.

use model::Interrupted;

use crate::prelude::*;

/// A value with more freedom than this has nothing to tell.
const MOST_PLACEMENTS_TRIED: usize = 50_000;

pub(super) struct DigitTemplates<const W: usize> {
    count: usize,
    /// The first few.
    listed: Vec<CellSet<W>>,
    pub in_some: CellSet<W>,
    in_all: CellSet<W>,
    tried: usize,
    most: usize,
}

impl<const W: usize> DigitTemplates<W> {
    /// Those that keep off the cells `taken`. `None` if they are more than `most`, or too many to try.
    pub fn of(
        position: &Position<W>,
        value: u8,
        taken: CellSet<W>,
        most: usize,
        found: &Collector,
    ) -> Result<Option<Self>, Interrupted> {
        found.budget.check()?;
        let rows = position.rules().houses_of_kind(HouseKind::Row).map(|row| position.places_in(row, value));
        let mut rows: Vec<_> = rows.filter(|places| !places.is_empty()).collect();
        rows.sort_by_key(|places| places.len());
        let mut all = Self {
            count: 0,
            listed: Vec::new(),
            in_some: CellSet::NONE,
            in_all: CellSet::ALL,
            tried: 0,
            most,
        };
        all.extend(position, &rows, CellSet::NONE, taken);
        Ok((all.tried <= MOST_PLACEMENTS_TRIED && (1..=most).contains(&all.count)).then_some(all))
    }

    fn extend(&mut self, position: &Position<W>, rows: &[CellSet<W>], chosen: CellSet<W>, seen: CellSet<W>) {
        let Some((&places, later)) = rows.split_first() else {
            self.count += 1;
            (self.in_some, self.in_all) = (self.in_some | chosen, self.in_all & chosen);
            return self.listed.extend((self.count <= MOST_TEMPLATES_LISTED).then_some(chosen));
        };
        for cell in (places - seen).iter() {
            self.tried += 1;
            if self.tried <= MOST_PLACEMENTS_TRIED && self.count <= self.most {
                self.extend(position, later, chosen | CellSet::only(cell), seen | position.peers(cell));
            }
        }
    }
}

/// Each value by itself first. Then a cell that all templates of one value use is closed to those of the others.
pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector, most: usize) -> Searched {
    let mut settled: Vec<Candidate> = Vec::new();
    for round in 0.. {
        let known = settled.len();
        for value in position.values() {
            let is_in_the_way =
                |other: &&Candidate| other.value != value && position.candidates[other.cell].contains(value);
            let taken: Vec<_> = settled[..known].iter().filter(is_in_the_way).copied().collect();
            let templates = DigitTemplates::of(
                position,
                value,
                taken.iter().map(|other| other.cell).collect(),
                most,
                found,
            )?;
            let Some(all) = templates else { continue };
            let fixed = all.in_all.iter().map(|cell| Candidate { cell, value });
            settled.extend(fixed.filter(|candidate| !settled.contains(candidate)).collect::<Vec<_>>());
            let mut conclusions = position.without(position.places(value) - all.in_some, Digits::only(value));
            conclusions.extend(all.in_all.iter().map(|cell| Fact::is(cell, value)));
            let cost = Cost {
                rating: Technique::Template.rating(),
                size: round * MOST_PLACEMENTS_TRIED + all.count,
            };
            let listed = all.listed.iter().filter(|_| all.count <= MOST_TEMPLATES_LISTED);
            found.offer(Technique::Template, cost, conclusions, || Evidence::Template {
                value,
                taken,
                count: all.count,
                listed: listed.map(|cells| cells.to_vec()).collect(),
                cells: all.in_some.to_vec(),
            });
        }
        if settled.len() == known {
            break;
        }
    }
    Ok(())
}
