//! The engine for sums, lines and every other rule. A few propagators sweep over sixteen branches at once, one in each
//! lane of a vector, and each branch guesses where the options have so far left least to search.

mod alternatives;
mod automaton;
mod batch;
mod costs;
mod digit_sets;
mod formula;
mod houses;
mod implied;
mod lanes;
mod narrow_automaton;
mod pair;
mod propagators;
mod reasons;
mod scopes;
mod search;
mod sum;
mod wide_automaton;

pub(crate) use self::reasons::ExplainedPropagators;
pub(crate) use self::search::VariantSearch;
