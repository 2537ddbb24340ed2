//! Clause learning, for the large grids on which guessing meets the same dead ends again and again.

use std::cell::{Cell, RefCell};

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use model::rules::{HouseKind, Rules};
use model::{Digits, Grid, Interrupted, Meter};

/// Yields each solution once, by forbidding those that it has yielded.
pub(crate) struct Learner<'a> {
    rules: &'a Rules,
    candidates: Vec<Digits>,
    /// For each cell, a variable for each of its candidates, unless it has only one.
    variables: Vec<Vec<(u8, Lit)>>,
    solver: Solver<Stopper<'a>>,
}

/// Counts a step for each conflict.
struct Stopper<'a> {
    meter: RefCell<Meter<'a>>,
    interruption: Cell<Option<Interrupted>>,
}

impl Callbacks for Stopper<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt)
            && let Err(cause) = self.meter.borrow_mut().step()
        {
            self.interruption.set(Some(cause));
        }
    }

    fn stop(&self) -> bool {
        self.interruption.get().is_some()
    }
}

impl<'a> Learner<'a> {
    /// The candidates must be propagated: a filled cell's value is in none of its peers.
    pub fn new(rules: &'a Rules, candidates: &[Digits], meter: Meter<'a>) -> Self {
        // Proofs here need long clauses, which frequent restarts only learn again.
        let options = SolverOpts {
            var_decay: 0.98,
            restart_first: 20_000,
            learntsize_factor: 0.15,
            ..SolverOpts::default()
        };
        let mut solver = Solver::new(options, Stopper { meter: meter.into(), interruption: Cell::new(None) });
        // Guessing that a cell has a value rules out far more than guessing that it has not.
        let mut of_cell = |digits: &Digits| {
            let values = digits.iter().filter(|_| digits.has_several());
            values.map(|value| (value, Lit::new(solver.new_var(lbool::TRUE, true), true))).collect()
        };
        let variables = candidates.iter().map(&mut of_cell).collect();
        let mut learner = Self { rules, candidates: candidates.to_vec(), variables, solver };
        learner.state_the_rules();
        learner
    }

    fn literal(&self, cell: usize, value: u8) -> Option<Lit> {
        self.variables[cell].iter().find(|&&(own, _)| own == value).map(|&(_, literal)| literal)
    }

    fn require(&mut self, clause: &[Lit]) {
        self.solver.add_clause_reuse(&mut clause.to_vec());
    }

    fn state_the_rules(&mut self) {
        let rules = self.rules;
        let values = || 1..=rules.shape.digit_count() as u8;
        for cell in 0..self.candidates.len() {
            let own: Vec<_> = self.variables[cell].iter().map(|&(_, literal)| (cell, literal)).collect();
            self.require_one_of(&own, |_, _| true);
        }
        let boxes: Vec<_> = (0..self.candidates.len()).map(|cell| rules.box_of(cell)).collect();
        // Two cells that also share a box need only the box's clause.
        let share_no_box = |a: usize, b: usize| boxes[a].is_none() || boxes[a] != boxes[b];
        for (house, value) in rules.houses.iter().flat_map(|house| values().map(move |value| (house, value)))
        {
            let places = self.places(&house.cells, value);
            self.require_one_of(&places, |a, b| house.kind == HouseKind::Box || share_no_box(a, b));
        }
        for (group, value) in rules.groups.iter().flat_map(|group| values().map(move |value| (group, value)))
        {
            self.allow_one_of(&self.places(&group.cells, value), share_no_box);
        }
    }

    fn places(&self, cells: &[usize], value: u8) -> Vec<(usize, Lit)> {
        cells.iter().filter_map(|&cell| Some((cell, self.literal(cell, value)?))).collect()
    }

    fn require_one_of(&mut self, options: &[(usize, Lit)], is_new_pair: impl Fn(usize, usize) -> bool) {
        if !options.is_empty() {
            self.require(&options.iter().map(|&(_, literal)| literal).collect::<Vec<_>>());
        }
        self.allow_one_of(options, is_new_pair);
    }

    fn allow_one_of(&mut self, options: &[(usize, Lit)], is_new_pair: impl Fn(usize, usize) -> bool) {
        for (index, &(cell, literal)) in options.iter().enumerate() {
            for &(_, other) in options[..index].iter().filter(|&&(other, _)| is_new_pair(cell, other)) {
                self.require(&[!literal, !other]);
            }
        }
    }

    pub fn forbid(&mut self, solution: &Grid) {
        let cells = solution.cells().iter().enumerate();
        let differences: Vec<_> =
            cells.filter_map(|(cell, &value)| Some(!self.literal(cell, value)?)).collect();
        self.require(&differences);
    }

    pub fn next_solution(&mut self) -> Result<Option<Grid>, Interrupted> {
        let result = self.solver.solve_limited(&[]);
        if result == lbool::FALSE {
            return Ok(None);
        } else if result == lbool::UNDEF {
            return Err(self.solver.cb().interruption.get().unwrap_or(Interrupted::Exhausted));
        }
        let solution = Grid::from_fn(self.rules, |cell| {
            let chosen = self.variables[cell]
                .iter()
                .find(|&&(_, literal)| self.solver.value_lit(literal) == lbool::TRUE);
            chosen.map(|&(value, _)| value).or(self.candidates[cell].lowest()).unwrap_or(0)
        });
        self.forbid(&solution);
        Ok(Some(solution))
    }
}
