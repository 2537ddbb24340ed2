//! Rules that are cheap to clone and to compare, since every grid carries its own.

use std::collections::VecDeque;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::topology::Topology;
use super::variant_rules::Constraints;
use crate::{MAX_SIZE, Shape};

/// The puzzles of a collection mostly have the same rules, and then share their tables.
const VARIANTS_REMEMBERED: usize = 16;

/// Two are equal if they have the same shape and the same constraints.
#[derive(Clone)]
pub struct Rules(Shared);

#[derive(Clone)]
enum Shared {
    /// Not counted, or threads that clone grids would all write to one counter.
    Classic(&'static Topology),
    Variant(Arc<Topology>),
}

impl Rules {
    /// Rows, columns and boxes.
    pub fn classic(shape: Shape) -> Self {
        const SIDES: usize = MAX_SIZE / 2 + 1;
        static BUILT: [OnceLock<Topology>; SIDES * SIDES] = [const { OnceLock::new() }; SIDES * SIDES];
        let slot = &BUILT[shape.box_height() * SIDES + shape.box_width()];
        Self(Shared::Classic(slot.get_or_init(|| Topology::new(shape, Constraints::default()))))
    }

    pub fn new(shape: Shape, constraints: Constraints) -> Self {
        static LATEST: Mutex<VecDeque<Arc<Topology>>> = Mutex::new(VecDeque::new());
        if constraints.is_empty() {
            return Self::classic(shape);
        }
        let shape = constraints.shape_within(shape);
        let mut latest = LATEST.lock();
        let known = latest.iter().position(|known| known.shape == shape && known.constraints == constraints);
        let topology = known.and_then(|at| latest.remove(at));
        let topology = topology.unwrap_or_else(|| Arc::new(Topology::new(shape, constraints)));
        latest.truncate(VARIANTS_REMEMBERED - 1);
        latest.push_front(topology.clone());
        Self(Shared::Variant(topology))
    }

    pub fn is_classic(&self) -> bool {
        matches!(self.0, Shared::Classic(_))
    }

    /// Such as `9x9`, or `9x9 diagonal`.
    pub fn name(&self) -> String {
        match self.is_classic() {
            true => self.shape.size_name(),
            false => format!("{} {}", self.shape.size_name(), self.constraints.words()),
        }
    }
}

impl std::ops::Deref for Rules {
    type Target = Topology;

    fn deref(&self) -> &Topology {
        match &self.0 {
            Shared::Classic(topology) => topology,
            Shared::Variant(topology) => topology,
        }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && self.constraints == other.constraints
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, &self.constraints).hash(state);
    }
}

/// Such as `3x3`, or `3x3 diagonal+ diagonal-`.
impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.shape)?;
        self.constraints.iter().try_for_each(|rule| write!(f, " {}", rule.name(self.shape.size())))
    }
}
