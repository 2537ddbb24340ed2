//! The 9x9 engine: depth-first search in each lane of a vector.
//!
//! A lane that finishes takes the next task, so a batch keeps every lane busy. With no task left it takes an open
//! branch from another lane, so one hard puzzle does too.

mod board;
mod choice;
mod kernel;

use fearless_simd::{Level, Simd, dispatch};
use model::{Budget, ClassicCells, Grid, Interrupted, Meter};

use self::board::{BitField, Board};
use self::choice::cell_to_guess;
use self::kernel::{Boards, LANES, LaneSet};

pub struct Task<'a> {
    /// Comes back with the answer.
    pub id: usize,
    pub cells: &'a ClassicCells,
    /// A cell, and the digits that it may not have, as bits.
    pub excluded: (usize, u16),
    /// How many solutions to stop at.
    pub limit: u64,
    /// Keeps to one lane, so that the first solution is the same on every run.
    pub keeps_order: bool,
}

#[derive(Clone)]
pub struct Answer {
    pub count: u64,
    pub first: ClassicCells,
    /// Whether `first` is the one that a task which keeps its order finds.
    pub is_in_order: bool,
    /// Guessing got nowhere, so the count says nothing. Such a grid needs the general engine's reasoning.
    pub gave_up: bool,
}

pub trait Work {
    /// Asked again after each answer, even if there was no task before.
    fn next_task(&mut self) -> Option<Task<'_>>;

    fn answer(&mut self, id: usize, answer: &Answer) -> Result<(), Interrupted>;
}

#[derive(Clone)]
struct RunningTask {
    id: usize,
    limit: u64,
    keeps_order: bool,
    lanes: LaneSet,
    /// The lane that is first in the order of the search, while that is known.
    leader: LaneSet,
    /// Guesses since the last solution.
    guesses: u32,
    cells: ClassicCells,
    answer: Answer,
}

/// More than the hardest known puzzles need.
const MOST_GUESSES: u32 = 3000;
/// A sparse grid is either easy or a trap, whose contradiction lies far from any good guess.
const SPARSE_GUESSES: u32 = 300;
const FEWEST_CLUES_OF_A_HARD_PUZZLE: usize = 20;

struct Machine {
    boards: Boards,
    /// For each lane, the branches that it has not yet taken, latest last.
    open: [Vec<Board>; LANES],
    job_of: [usize; LANES],
    jobs: [RunningTask; LANES],
    busy_lanes: LaneSet,
    busy_jobs: LaneSet,
}

/// Answers every task. A step is a pass over all the lanes.
pub fn run(work: &mut dyn Work, meter: &mut Meter) -> Result<(), Interrupted> {
    run_at(Level::new(), work, meter)
}

pub(crate) fn run_at(level: Level, work: &mut dyn Work, meter: &mut Meter) -> Result<(), Interrupted> {
    let mut machine = Machine::new();
    dispatch!(level, simd => machine.run(simd, work, meter))
}

/// The answer for one grid. `None` if it is not a classic 9x9, or needs the general engine.
pub(crate) fn ask(
    grid: &Grid,
    excluded: (usize, u16),
    limit: u64,
    budget: &Budget,
) -> Result<Option<Answer>, Interrupted> {
    struct One<'a>(Option<Task<'a>>, Option<Answer>);

    impl Work for One<'_> {
        fn next_task(&mut self) -> Option<Task<'_>> {
            self.0.take()
        }

        fn answer(&mut self, _: usize, answer: &Answer) -> Result<(), Interrupted> {
            self.1 = Some(answer.clone()).filter(|answer| !answer.gave_up);
            Ok(())
        }
    }

    let Some(cells) = grid.as_classic() else { return Ok(None) };
    let mut one = One(Some(Task { id: 0, cells, excluded, limit, keeps_order: false }), None);
    run(&mut one, &mut budget.meter())?;
    Ok(one.1)
}

fn each(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % LANES)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}

impl Machine {
    fn new() -> Self {
        let answer = Answer { count: 0, first: [0; 81], is_in_order: false, gave_up: false };
        let job = RunningTask {
            id: 0,
            limit: 0,
            keeps_order: false,
            lanes: 0,
            leader: 0,
            guesses: 0,
            cells: [0; 81],
            answer,
        };
        Self {
            boards: Boards::default(),
            open: Default::default(),
            job_of: [0; LANES],
            jobs: std::array::from_fn(|_| job.clone()),
            busy_lanes: 0,
            busy_jobs: 0,
        }
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, work: &mut dyn Work, meter: &mut Meter) -> Result<(), Interrupted> {
        loop {
            self.fill_idle_lanes(work);
            if self.busy_lanes == 0 {
                return Ok(());
            }
            meter.step()?;
            let states = self.boards.propagate(simd, self.busy_lanes);
            // The copies are made first, since a vector load has to wait for the stores that it covers.
            for lane in each(states.stuck) {
                self.open[lane].push(self.boards.board(lane));
            }
            for lane in each(states.dead) {
                self.retreat(lane, work)?;
            }
            for lane in each(states.stuck) {
                self.guess(simd, lane, work)?;
            }
            for lane in each(states.solved) {
                self.record_solution(lane, work)?;
            }
            for lane in each(states.solved) {
                self.retreat(lane, work)?;
            }
        }
    }

    #[inline(always)]
    fn fill_idle_lanes(&mut self, work: &mut dyn Work) {
        for lane in each(!self.busy_lanes) {
            match work.next_task() {
                Some(task) => self.begin(lane, &task),
                None if self.take_a_branch(lane) => {}
                None => break,
            }
        }
    }

    #[inline(always)]
    fn begin(&mut self, lane: usize, task: &Task) {
        self.boards.load_grid(lane, task.cells);
        let place = BitField::of(task.excluded.0);
        *self.boards.word_mut(lane, place) &= !place.bits(task.excluded.1);
        let slot = self.busy_jobs.trailing_ones() as usize;
        let job = &mut self.jobs[slot];
        (job.id, job.limit, job.keeps_order, job.cells) =
            (task.id, task.limit, task.keeps_order, *task.cells);
        (job.lanes, job.leader, job.guesses) = (0, 1 << lane, 0);
        (job.answer.count, job.answer.gave_up) = (0, false);
        self.busy_jobs |= 1 << slot;
        self.join(lane, slot);
    }

    fn join(&mut self, lane: usize, slot: usize) {
        self.job_of[lane] = slot;
        self.jobs[slot].lanes |= 1 << lane;
        self.busy_lanes |= 1 << lane;
    }

    /// Takes the oldest branch of the lane that has the most, which is likely the largest.
    fn take_a_branch(&mut self, lane: usize) -> bool {
        let shares =
            |&other: &usize| !self.open[other].is_empty() && !self.jobs[self.job_of[other]].keeps_order;
        let Some(other) = each(self.busy_lanes).filter(shares).max_by_key(|&other| self.open[other].len())
        else {
            return false;
        };
        self.boards.load(lane, &self.open[other].remove(0));
        self.join(lane, self.job_of[other]);
        true
    }

    #[inline(always)]
    fn record_solution(&mut self, lane: usize, work: &mut dyn Work) -> Result<(), Interrupted> {
        if self.busy_lanes >> lane & 1 == 0 {
            return Ok(());
        }
        let job = &mut self.jobs[self.job_of[lane]];
        if job.answer.count == 0 {
            self.boards.store_grid(lane, &mut job.answer.first);
            job.answer.is_in_order = job.leader == 1 << lane;
        }
        (job.answer.count, job.guesses) = (job.answer.count + 1, 0);
        if job.answer.count >= job.limit { self.finish(self.job_of[lane], work) } else { Ok(()) }
    }

    #[inline(always)]
    fn retreat(&mut self, lane: usize, work: &mut dyn Work) -> Result<(), Interrupted> {
        if self.busy_lanes >> lane & 1 == 0 {
            return Ok(());
        }
        if let Some(branch) = self.open[lane].last() {
            self.boards.load(lane, branch);
            self.open[lane].pop();
            return Ok(());
        }
        let job = &mut self.jobs[self.job_of[lane]];
        job.lanes &= !(1 << lane);
        job.leader &= !(1 << lane);
        self.busy_lanes &= !(1 << lane);
        if job.lanes == 0 { self.finish(self.job_of[lane], work) } else { Ok(()) }
    }

    /// Splits a lane's board between the lane and its latest branch, which is a copy of it.
    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, lane: usize, work: &mut dyn Work) -> Result<(), Interrupted> {
        let Some(branch) = self.open[lane].last_mut() else { return Ok(()) };
        let slot = self.job_of[lane];
        let job = &mut self.jobs[slot];
        job.guesses += 1;
        let is_sparse =
            || job.cells.iter().filter(|&&value| value != 0).count() < FEWEST_CLUES_OF_A_HARD_PUZZLE;
        if job.guesses == MOST_GUESSES || (job.guesses == SPARSE_GUESSES && is_sparse()) {
            job.answer.gave_up = true;
            return self.finish(slot, work);
        }
        let place = BitField::of(cell_to_guess(simd, branch));
        let candidates = branch.word(place) & place.bits(u16::MAX);
        let others = candidates & candidates.wrapping_sub(1);
        *branch.word_mut(place) ^= candidates ^ others;
        *self.boards.word_mut(lane, place) ^= others;
        Ok(())
    }

    fn finish(&mut self, slot: usize, work: &mut dyn Work) -> Result<(), Interrupted> {
        let job = &self.jobs[slot];
        each(job.lanes).for_each(|lane| self.open[lane].clear());
        self.busy_lanes &= !job.lanes;
        self.busy_jobs &= !(1 << slot);
        work.answer(job.id, &job.answer)
    }
}
