//! Reasoning from a variant's rules. All of it goes by their constraints, so no kind of rule needs code of its own.

mod evidence;
mod implied;
mod peers;
mod proof;
mod propagator;
pub(crate) mod refutation;
mod relation;
mod relation_steps;
pub(crate) mod relations;
pub(crate) mod searches;
mod sum;
mod trial;
mod view;
pub(crate) mod weak_links;

pub(crate) use self::view::RuleView;
