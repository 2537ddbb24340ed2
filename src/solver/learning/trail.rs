//! What is true so far, in the order in which it became so, and why.

use std::ops::Not;

use super::work_list::WorkList;

/// A variable, or its negation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Literal(pub u32);

impl Literal {
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    pub fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It was guessed, or it holds in any case.
    None,
    /// Its negation shares a choice with this true literal.
    Rival(Literal),
    /// It is the last option of this choice.
    Choice(u32),
    /// The other literals of the clause at this place are false.
    Clause(u32),
    /// Some cells of this house have only as many digits between them.
    Subset(u32),
    /// The propagator of this number will say why, if it is asked.
    Propagator(u32),
}

/// The reason would make the literal true, but it is false.
#[derive(Clone, Copy)]
pub(crate) struct Conflict(pub Literal, pub Reason);

#[derive(Clone, Copy)]
pub(crate) struct Origin {
    /// How many guesses stood.
    pub level: u32,
    /// On the trail.
    pub position: u32,
    pub reason: Reason,
}

pub(crate) struct Trail {
    /// By literal: 1 if it is true, -1 if it is false, and else 0.
    values: Vec<i8>,
    /// By variable. A spare one at the end is written in place of a branch, for a literal that is true already.
    origins: Vec<Origin>,
    literals: WorkList<Literal>,
    /// The position of each guess.
    guesses: Vec<usize>,
}

impl Trail {
    pub fn new(variable_count: usize) -> Self {
        let mut trail = Self {
            values: vec![0; 2 * variable_count],
            origins: vec![Origin { level: 0, position: 0, reason: Reason::None }; variable_count + 1],
            literals: WorkList::default(),
            guesses: Vec::new(),
        };
        trail.push(Literal::TRUE, Reason::None);
        trail
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.index()] > 0
    }

    pub fn is_false(&self, literal: Literal) -> bool {
        self.values[literal.index()] < 0
    }

    pub fn variable_count(&self) -> usize {
        self.origins.len() - 1
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// Of a literal that is true or false.
    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.variable()]
    }

    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The literal must not be false.
    #[inline(always)]
    pub fn push(&mut self, literal: Literal, reason: Reason) {
        let is_new = std::mem::replace(&mut self.values[literal.index()], 1) == 0;
        self.values[(!literal).index()] = -1;
        let slot = std::hint::select_unpredictable(is_new, literal.variable(), self.variable_count());
        self.origins[slot] =
            Origin { level: self.guesses.len() as u32, position: self.literals.len() as u32, reason };
        self.literals.push_if(literal, is_new);
    }

    #[inline(always)]
    pub fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.is_false(literal) {
            return Err(Conflict(literal, reason));
        }
        self.push(literal, reason);
        Ok(())
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(literal, Reason::None);
    }

    /// All that is true above a level, from the guess that left it.
    pub fn above(&self, level: usize) -> &[Literal] {
        self.guesses.get(level).map_or(&[], |&position| &self.literals[position..])
    }

    /// For when the clauses have moved. What they implied then counts as guessed.
    pub fn forget_clauses(&mut self) {
        for literal in self.literals.iter() {
            let reason = &mut self.origins[literal.variable()].reason;
            if let Reason::Clause(_) = reason {
                *reason = Reason::None;
            }
        }
    }

    pub fn go_back_to(&mut self, level: usize) {
        let Some(&position) = self.guesses.get(level) else { return };
        for literal in &self.literals[position..] {
            self.values[literal.index() & !1..][..2].fill(0);
        }
        self.literals.truncate(position);
        self.guesses.truncate(level);
    }
}
