//! Forcing chains: an assumption ends in a contradiction, or every option of a choice has the same outcome.

mod net;
mod trace;

use std::borrow::Cow;

use model::Interrupted;

use self::net::Net;
use self::trace::{ForcingCause, Inner, Literal, Trace};
use crate::Techniques;
use crate::prelude::*;
use crate::search::{Links, Search, Strength};

/// Traces are kept for reuse until they have so many literals between them. Each has room for every literal, so those
/// of a nearly empty 25x25 would take gigabytes.
const MOST_LITERALS_KEPT: usize = 2 << 20;

impl Strength {
    fn base_rating(self) -> u8 {
        match self {
            Self::Nishio => Technique::Nishio.rating(),
            Self::Static => Technique::CellForcing.rating(),
            Self::Dynamic(0) => Technique::Dynamic.rating(),
            Self::Dynamic(1) => Technique::DynamicPlus.rating(),
            // The scale adds half a point for each further level, up to the fifth.
            Self::Dynamic(level) => Technique::Nested.rating() + 5 * (level.min(5) - 2),
        }
    }

    fn inner_searches(self) -> Vec<Search> {
        let Self::Dynamic(level @ 1..) = self else { return Vec::new() };
        let patterns =
            [Search::Intersections, Search::HiddenSubsets(2), Search::NakedSubsets(2), Search::Fish(2)];
        let nested = match level {
            1 => None,
            2 => Some(Search::Chains(Links::Mixed)),
            3 => Some(Search::Forcing(Self::Static)),
            _ => Some(Search::Forcing(Self::Dynamic(level - 4))),
        };
        patterns.into_iter().chain(nested).collect()
    }
}

/// Runs the searches that are made under an assumption, which may be forcing searches themselves.
type Runner<const W: usize> = fn(Search, &Position<W>, &mut Collector) -> Searched;

struct Forcing<'a, const W: usize> {
    position: &'a Position<W>,
    strength: Strength,
    run: Runner<W>,
    net: Net,
    marks: Vec<bool>,
    proof: Vec<Literal>,
}

pub(crate) fn find<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    strength: Strength,
    run: Runner<W>,
) -> Searched {
    let searched: Digits = match strength {
        Strength::Nishio => position.values_with_unusable_places().collect(),
        _ => position.values().collect(),
    };
    if searched.is_empty() {
        return Ok(());
    }
    let net = Net::new(position, strength, searched);
    let count = net.candidates.len();
    let mut forcing =
        Forcing { position, strength, run, net, marks: vec![false; 2 * count], proof: Vec::new() };
    let mut if_true = Vec::with_capacity(count);
    for candidate in 0..count {
        let on = forcing.trace(2 * candidate + 1, found)?;
        forcing.offer_contradiction(&on, found);
        // Nested searches are slow, and a candidate's being false rarely leads anywhere that is shorter.
        if matches!(strength, Strength::Nishio | Strength::Dynamic(..=1)) {
            let off = forcing.trace(2 * candidate, found)?;
            forcing.offer_contradiction(&off, found);
            if strength != Strength::Nishio && !forcing.is_one_of_two(candidate) {
                forcing.offer_outcomes(None, &[&on, &off], found);
            }
        }
        if strength != Strength::Nishio && 2 * count * candidate < MOST_LITERALS_KEPT {
            if_true.push(on);
        }
    }
    for index in 0..if if_true.is_empty() { 0 } else { forcing.net.choices.len() } {
        found.tick()?;
        let (choice, mut members) = (
            forcing.net.choices[index],
            forcing.net.members[index].iter().map(|&it| usize::from(it)).peekable(),
        );
        // The scale starts no static chains from a cell with two candidates, and a house starts from its first cell.
        let is_off_the_scale =
            strength == Strength::Static && members.peek().is_some_and(|&first| forcing.is_one_of_two(first));
        if is_off_the_scale && found.is_for_rating() {
            continue;
        }
        let trace = |member: usize| match if_true.get(member) {
            Some(kept) => Ok(Cow::Borrowed(kept)),
            None => forcing.trace(2 * member + 1, found).map(Cow::Owned),
        };
        let traces = members.map(trace).collect::<Result<Vec<_>, _>>()?;
        if traces.len() > 1 {
            forcing.offer_outcomes(Some(choice), &traces.iter().map(Cow::as_ref).collect::<Vec<_>>(), found);
        }
    }
    Ok(())
}

impl<const W: usize> Forcing<'_, W> {
    /// Whether its cell has just one other candidate.
    fn is_one_of_two(&self, candidate: usize) -> bool {
        self.position.candidates[self.net.candidates[candidate].cell].len() <= 2
    }

    fn trace(&self, assumed: Literal, found: &mut Collector) -> Result<Trace, Interrupted> {
        let mut trace = self.net.assume(assumed);
        loop {
            found.tick()?;
            self.net.follow(&mut trace);
            if trace.contradiction.is_some() || !self.add_inner_steps(&mut trace, found)? {
                return Ok(trace);
            }
        }
    }

    /// Adds what the first inner search to find anything finds, and tells whether one did.
    fn add_inner_steps(&self, trace: &mut Trace, found: &Collector) -> Result<bool, Interrupted> {
        let searches = self.strength.inner_searches();
        if searches.is_empty() {
            return Ok(false);
        }
        let gone: Vec<_> = trace.gone().collect();
        let mut position = self.position.clone();
        gone.iter().for_each(|&literal| position.apply(self.net.fact(literal)));
        let known = trace.count();
        for search in searches {
            let mut inner = Collector::new(&position, Goal::Each, Techniques::ALL, found.budget);
            (self.run)(search, &position, &mut inner)?;
            for step in inner.into_steps() {
                let is_needed = |&literal: &Literal| {
                    step.relies_on_absence_of(self.net.fact(literal).candidate, position.rules())
                };
                let needs: Vec<_> = gone.iter().copied().filter(is_needed).collect();
                let depth = 1 + needs.iter().map(|&need| trace.depth_of(need)).max().unwrap_or(0);
                let before = trace.count();
                for literal in step.conclusions.iter().filter_map(|&fact| self.net.literal(fact)) {
                    trace.add(literal, depth, ForcingCause::Pattern(trace.inner.len() as u16));
                }
                if trace.count() > before {
                    trace.inner.push(Inner { step, needs });
                }
            }
            if trace.count() > known {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn offer_contradiction(&mut self, trace: &Trace, found: &mut Collector) {
        if let Some(literal) = trace.contradiction.filter(|_| self.strength != Strength::Static) {
            self.offer(None, trace.assumed ^ 1, &[(trace, literal), (trace, literal ^ 1)], found);
        }
    }

    fn offer_outcomes(&mut self, choice: Option<Choice>, traces: &[&Trace], found: &mut Collector) {
        let mut ends = Vec::new();
        for word in 0..traces[0].reached.len() {
            let mut shared = traces.iter().fold(u64::MAX, |shared, trace| shared & trace.reached[word]);
            while shared != 0 {
                let literal = 64 * word + shared.trailing_zeros() as usize;
                shared &= shared - 1;
                ends.clear();
                ends.extend(traces.iter().map(|&trace| (trace, literal)));
                self.offer(choice, literal, &ends, found);
            }
        }
    }

    /// The literals that prove these, each after those that it rests on.
    fn prove(&mut self, trace: &Trace, literals: &[Literal]) -> &[Literal] {
        self.proof.drain(..).for_each(|literal| self.marks[literal] = false);
        literals
            .iter()
            .for_each(|&literal| self.net.gather(trace, literal, &mut self.marks, &mut self.proof));
        &self.proof
    }

    fn offer(
        &mut self,
        choice: Option<Choice>,
        conclusion: Literal,
        ends: &[(&Trace, Literal)],
        found: &mut Collector,
    ) {
        let (fact, base) = (self.net.fact(conclusion), self.strength.base_rating());
        let least = ends.iter().map(|&(trace, end)| usize::from(trace.depth_of(end))).sum();
        if !found.wants_for(fact, Cost::of_chain(base, least)) {
            return;
        }
        let (mut nodes, mut has_inner) = (0, false);
        for &(trace, end) in ends {
            for &literal in self.prove(trace, &[end]) {
                let inner = if let ForcingCause::Pattern(inner) = trace.why(literal) {
                    Some(&trace.inner[inner as usize])
                } else {
                    None
                };
                nodes += 1 + inner.map_or(0, |inner| inner.step.cost.size);
                has_inner |= inner.is_some();
            }
        }
        let technique = match (self.strength, choice) {
            (Strength::Nishio, _) => Technique::Nishio,
            (Strength::Static, Some(Choice::Cell(_))) => Technique::CellForcing,
            (Strength::Static, _) => Technique::HouseForcing,
            (Strength::Dynamic(0), _) => Technique::Dynamic,
            _ if !has_inner => return,
            (Strength::Dynamic(1), _) => Technique::DynamicPlus,
            _ => Technique::Nested,
        };
        found.offer(technique, Cost::of_chain(base, nodes), vec![fact], || {
            let branches =
                ends.chunk_by(|a, b| std::ptr::eq(a.0, b.0)).map(|ends| self.branch(ends)).collect();
            Evidence::Forcing { choice, branches }
        });
    }

    fn branch(&mut self, ends: &[(&Trace, Literal)]) -> Vec<Inference> {
        let trace = ends[0].0;
        self.prove(trace, &ends.iter().map(|&(_, end)| end).collect::<Vec<_>>());
        self.proof.sort_by_key(|&literal| trace.turn_of(literal));
        let inference = |&literal: &Literal| Inference {
            fact: self.net.fact(literal),
            cause: match trace.why(literal) {
                ForcingCause::Assumed => Cause::Assumed,
                ForcingCause::Sees(other) => Cause::Sees(self.net.candidates[other as usize]),
                ForcingCause::LastOf(choice) => Cause::LastOf(self.net.choices[choice as usize]),
                ForcingCause::Pattern(inner) => {
                    Cause::Pattern(trace.inner[inner as usize].step.clone().into())
                }
            },
        };
        self.proof.iter().map(inference).collect()
    }
}
