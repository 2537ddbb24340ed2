//! One rule of a defined kind, unrolled on a grid so that only digits are unknown.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::claims::{Claims, Part};
use super::definition::Definition;
use super::error::Error;
use super::evaluator::{Evaluator, MOST_WORK, Outcome, Stop};
use super::terms::{NO, Terms};
use super::value::Value;
use crate::GridShape;
use crate::constraints::operation::FALSE;
use crate::rules::{Geometry, Rule};

/// For all the rules of a puzzle.
pub const MOST_WORK_IN_A_PUZZLE: usize = 4 * MOST_WORK;
/// What even the smallest rule counts for, since compiling it takes time too.
const LEAST_WORK: usize = 1_000;

pub struct Expansion {
    pub(super) terms: Terms,
    pub(super) parts: Vec<Part>,
    /// Cells that may not repeat a digit.
    pub(crate) groups: Vec<Vec<usize>>,
    /// A rule with a fault asks nothing.
    pub error: Option<Error>,
}

fn run<'a, T>(
    evaluator: &mut Evaluator<'a>,
    definition: &Definition,
    rule: &Rule,
    work: impl FnOnce(&mut Evaluator<'a>, &super::tree::Expression) -> Outcome<T>,
) -> Outcome<T> {
    let numbers = rule.numbers.iter().map(|&number| Value::Number(evaluator.terms.constant(number.into())));
    let arguments = numbers.chain(rule.lists().map(|cells| Value::cells(cells.iter().copied()))).collect();
    evaluator.inside(definition, arguments, None, work)
}

/// The plain evaluation of a rule. Where that needs a blank cell, the rule holds unless no digit could mend it.
pub(crate) fn holds(definition: &Definition, rule: &Rule, geometry: &Geometry, values: &[u8]) -> bool {
    let mut evaluator = Evaluator::new(geometry, Some(values), Claims::default());
    let truth = run(&mut evaluator, definition, rule, Evaluator::condition);
    truth.is_ok_and(|truth| truth != NO) && evaluator.claims.parts.iter().all(|part| part.term != NO)
}

/// The parts that the filled cells break, each by its index and in words.
pub(crate) fn explanations(
    definition: &Definition,
    rule: &Rule,
    geometry: &Geometry,
    values: &[u8],
) -> Vec<(usize, String)> {
    let mut evaluator =
        Evaluator::new(geometry, None, Claims { inspected: Some(values), ..Claims::default() });
    run(&mut evaluator, definition, rule, Evaluator::claim).ok();
    evaluator.claims.explanations
}

impl Expansion {
    /// The rule has as many arguments as its definition takes.
    fn new(definition: &Definition, rule: &Rule, geometry: &Geometry) -> Self {
        let mut evaluator = Evaluator::new(geometry, None, Claims::default());
        let outcome = run(&mut evaluator, definition, rule, Evaluator::claim);
        let Evaluator { terms, claims: Claims { parts, groups, .. }, .. } = evaluator;
        let Err(Stop::Error(mut error)) = outcome else { return Self { terms, parts, groups, error: None } };
        if terms.work > MOST_WORK {
            (error.code, error.bytes) = (definition.code.clone(), definition.head.clone());
        }
        let work = terms.work;
        let mut terms = Terms::new(geometry.digits);
        terms.work = work;
        Self { terms, parts: Vec::new(), groups: Vec::new(), error: Some(*error) }
    }

    /// Every key in an editor reads a puzzle's rules again, so the latest expansions are kept.
    pub(crate) fn of(definition: &Definition, rule: &Rule, geometry: &Geometry) -> Arc<Self> {
        type Key = (Rule, GridShape, bool, Arc<[Vec<usize>]>);
        /// With the work that they took.
        type Kept = (FxHashMap<Key, Arc<Expansion>>, usize);
        static KEPT: Mutex<Option<Kept>> = Mutex::new(None);
        let key = (rule.clone(), geometry.shape.clone(), geometry.has_lines, geometry.regions.clone());
        if let Some(known) = KEPT.lock().as_ref().and_then(|(all, _)| all.get(&key)) {
            return known.clone();
        }
        let expansion = Arc::new(Self::new(definition, rule, geometry));
        let mut kept = KEPT.lock();
        kept.take_if(|(_, work)| *work > MOST_WORK_IN_A_PUZZLE);
        let (all, work) = kept.get_or_insert_default();
        *work += expansion.work();
        all.insert(key, expansion.clone());
        expansion
    }

    pub fn work(&self) -> usize {
        self.terms.work.max(LEAST_WORK)
    }

    /// Whether no digits at all can obey it, as far as that shows without a search.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.parts.iter().any(|part| part.term == NO)
    }

    /// Whether it asks of each cell's image what `original` asks of the cell, as far as their terms show.
    pub(crate) fn is_image_of(&self, original: &Self, image: &dyn Fn(usize) -> usize) -> bool {
        let mut terms = self.terms.clone();
        let mut demands = |expansion: &Self, image: &dyn Fn(usize) -> usize| {
            let parts =
                BTreeSet::from_iter(expansion.parts.iter().map(|part| terms.moved(&part.formula, image)));
            let group = |cells: &Vec<usize>| BTreeSet::from_iter(cells.iter().map(|&cell| image(cell)));
            (parts, BTreeSet::from_iter(expansion.groups.iter().map(group)))
        };
        self.error.is_none() && demands(self, &|cell| cell) == demands(original, image)
    }

    /// The cells that each part is about.
    pub(crate) fn scopes(&self) -> impl Iterator<Item = &[usize]> {
        self.parts.iter().map(|part| &*part.formula.cells)
    }

    /// By the filled cells alone. 0 is a blank.
    pub(crate) fn is_broken(&self, part: usize, values: &[u8]) -> bool {
        self.parts[part].formula.bounds_in(values, self.terms.range.count()) == FALSE
    }

    /// The cells of a broken part. Of very many, only those are kept that it takes to break it.
    pub(crate) fn blamed(&self, part: usize, values: &[u8]) -> Vec<usize> {
        let (mut cells, mut values) = (self.parts[part].formula.cells.clone(), values.to_vec());
        if cells.len() > self.terms.range.count()
            && cells.len() * self.parts[part].formula.nodes.len() < MOST_WORK
        {
            cells.retain(|&cell| {
                let value = std::mem::take(&mut values[cell]);
                let is_needed = value > 0 && !self.is_broken(part, &values);
                values[cell] = if is_needed { value } else { 0 };
                is_needed
            });
        }
        cells
    }
}
