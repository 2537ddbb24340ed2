//! Rules that are cheap to clone and to compare, since every grid carries its own.

use std::collections::VecDeque;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::constraints::Constraints;
use super::topology::Topology;
use crate::shape::{MAX_SIZE, Shape};

/// The puzzles of a collection mostly have the same rules, and then share their tables.
const VARIANTS_REMEMBERED: usize = 16;

/// Two are equal if they have the same shape and the same constraints.
#[derive(Clone)]
pub(crate) struct Rules(Shared);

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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::HouseKind;
    use crate::testing::{rules_of, variant};

    #[test]
    fn rules_are_equal_however_they_were_written() {
        let same = ["diagonal", "DIAGONAL diagonal+", "diagonal- diagonal+"].map(|words| variant(9, words));
        assert_eq!(same.iter().collect::<HashSet<_>>().len(), 1);
        assert_eq!(same.each_ref().map(Rules::name), ["9x9 diagonal"; 3]);
        let different = [(9, ""), (9, "diagonal"), (9, "diagonal+"), (9, "diagonal-"), (4, "diagonal")];
        assert_eq!(HashSet::from(different.map(|(size, words)| variant(size, words))).len(), different.len());
    }

    #[test]
    fn a_cage_is_a_group_and_a_diagonal_is_a_house() {
        let rules = rules_of(4, "# variant: diagonal-\n# cage: r1c1 r2c4");
        let houses =
            rules.houses_of(5).iter().map(|&house| (rules.houses[house].kind, &*rules.houses[house].name));
        assert_eq!(
            houses.collect::<Vec<_>>(),
            [
                (HouseKind::Row, "row 2"),
                (HouseKind::Column, "column 2"),
                (HouseKind::Box, "box 1"),
                (HouseKind::Extra, "the falling diagonal")
            ]
        );
        assert_eq!((rules.houses.len(), rules.groups.len()), (13, 1));
        assert_eq!(rules.peers(0), [1, 2, 3, 4, 5, 7, 8, 10, 12, 15]);
    }
}
