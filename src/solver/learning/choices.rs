//! Sets of options of which one is true, such as the digits of a cell. As clauses, they would need one for each pair.
//!
//! Most of a search is spent here, on tests that the processor cannot predict. So literals are taken in waves, and each
//! loop passes its work on through a list, without a branch.

use super::trail::{Conflict, Literal, Reason, Trail};
use super::work_list::WorkList;
use crate::bits::bits;

/// It stays among the open options of a choice that may go without any.
const NO_OPTION: u32 = 1 << 31;
/// So many memberships are copied at once.
const BLOCK: usize = 8;

/// A choice, and the place of an option in it.
#[derive(Clone, Copy, Default)]
struct Membership(u32);

impl Membership {
    fn choice(self) -> usize {
        self.0 as usize / 32
    }

    fn place(self) -> usize {
        self.0 as usize % 32
    }
}

#[derive(Clone, Copy, Default)]
struct Rivals {
    /// Where the options of their choice start.
    first: u32,
    places: u32,
    winner: Literal,
}

#[derive(Default)]
pub(crate) struct Choices {
    /// For each choice, a bit for each option that is not known to be false.
    open: Vec<u32>,
    open_at_first: Vec<u32>,
    /// Where the options of each choice start.
    firsts: Vec<u32>,
    options: Vec<Literal>,
    memberships: Vec<Membership>,
    /// By literal, where its memberships start.
    starts: Vec<u32>,
    /// The options that have been closed, in order.
    closed: WorkList<Membership>,
    /// For each level, how many were closed before it.
    closed_before: Vec<usize>,
    taken: WorkList<Membership>,
    forced: WorkList<u32>,
    rivals: WorkList<Rivals>,
}

impl Choices {
    /// At most one of up to 31 options is true, and if the choice `is_forced`, exactly one.
    pub fn add(&mut self, options: &[Literal], is_forced: bool) {
        let open = options.iter().rev().fold(0, |open, &it| open << 1 | u32::from(it != Literal::FALSE));
        self.open.push(if is_forced { open } else { open | NO_OPTION });
        self.open_at_first.push(open);
        self.firsts.push(self.options.len() as u32);
        self.options.extend(options);
    }

    /// Ends the adding, and takes each option that is alone in its choice.
    pub fn start(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let mut starts = vec![0; 2 * trail.variable_count() + 1];
        self.options.iter().filter(|&&it| it != Literal::FALSE).for_each(|it| starts[it.index()] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        self.memberships = vec![Membership::default(); total as usize + BLOCK];
        for (choice, &open) in self.open_at_first.iter().enumerate() {
            for place in bits(open) {
                let start = &mut starts[self.option(choice, place).index()];
                *start -= 1;
                self.memberships[*start as usize] = Membership((32 * choice + place) as u32);
            }
        }
        self.starts = starts;
        let mut forced = (0..self.open.len()).filter(|&choice| is_forced(self.open[choice]));
        forced.try_for_each(|choice| self.take_last_option(choice, trail))
    }

    /// For each choice, a bit for each option that is not false.
    pub fn open(&self) -> &[u32] {
        &self.open
    }

    pub fn option(&self, choice: usize, place: usize) -> Literal {
        self.options[self.firsts[choice] as usize + place]
    }

    pub fn options(&self, choice: usize) -> impl Iterator<Item = Literal> {
        bits(self.open_at_first[choice]).map(move |place| self.option(choice, place))
    }

    /// Whether it is one of the last two options of some choice.
    pub fn has_one_alternative(&self, option: Literal) -> bool {
        let mut open = self.memberships[self.span(option)].iter().map(|own| self.open[own.choice()]);
        open.any(|open| is_forced(open & open.wrapping_sub(1)))
    }

    /// The cell and the digit that a conclusion rules out, if it is about a cell.
    pub fn candidate_against(&self, conclusion: Literal) -> Option<(usize, usize)> {
        // A cell comes before the other choices of its options, and so is listed last.
        let own = self.memberships[self.span(!conclusion)].last().filter(|_| conclusion != Literal::FALSE)?;
        Some((own.choice(), own.place()))
    }

    /// The options that were open before a conclusion was drawn, and those that guesses had ruled out by then.
    pub fn before(&self, choice: usize, conclusion: Literal, trail: &Trail) -> [u32; 2] {
        let time = if conclusion == Literal::FALSE { u32::MAX } else { trail.origin(conclusion).position };
        let (mut open, mut removed) = (self.open[choice], 0);
        for place in bits(self.open_at_first[choice] & !open) {
            let origin = trail.origin(self.option(choice, place));
            open |= u32::from(origin.position >= time) << place;
            removed |= u32::from(origin.level > 0) << place;
        }
        [open, removed & !open]
    }

    fn span(&self, literal: Literal) -> std::ops::Range<usize> {
        self.starts[literal.index()] as usize..self.starts[literal.index() + 1] as usize
    }

    /// Draws the direct conclusions from the literals of the trail that follow a position.
    pub fn propagate(&mut self, position: usize, trail: &mut Trail) -> Result<(), Conflict> {
        self.closed_before.resize(trail.level(), self.closed.len());
        let closed_before = self.closed.len();
        self.taken.truncate(0);
        for &literal in &trail.literals()[position..] {
            let (own, negated) = (self.span(literal), self.span(!literal));
            self.taken.extend_in_blocks::<BLOCK>(&self.memberships, own);
            self.closed.extend_in_blocks::<BLOCK>(&self.memberships, negated);
        }
        let open = &mut self.open[..];
        self.forced.refill(&self.closed[closed_before..], |closed| {
            let own = &mut open[closed.choice()];
            *own &= !(1 << closed.place());
            (closed.choice() as u32, is_forced(*own))
        });
        for &choice in self.forced.iter() {
            self.take_last_option(choice as usize, trail)?;
        }
        self.rivals.refill(&self.taken, |taken| {
            let first = self.firsts[taken.choice()];
            let places = self.open[taken.choice()] & !(1 << taken.place() | NO_OPTION);
            (Rivals { first, places, winner: self.options[first as usize + taken.place()] }, places != 0)
        });
        while !self.rivals.is_empty() {
            for &Rivals { first, places, winner } in self.rivals.iter() {
                trail.imply(
                    !self.options[(first + places.trailing_zeros()) as usize],
                    Reason::Rival(winner),
                )?;
            }
            self.rivals.retain(|rivals| {
                rivals.places &= rivals.places - 1;
                rivals.places != 0
            });
        }
        Ok(())
    }

    #[inline(always)]
    fn take_last_option(&self, choice: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let last = bits(self.open[choice]).next().map_or(Literal::FALSE, |place| self.option(choice, place));
        trail.imply(last, Reason::Choice(choice as u32))
    }

    pub fn go_back_to(&mut self, level: usize) {
        let Some(&count) = self.closed_before.get(level) else { return };
        for closed in &self.closed[count..] {
            self.open[closed.choice()] |= 1 << closed.place();
        }
        self.closed.truncate(count);
        self.closed_before.truncate(level);
    }
}

fn is_forced(open: u32) -> bool {
    open & (open.wrapping_sub(1) | NO_OPTION) == 0
}
