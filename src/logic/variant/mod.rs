//! Reasoning from a variant's rules. All of it goes by their constraints, so no kind of rule needs code of its own.

mod case_splits;
mod class_counts;
mod digit_classes;
mod equal_cells;
mod evidence;
mod implied;
mod layouts;
mod memo;
mod pair_steps;
mod peers;
mod proof;
mod propagator;
pub(crate) mod refutation;
mod relation;
mod relation_steps;
pub(crate) mod relations;
pub(crate) mod searches;
mod sum;
mod support;
mod tally;
mod trial;
mod view;
mod ways_table;
pub(crate) mod weak_links;

pub(crate) use self::view::RuleView;
