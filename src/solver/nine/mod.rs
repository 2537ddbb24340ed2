//! The 9x9 engine: depth-first search in each lane of a vector.
//!
//! A lane that finishes takes the next task, so a batch keeps every lane busy. With no task left it takes an open
//! branch from another lane, so one hard puzzle does too.

mod kernel;

use fearless_simd::Level;

use self::kernel::{Boards, CELLS, LANES, LaneSet, Padded};
use crate::budget::{Budget, Interrupted, Meter};
use crate::grid::{ClassicCells, Grid};

pub(crate) struct Task<'a> {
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
pub(crate) struct Answer {
    pub count: u64,
    pub first: ClassicCells,
    /// Whether `first` is the one that a task which keeps its order finds.
    pub is_in_order: bool,
    /// Guessing got nowhere, so the count says nothing. Such a grid needs the general engine's reasoning.
    pub gave_up: bool,
}

pub(crate) trait Work {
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
    answer: Answer,
}

/// More than the hardest known puzzles need.
const MOST_GUESSES: u32 = 3000;
/// A sparse grid is either easy or a trap, whose contradiction lies far from any good guess.
const SPARSE_GUESSES: u32 = 300;
const FEWEST_CLUES_OF_A_HARD_PUZZLE: usize = 20;
/// Swapping solutions for new grids costs most of a pass however few lanes do it, so finished lanes wait for others.
const LANES_WORTH_AN_EXCHANGE: u32 = 6;
const MOST_PASSES_PER_EXCHANGE: usize = 4;

struct Machine {
    boards: Boards,
    /// For each lane, the branches that it has not yet taken, latest last.
    open: [Vec<[u16; CELLS]>; LANES],
    job_of: [usize; LANES],
    jobs: [RunningTask; LANES],
    /// The grid that each lane began with.
    starts: [Padded; LANES],
    solutions: [Padded; LANES],
    busy_lanes: LaneSet,
    busy_jobs: LaneSet,
}

/// Answers every task. A step is a pass over all the lanes.
pub(crate) fn run(work: &mut impl Work, meter: &mut Meter) -> Result<(), Interrupted> {
    run_at(Level::new(), work, meter)
}

pub(super) fn run_at(level: Level, work: &mut impl Work, meter: &mut Meter) -> Result<(), Interrupted> {
    let mut machine = Machine::new();
    loop {
        let passes = if machine.fill_idle_lanes(level, work) { MOST_PASSES_PER_EXCHANGE } else { 1 };
        if machine.busy_lanes == 0 {
            return Ok(());
        }
        let mut solved = 0;
        for _ in 0..passes {
            meter.step()?;
            solved = machine.pass(level, work)?;
            if (solved | !machine.busy_lanes).count_ones() >= LANES_WORTH_AN_EXCHANGE {
                break;
            }
        }
        machine.collect(solved, level, work)?;
    }
}

/// The answer for one grid. `None` if it is not a classic 9x9, or needs the general engine.
pub(super) fn ask(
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
        let answer = Answer { count: 0, first: [0; CELLS], is_in_order: false, gave_up: false };
        let job =
            RunningTask { id: 0, limit: 0, keeps_order: false, lanes: 0, leader: 0, guesses: 0, answer };
        Self {
            boards: Boards::new(),
            open: Default::default(),
            job_of: [0; LANES],
            jobs: std::array::from_fn(|_| job.clone()),
            starts: [[0; _]; LANES],
            solutions: [[0; _]; LANES],
            busy_lanes: 0,
            busy_jobs: 0,
        }
    }

    /// Tells whether they all got new tasks, as they do in the middle of a batch.
    fn fill_idle_lanes(&mut self, level: Level, work: &mut impl Work) -> bool {
        let (idle, mut begun, mut excluded) = (!self.busy_lanes, 0, [(0, 0); LANES]);
        for lane in each(idle) {
            match work.next_task() {
                Some(task) => {
                    (begun, excluded[lane]) = (begun | 1 << lane, task.excluded);
                    self.begin(lane, &task);
                }
                None if self.take_a_branch(lane) => {}
                None => break,
            }
        }
        if begun != 0 {
            self.boards.load_grids(level, &self.starts, begun);
            each(begun).for_each(|lane| self.boards.cells[excluded[lane].0][lane] &= !excluded[lane].1);
        }
        begun != 0 && begun == idle
    }

    /// Moves every lane on, and gives those that are solved. They stay so until they are collected.
    fn pass(&mut self, level: Level, work: &mut impl Work) -> Result<LaneSet, Interrupted> {
        let progress = self.boards.propagate(level);
        for lane in each(progress.dead & self.busy_lanes) {
            self.retreat(lane, work)?;
        }
        if progress.stuck & self.busy_lanes != 0 {
            let cells = self.boards.choose_cells(level);
            for lane in each(progress.stuck & self.busy_lanes) {
                self.guess(lane, usize::from(cells[lane]), work)?;
            }
        }
        Ok(progress.solved & self.busy_lanes)
    }

    fn collect(&mut self, solved: LaneSet, level: Level, work: &mut impl Work) -> Result<(), Interrupted> {
        if each(solved).any(|lane| self.jobs[self.job_of[lane]].answer.count == 0) {
            self.boards.store_grids(level, &mut self.solutions);
        }
        each(solved).try_for_each(|lane| self.record_solution(lane, work))?;
        each(solved).try_for_each(|lane| self.retreat(lane, work))
    }

    fn begin(&mut self, lane: usize, task: &Task) {
        self.starts[lane][..CELLS].copy_from_slice(task.cells);
        let slot = self.busy_jobs.trailing_ones() as usize;
        let job = &mut self.jobs[slot];
        (job.id, job.limit, job.keeps_order) = (task.id, task.limit, task.keeps_order);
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
        load(&mut self.boards, lane, &self.open[other].remove(0));
        self.starts[lane] = self.starts[other];
        self.join(lane, self.job_of[other]);
        true
    }

    fn record_solution(&mut self, lane: usize, work: &mut impl Work) -> Result<(), Interrupted> {
        if self.busy_lanes >> lane & 1 == 0 {
            return Ok(());
        }
        let job = &mut self.jobs[self.job_of[lane]];
        if job.answer.count == 0 {
            job.answer.first.copy_from_slice(&self.solutions[lane][..CELLS]);
            job.answer.is_in_order = job.leader == 1 << lane;
        }
        (job.answer.count, job.guesses) = (job.answer.count + 1, 0);
        if job.answer.count >= job.limit { self.finish(self.job_of[lane], work) } else { Ok(()) }
    }

    fn retreat(&mut self, lane: usize, work: &mut impl Work) -> Result<(), Interrupted> {
        if self.busy_lanes >> lane & 1 == 0 {
            return Ok(());
        }
        if let Some(branch) = self.open[lane].last() {
            load(&mut self.boards, lane, branch);
            self.open[lane].pop();
            return Ok(());
        }
        let job = &mut self.jobs[self.job_of[lane]];
        job.lanes &= !(1 << lane);
        job.leader &= !(1 << lane);
        self.busy_lanes &= !(1 << lane);
        if job.lanes == 0 { self.finish(self.job_of[lane], work) } else { Ok(()) }
    }

    fn guess(&mut self, lane: usize, cell: usize, work: &mut impl Work) -> Result<(), Interrupted> {
        let slot = self.job_of[lane];
        if self.busy_lanes >> lane & 1 == 0 {
            return Ok(());
        }
        let job = &mut self.jobs[slot];
        job.guesses += 1;
        let is_sparse =
            || self.starts[lane].iter().filter(|&&value| value != 0).count() < FEWEST_CLUES_OF_A_HARD_PUZZLE;
        if job.guesses == MOST_GUESSES || (job.guesses == SPARSE_GUESSES && is_sparse()) {
            job.answer.gave_up = true;
            return self.finish(slot, work);
        }
        let candidates = self.boards.cells[cell][lane];
        let others = candidates & candidates.wrapping_sub(1);
        self.boards.cells[cell][lane] = others;
        self.open[lane].push(std::array::from_fn(|cell| self.boards.cells[cell][lane]));
        self.boards.cells[cell][lane] = candidates ^ others;
        Ok(())
    }

    fn finish(&mut self, slot: usize, work: &mut impl Work) -> Result<(), Interrupted> {
        let job = &self.jobs[slot];
        each(job.lanes).for_each(|lane| self.open[lane].clear());
        self.busy_lanes &= !job.lanes;
        self.busy_jobs &= !(1 << slot);
        work.answer(job.id, &job.answer)
    }
}

fn load(boards: &mut Boards, lane: usize, branch: &[u16; CELLS]) {
    boards.cells.iter_mut().zip(branch).for_each(|(cell, &candidates)| cell[lane] = candidates);
}
