//! What a variant adds to the rows, columns and boxes.

use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::figure::Figure;
use super::group::Group;
use crate::shape::Shape;

/// One rule. The bounds are those that the public `Grid` has always met.
pub(crate) trait Constraint: Send + Sync + RefUnwindSafe {
    /// Two constraints are the same rule if their notations are the same.
    fn notation(&self) -> &str;

    /// The cells that it keeps from repeating a value. A group as large as a row becomes a house.
    fn groups(&self, shape: Shape) -> Vec<Group>;

    fn figures(&self, shape: Shape) -> Vec<Figure>;
}

/// A set of constraints, which is the same in whatever order and however often they were written.
#[derive(Clone, Default)]
pub(crate) struct Constraints(Vec<Arc<dyn Constraint>>);

impl Constraints {
    pub fn of(constraint: impl Constraint + 'static) -> Self {
        Self(vec![Arc::new(constraint)])
    }

    pub fn and(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self.0.sort_by(|a, b| a.notation().cmp(b.notation()));
        self.0.dedup_by(|a, b| a.notation() == b.notation());
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn Constraint> {
        self.0.iter().map(|constraint| &**constraint)
    }

    pub(super) fn notations(&self) -> impl Iterator<Item = &str> {
        self.iter().map(Constraint::notation)
    }
}

impl PartialEq for Constraints {
    fn eq(&self, other: &Self) -> bool {
        self.notations().eq(other.notations())
    }
}

impl Eq for Constraints {}

impl Hash for Constraints {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.notations().for_each(|notation| notation.hash(state));
    }
}

/// A word of the `variant` header, and what it stands for.
pub(super) type Word = (&'static str, fn() -> Constraints);
