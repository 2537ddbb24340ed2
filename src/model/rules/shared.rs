//! Rules that are cheap to clone and to compare, since every grid carries its own.

use std::collections::VecDeque;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::topology::Topology;
use super::variant_rules::VariantRules;
use crate::{GridShape, MAX_SIZE, Shape};

/// The puzzles of a collection mostly have the same rules, and then share their tables.
const VARIANTS_REMEMBERED: usize = 16;

/// Two are equal if they have the same shape and the same rules.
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
        static BUILT: [[OnceLock<Box<Topology>>; MAX_SIZE / 2 + 1]; MAX_SIZE / 2 + 1] =
            [const { [const { OnceLock::new() }; MAX_SIZE / 2 + 1] }; MAX_SIZE / 2 + 1];
        let slot = &BUILT[shape.box_height()][shape.box_width()];
        Self(Shared::Classic(
            slot.get_or_init(|| Box::new(Topology::new(shape.into(), VariantRules::default()))),
        ))
    }

    pub fn new(shape: impl Into<GridShape>, variant_rules: VariantRules) -> Self {
        static LATEST: Mutex<VecDeque<Arc<Topology>>> = Mutex::new(VecDeque::new());
        let shape = variant_rules.shape_within(&shape.into());
        if let Some(boxes) = shape.box_shape().filter(|_| variant_rules.is_empty() && shape.is_standard()) {
            return Self::classic(boxes);
        }
        let mut latest = LATEST.lock();
        let known =
            latest.iter().position(|known| known.shape == shape && known.variant_rules == variant_rules);
        let topology = known.and_then(|at| latest.remove(at));
        let topology = topology.unwrap_or_else(|| Arc::new(Topology::new(shape, variant_rules)));
        latest.truncate(VARIANTS_REMEMBERED - 1);
        latest.push_front(topology.clone());
        Self(Shared::Variant(topology))
    }

    pub fn is_classic(&self) -> bool {
        matches!(self.0, Shared::Classic(_))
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
        self.shape == other.shape && self.variant_rules == other.variant_rules
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.shape, &self.variant_rules).hash(state);
    }
}

/// Such as `3x3`, or `3x3 diagonal+ diagonal-`.
impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.shape)?;
        self.variant_rules.iter().try_for_each(|rule| write!(f, " {}", rule.name(&self.shape)))
    }
}
