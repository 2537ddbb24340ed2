//! Fish in houses of any kind: franken ones use boxes beside rows or columns, and mutant ones mix all three.
//!
//! A fish can eliminate only what no template has, so the search starts from each such victim. If that were true, the
//! places that it does not see would leave some houses needing the value more often than their covers can give it.

use model::Interrupted;

use super::templates::DigitTemplates;
use crate::prelude::*;

const SMALL: [[Technique; 2]; 3] = [
    [Technique::FrankenXWing, Technique::MutantXWing],
    [Technique::FrankenSwordfish, Technique::MutantSwordfish],
    [Technique::FrankenJellyfish, Technique::MutantJellyfish],
];

const LARGEST_GRID_FOR_LARGE_FISH: usize = 9;

#[derive(PartialEq)]
enum Purpose {
    Offer,
    FindAny,
    FoundOne,
}

struct FishSearch<'a, const W: usize> {
    position: &'a Position<W>,
    victim: Candidate,
    count: usize,
    purpose: Purpose,
    /// The houses that could be bases, with the places in them that the victim does not see.
    choices: Vec<(usize, CellSet<W>)>,
    bases: Vec<usize>,
    /// All but the last, which is one of the victim's houses.
    covers: Vec<usize>,
}

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector, count: usize) -> Searched {
    let is_large = count > SMALL.len() + 1;
    for value in position
        .values_with_unusable_places()
        .filter(|_| !is_large || position.size <= LARGEST_GRID_FOR_LARGE_FISH)
    {
        let Some(templates) = DigitTemplates::of(position, value, CellSet::NONE, usize::MAX, found)? else {
            continue;
        };
        for cell in (position.places(value) - templates.in_some).iter() {
            let mut angling = FishSearch::new(position, Candidate { cell, value });
            // The ways to pad a smaller fish out are too many to go through.
            if !is_large || !angling.has_fish_below(count, found)? {
                angling.search(count, Purpose::Offer, found)?;
            }
        }
    }
    Ok(())
}

impl<'a, const W: usize> FishSearch<'a, W> {
    fn new(position: &'a Position<W>, victim: Candidate) -> Self {
        let places = position.all_houses().map(|house| (house, position.places_in(house, victim.value)));
        let choices = places
            .filter(|(_, places)| !places.is_empty() && !places.contains(victim.cell))
            .map(|(house, places)| (house, places - position.peers(victim.cell)));
        let (bases, covers) = Default::default();
        Self {
            position,
            victim,
            count: 0,
            purpose: Purpose::Offer,
            choices: choices.collect(),
            bases,
            covers,
        }
    }

    fn search(&mut self, count: usize, purpose: Purpose, found: &mut Collector) -> Searched {
        (self.count, self.purpose) = (count, purpose);
        self.extend(0, CellSet::NONE, CellSet::NONE, found)
    }

    /// An intersection counts as a fish in one house.
    fn has_fish_below(&mut self, count: usize, found: &mut Collector) -> Result<bool, Interrupted> {
        let mut has_one = self.choices.iter().any(|(_, places)| places.is_empty());
        for smaller in 2..count {
            if !has_one {
                self.search(smaller, Purpose::FindAny, found)?;
                has_one = self.purpose == Purpose::FoundOne;
            }
        }
        Ok(has_one)
    }

    /// The franken and the mutant technique of this size.
    fn techniques(&self) -> [Technique; 2] {
        SMALL.get(self.count - 2).copied().unwrap_or([Technique::LargeFish; 2])
    }

    /// Covers a place of the bases that is bare, or else adds a base from the choice `next` on.
    fn extend(
        &mut self,
        next: usize,
        in_bases: CellSet<W>,
        covered: CellSet<W>,
        found: &mut Collector,
    ) -> Searched {
        let position = self.position;
        if let Some(bare) = (in_bases - covered).first() {
            for &house in position.rules().houses_of(bare) {
                if self.covers.len() + 1 < self.count && !self.bases.contains(&house) {
                    self.covers.push(house);
                    self.extend(next, in_bases, covered | position.house(house), found)?;
                    self.covers.pop();
                }
            }
            return Ok(());
        }
        found.tick()?;
        let least = Cost { rating: self.techniques()[0].rating(), size: in_bases.len() };
        if self.purpose == Purpose::FoundOne
            || !found.wants_for(Fact { candidate: self.victim, is_true: false }, least)
        {
            return Ok(());
        } else if self.covers.len() < self.bases.len() {
            // With fewer bases than were asked for, this is a smaller fish.
            if self.purpose == Purpose::FindAny {
                self.purpose = Purpose::FoundOne;
            } else if self.covers.len() + 1 == self.count {
                self.offer(in_bases.len(), found);
            }
            return Ok(());
        }
        for index in next..self.choices.len() {
            let (house, places) = self.choices[index];
            if !places.is_empty() && !places.meets(in_bases) && !self.covers.contains(&house) {
                self.bases.push(house);
                self.extend(index + 1, in_bases | places, covered, found)?;
                self.bases.pop();
            }
        }
        Ok(())
    }

    fn offer(&self, size: usize, found: &mut Collector) {
        let (position, Candidate { cell, value }) = (self.position, self.victim);
        let places = |houses: &[usize]| {
            houses.iter().fold(CellSet::NONE, |all, &house| all | position.places_in(house, value))
        };
        let in_bases = places(&self.bases);
        let is_in_two = |&cell: &usize| {
            self.bases.iter().filter(|&&base| position.house(base).contains(cell)).count() > 1
        };
        let doubled: CellSet<W> = in_bases.iter().filter(is_in_two).collect();
        let mut options: Vec<_> = (position.rules().houses_of(cell).iter())
            .filter(|&&last| !self.covers.contains(&last) && position.house(last).meets(in_bases))
            .map(|&last| [&self.covers[..], &[last]].concat())
            .map(|covers| ((in_bases - places(&covers)) | doubled, covers))
            .collect();
        options.sort_by_key(|(fins, _)| fins.len());
        for (fins, mut covers) in options {
            let Some(technique) = self.technique(&covers) else { continue };
            let victims = (places(&covers) - in_bases) & position.seeing_all(fins);
            let cost = Cost { rating: technique.rating(), size };
            found.offer(technique, cost, position.without(victims, Digits::only(value)), || {
                let mut bases = self.bases.clone();
                bases.sort_unstable();
                covers.sort_unstable();
                Evidence::Fish {
                    value,
                    bases,
                    covers,
                    cells: (in_bases - fins).to_vec(),
                    fins: fins.to_vec(),
                }
            });
        }
    }

    /// `None` for a small fish in rows and columns alone, which has a name of its own.
    fn technique(&self, covers: &[usize]) -> Option<Technique> {
        let are = |houses: &[usize], kind| {
            houses.iter().all(|&house| [kind, HouseKind::Box].contains(&self.position.kind_of(house)))
        };
        let is_franken = [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
            .into_iter()
            .any(|(base, cover)| are(&self.bases, base) && are(covers, cover));
        let has_box = self.bases.iter().chain(covers).any(|&house| self.position.is_box(house));
        let technique = self.techniques()[usize::from(!is_franken)];
        (has_box || !is_franken || technique == Technique::LargeFish).then_some(technique)
    }
}
