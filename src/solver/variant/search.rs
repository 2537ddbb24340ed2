//! Depth-first search, sixteen branches at a time.

use std::cell::RefCell;
use std::rc::Rc;

use fearless_simd::Level;
use model::rules::Rules;
use model::{Budget, Digits, Grid, Interrupted, Meter};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::batch::{Batch, Guess};
use super::costs::Costs;
use super::lanes::{LANES, LaneSet};
use super::propagators::Propagators;
use crate::bits::bits;
use crate::engine::Progress;

/// So many lanes of a full batch may still be changing when it guesses. Their children go on where they stopped.
const STRAGGLERS: usize = 3;
const SHARE_LEFT_WHEN_STUCK: f32 = 0.8;

/// Enough to fill a grid in which hardly a guess fails.
fn batches_before_probing(cell_count: usize) -> u64 {
    (cell_count * cell_count / 200).clamp(20, cell_count.max(20)) as u64
}

/// A position, and perhaps a candidate to place in it.
#[derive(Clone, Copy)]
struct Branch {
    /// Where its candidates start among the saved ones.
    position: usize,
    /// A cell, and a digit from 0.
    option: Option<(usize, usize)>,
    /// Of the position.
    space: i32,
    /// Its part of the whole search, if all options of a guess counted alike.
    share: f32,
}

/// Yields each solution of a grid once.
pub(crate) struct VariantSearch<'a> {
    rules: &'a Rules,
    propagators: Rc<Propagators>,
    batch: Batch,
    costs: Costs,
    root: Vec<i32>,
    /// Disjoint branches that between them hold every solution not yet found. The last are the next.
    waiting: Vec<Branch>,
    saved: Vec<i32>,
    found: Vec<Grid>,
    batches: u64,
    /// `None` once there is a solution, which would be found again.
    next_restart: Option<u64>,
    rng: Option<ChaCha8Rng>,
}

/// An editor asks many questions of the same rules in a row.
fn propagators_of(rules: &Rules, budget: &Budget) -> Result<Rc<Propagators>, Interrupted> {
    thread_local!(static LATEST: RefCell<Option<(Rules, Rc<Propagators>)>> = const { RefCell::new(None) });
    let known = LATEST.take().filter(|(own, _)| own == rules);
    let propagators = known
        .map_or_else(|| Propagators::new(rules, budget).map(Rc::new), |(_, propagators)| Ok(propagators))?;
    LATEST.set(Some((rules.clone(), propagators.clone())));
    Ok(propagators)
}

impl<'a> VariantSearch<'a> {
    /// With a seed, options are tried in the random order that it gives.
    pub fn new(
        rules: &'a Rules,
        candidates: &[Digits],
        seed: Option<u64>,
        budget: &Budget,
    ) -> Result<Self, Interrupted> {
        Self::at(Level::new(), rules, candidates, seed, budget)
    }

    pub fn at(
        level: Level,
        rules: &'a Rules,
        candidates: &[Digits],
        seed: Option<u64>,
        budget: &Budget,
    ) -> Result<Self, Interrupted> {
        let propagators = propagators_of(rules, budget)?;
        let mut search = Self {
            rules,
            batch: Batch::new(level, propagators.start.len()),
            costs: Costs::new(propagators.size * propagators.start.len()),
            root: propagators
                .start
                .iter()
                .zip(candidates)
                .map(|(start, own)| start & own.bits() as i32)
                .collect(),
            waiting: Vec::new(),
            saved: Vec::new(),
            found: Vec::new(),
            batches: 0,
            next_restart: Some(batches_before_probing(propagators.start.len())),
            rng: seed.map(ChaCha8Rng::seed_from_u64),
            propagators,
        };
        search.start_again();
        Ok(search)
    }

    /// The candidates of the whole search, without those that are known to fail.
    pub fn root(&self) -> Vec<Digits> {
        self.root.iter().map(|&digits| Digits::from_bits(digits as u32)).collect()
    }

    /// Of the whole search, from 0 to 1.
    pub fn share_left(&self) -> f32 {
        self.waiting.iter().map(|branch| branch.share).sum()
    }

    fn start_again(&mut self) {
        self.saved.clone_from(&self.root);
        self.waiting = vec![Branch { position: 0, option: None, space: 0, share: 1.0 }];
    }

    /// Searches one batch, unless a solution is waiting.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Progress, Interrupted> {
        if let Some(solution) = self.found.pop() {
            return Ok(Progress::Found(solution));
        } else if self.waiting.is_empty() {
            return Ok(Progress::Over);
        }
        self.batches += 1;
        if Some(self.batches) == self.next_restart {
            self.restart(meter)?;
        }
        self.search_batch(meter).map(|()| Progress::Searching)
    }

    /// The first guesses were made before anything was known of the costs. Starting again loses what has been
    /// searched, so after the first time it is only for a search that is getting nowhere.
    fn restart(&mut self, meter: &mut Meter) -> Result<(), Interrupted> {
        self.next_restart = Some(2 * self.batches);
        if self.batches == batches_before_probing(self.root.len()) {
            self.probe(meter)?;
        } else if self.share_left() < SHARE_LEFT_WHEN_STUCK {
            return Ok(());
        }
        self.start_again();
        Ok(())
    }

    /// Propagates the branches, and learns what their options cost. Gives the lanes that are alive, and those of them
    /// in which more may follow.
    fn run(&mut self, branches: &[Branch], meter: &mut Meter) -> Result<(LaneSet, LaneSet), Interrupted> {
        let count = self.root.len();
        for (lane, branch) in branches.iter().enumerate() {
            self.batch.load(lane, &self.saved[branch.position..][..count]);
            if let Some((cell, digit)) = branch.option {
                self.batch.cells[cell].0[lane] = 1 << digit;
            }
        }
        let (mut alive, mut changing) = (LaneSet::MAX >> (LANES - branches.len()), LaneSet::MAX);
        while (alive & changing).count_ones() as usize > branches.len() * STRAGGLERS / LANES {
            meter.steps(self.propagators.steps_of_a_sweep())?;
            let dead;
            (dead, changing) = self.batch.sweep(&self.propagators, alive & changing);
            alive &= !dead;
        }
        self.batch.weigh(&self.propagators, &self.costs.all);
        for (lane, branch) in branches.iter().enumerate() {
            if let Some((cell, digit)) = branch.option {
                let gain = (alive >> lane & 1 == 1).then(|| branch.space - self.batch.spaces[lane]);
                self.costs.learn(digit * count + cell, gain);
            }
        }
        Ok((alive, alive & changing))
    }

    fn search_batch(&mut self, meter: &mut Meter) -> Result<(), Interrupted> {
        let branches = self.waiting.split_off(self.waiting.len().saturating_sub(LANES));
        let (alive, changing) = self.run(&branches, meter)?;
        self.saved.truncate(self.waiting.last().map_or(0, |last| last.position + self.root.len()));
        for lane in bits(alive) {
            let position = self.saved.len();
            self.saved.extend(self.batch.candidates(lane));
            let (candidates, first) = (&self.saved[position..], self.waiting.len());
            let branch = |option| Branch {
                position,
                option,
                space: self.batch.spaces[lane],
                share: branches[lane].share,
            };
            match self.batch.guess(lane, self.propagators.size) {
                Some(Guess::DigitOf { cell }) => {
                    self.waiting
                        .extend(bits(candidates[cell] as u32).map(|digit| branch(Some((cell, digit)))));
                }
                Some(Guess::PlaceOf { digit, house }) => {
                    let places = self.propagators.houses[house]
                        .iter()
                        .filter(|&&cell| candidates[cell] >> digit & 1 == 1);
                    self.waiting.extend(places.map(|&cell| branch(Some((cell, digit)))));
                }
                None if changing >> lane & 1 == 1 => self.waiting.push(branch(None)),
                None => {
                    self.found
                        .push(Grid::from_fn(self.rules, |cell| candidates[cell].trailing_zeros() as u8 + 1));
                    self.next_restart = None;
                }
            }
            let options = &mut self.waiting[first..];
            let count = options.len() as f32;
            options.iter_mut().for_each(|option| option.share /= count);
            if let Some(rng) = &mut self.rng {
                options.shuffle(rng);
            }
        }
        Ok(())
    }

    /// Tries every candidate once, to learn its cost, and drops those that fail.
    fn probe(&mut self, meter: &mut Meter) -> Result<(), Interrupted> {
        self.start_again();
        let root = self.waiting[0];
        if self.run(&[root], meter)?.0 == 0 {
            return Ok(());
        }
        self.root = self.batch.candidates(0).collect();
        self.saved.clone_from(&self.root);
        let (open, space) = (
            self.root.iter().enumerate().filter(|(_, digits)| digits.count_ones() > 1),
            self.batch.spaces[0],
        );
        let options =
            open.flat_map(|(cell, &digits)| bits(digits as u32).map(move |digit| Some((cell, digit))));
        let branches: Vec<_> = options.map(|option| Branch { option, space, ..root }).collect();
        for branches in branches.chunks(LANES) {
            let (alive, _) = self.run(branches, meter)?;
            let failed = branches.iter().enumerate().filter(|(lane, _)| alive >> lane & 1 == 0);
            failed
                .filter_map(|(_, branch)| branch.option)
                .for_each(|(cell, digit)| self.root[cell] &= !(1 << digit));
        }
        Ok(())
    }
}
