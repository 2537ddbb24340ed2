//! The counting argument: some digits of a house have fewer cells than there are digits.
//!
//! Guessing needs factorial time to notice this, and a bipartite matching finds it at once.

use model::rules::House;
use model::{Digits, MAX_SIZE};

use crate::bits::bits;

/// For each place in a house, a bit for each of its candidates.
pub(crate) type Domains = [u32; MAX_SIZE];

/// Digits that cannot all be placed in the house: together they fit in one cell too few.
pub(crate) fn crowded_digits(house: &House, candidates: &[Digits]) -> Option<Digits> {
    // Here digits and places swap their parts.
    let places = |digit: usize| {
        house.cells.iter().rev().fold(0, |places, &cell| places << 1 | candidates[cell].bits() >> digit & 1)
    };
    let domains = Vec::from_iter((0..house.cells.len()).map(places));
    let scarce = Matching::default().mended(&domains).err()?;
    let crowded = (1..).zip(&domains).filter(|&(_, places)| places & !scarce == 0);
    Some(crowded.map(|(value, _)| value).take(scarce.count_ones() as usize + 1).collect())
}

/// A place of its own for each digit.
#[derive(Clone, Copy)]
pub(crate) struct Matching([u8; MAX_SIZE]);

impl Default for Matching {
    fn default() -> Self {
        Self(std::array::from_fn(|digit| digit as u8))
    }
}

impl Matching {
    pub fn place_of(&self, digit: usize) -> usize {
        self.0[digit].into()
    }

    /// One in which each digit is a candidate of its place. The error has digits that are the only candidates of more
    /// places than there are of them.
    pub fn mended(mut self, domains: &[u32]) -> Result<Self, u32> {
        let (mut free, mut empty) = (0, 0_u32);
        for digit in 0..domains.len() {
            let is_lost = !domains[self.place_of(digit)] >> digit & 1;
            free |= is_lost << digit;
            empty |= is_lost << self.place_of(digit);
        }
        for place in bits(empty) {
            let mut involved = 0;
            if !self.fill(place, domains, &mut free, &mut involved) {
                return Err(involved);
            }
        }
        Ok(self)
    }

    /// Finds the place a digit, taking one that is not yet `involved` from another place if none is `free`.
    fn fill(&mut self, place: usize, domains: &[u32], free: &mut u32, involved: &mut u32) -> bool {
        let digit = match bits(domains[place] & *free).next() {
            Some(digit) => Some(digit),
            None => {
                let taken = domains[place] & !*involved;
                *involved |= taken;
                bits(taken).find(|&digit| self.fill(self.place_of(digit), domains, free, involved))
            }
        };
        let Some(digit) = digit else { return false };
        *free &= !(1 << digit);
        self.0[digit] = place as u8;
        true
    }
}
