//! Rules compiled to a few forms of constraint. The solver and the logic both start from [`CompiledRules`], and each
//! has a propagator for every form.

mod areas;
mod automaton;
mod compiled;
mod constraint;
mod digit_sets;
mod formula;
mod leftovers;
mod machine;
pub(crate) mod operation;
mod sums;

pub use self::areas::{Area, Reduction, Remainder};
pub use self::automaton::{Automaton, Edge};
pub use self::compiled::CompiledRules;
pub use self::constraint::{Alternatives, Constraint};
pub use self::digit_sets::sets_with_sum;
pub(crate) use self::digit_sets::sum_range;
pub use self::formula::{Formula, FormulaScratch};
pub use self::leftovers::Leftover;
pub(crate) use self::machine::ABSENT;
pub use self::machine::{Machine, State};
pub use self::sums::{Equation, SplitSum, SumPart};
