//! Patterns that a puzzle with one solution cannot end in, and what follows from the candidates that escape them.

pub(crate) mod bug;
pub(crate) mod loops;
pub(crate) mod rectangles;

use crate::patterns::subsets::{candidates_by_cell, cells_at};
use crate::prelude::*;

/// The ways that escapes are used, which are the same for every pattern.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    OneCell,
    OneValue {
        is_in_one_house: bool,
    },
    /// With the size of the naked subset, and of the hidden one that the rest of its house makes.
    Subset {
        naked: usize,
        hidden: usize,
    },
    Confined,
}

struct Deadly<'a, const W: usize> {
    position: &'a Position<W>,
    pattern: CellSet<W>,
    /// The pair of a rectangle or loop. A bivalue universal grave has none.
    values: Digits,
    /// The candidates beyond the pattern's, in the cells that have any. At least one is true.
    escapes: Vec<(usize, Digits)>,
}

impl<'a, const W: usize> Deadly<'a, W> {
    fn of_pair(position: &'a Position<W>, pattern: CellSet<W>, values: Digits) -> Self {
        let escapes = pattern
            .iter()
            .map(|cell| (cell, position.candidates[cell] - values))
            .filter(|(_, extra)| !extra.is_empty());
        Self { position, pattern, values, escapes: escapes.collect() }
    }

    /// The cells that have an escape.
    fn roof(&self) -> CellSet<W> {
        self.escapes.iter().map(|&(cell, _)| cell).collect()
    }

    fn offer(
        &self,
        found: &mut Collector,
        (technique, rating): (Technique, u8),
        conclusions: Vec<Fact>,
        escape_use: EscapeUse,
    ) {
        found.offer(technique, Cost::of(rating), conclusions, || Evidence::Deadly {
            pattern: Set { cells: self.pattern.to_vec(), values: self.values },
            escapes: self
                .escapes
                .iter()
                .flat_map(|&(cell, extra)| extra.iter().map(move |value| Candidate { cell, value }))
                .collect(),
            escape_use,
        });
    }

    /// Offers every step that the pattern gives. `kind` gives the technique and the rating for each way to use it.
    fn offer_uses(&self, found: &mut Collector, kind: impl Fn(Use) -> (Technique, u8)) {
        let (position, roof) = (self.position, self.roof());
        let extra = self.escapes.iter().fold(Digits::NONE, |all, &(_, extra)| all | extra);
        let own = |&(cell, extra): &(usize, Digits)| position.candidates[cell] - extra;
        match *self.escapes {
            [] => return,
            [only] => {
                return self.offer(
                    found,
                    kind(Use::OneCell),
                    position.without(roof, own(&only)),
                    EscapeUse::Escapes,
                );
            }
            _ if !extra.has_several() => {
                let is_in_one_house = position.houses_holding(roof).next().is_some();
                let conclusions = position.without(position.seeing_all(roof), extra);
                self.offer(found, kind(Use::OneValue { is_in_one_house }), conclusions, EscapeUse::Escapes);
            }
            _ => {}
        }
        for house in position.houses_holding(roof) {
            let shared =
                self.escapes.iter().fold(Digits::up_to(position.size), |all, escape| all & own(escape));
            let confined = shared
                .iter()
                .filter(|&value| position.places_in(house, value).is_within(roof) && self.escapes.len() == 2);
            for value in confined {
                let others = |escape: &(usize, Digits)| {
                    position.without(CellSet::only(escape.0), own(escape) - Digits::only(value))
                };
                let escape_use = EscapeUse::Confined { value, houses: vec![house] };
                self.offer(
                    found,
                    kind(Use::Confined),
                    self.escapes.iter().flat_map(others).collect(),
                    escape_use,
                );
            }
            if extra.has_several() {
                self.offer_subsets(found, house, extra, &kind);
            }
        }
    }

    fn offer_subsets(
        &self,
        found: &mut Collector,
        house: usize,
        extra: Digits,
        kind: &impl Fn(Use) -> (Technique, u8),
    ) {
        const LARGEST: usize = 7;
        let (position, roof) = (self.position, self.roof());
        let mut items = candidates_by_cell(position, house);
        for (item, &cell) in
            items.iter_mut().zip(&position.rules().houses[house].cells).filter(|(item, _)| **item != 0)
        {
            *item = if roof.contains(cell) { 0 } else { *item | extra.bits() };
        }
        let blanks = (position.house(house) & position.open).len();
        for naked in extra.len()..=LARGEST.min(blanks.saturating_sub(2)) {
            combinations(&items[..position.size], naked - 1, naked, &mut |chosen, values| {
                let (cells, values) = (cells_at(position, house, chosen), Digits::from_bits(values));
                let conclusions = position.without(position.house(house) - cells - roof, values);
                let escape_use = EscapeUse::Subset { house, set: Set { cells: cells.to_vec(), values } };
                self.offer(
                    found,
                    kind(Use::Subset { naked, hidden: blanks - naked }),
                    conclusions,
                    escape_use,
                );
            });
        }
    }
}

/// A rectangle's type by its use.
fn rectangle(used: Use) -> Technique {
    match used {
        Use::OneCell => Technique::Rectangle1,
        Use::OneValue { is_in_one_house: true } => Technique::Rectangle2,
        Use::Subset { .. } => Technique::Rectangle3,
        Use::Confined => Technique::Rectangle4,
        Use::OneValue { .. } => Technique::Rectangle5,
    }
}
