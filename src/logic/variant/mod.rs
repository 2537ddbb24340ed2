//! Reasoning from a variant's rules. All of it goes by the forms of their demands, so no kind needs code of its own.

pub(super) mod bonds;
mod claims;
mod form;
mod implied;
mod look;
pub(super) mod model;
mod peers;
mod proof;
pub(super) mod refutation;
mod relation;
mod scene;
pub(super) mod searches;
mod sum;
mod trial;

pub(super) use scene::Scene;
