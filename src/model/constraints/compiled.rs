//! All that a puzzle's rules say, compiled once for the solver and the logic.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::areas::areas;
use super::leftovers::leftovers;
use super::{Area, Constraint, Leftover};
use crate::language::Unfolder;
use crate::rules::Rules;

pub struct CompiledRules {
    rules: Rules,
    /// The constraints of each of the variant's rules.
    pub by_rule: Vec<Vec<Constraint>>,
    pub leftovers: Vec<Leftover>,
    /// Only rules with sums need these.
    areas: OnceCell<Vec<Area>>,
}

impl CompiledRules {
    /// `check` is called before each rule is compiled, and can stop the work.
    pub fn of<E>(rules: &Rules, check: impl Fn() -> Result<(), E>) -> Result<Rc<Self>, E> {
        // A puzzle is mostly solved and then rated or explained, on one thread.
        thread_local!(static LATEST: RefCell<Option<Rc<CompiledRules>>> = const { RefCell::new(None) });
        if let Some(latest) = LATEST.with_borrow(Option::clone).filter(|latest| latest.rules == *rules) {
            return Ok(latest);
        }
        let (mut by_rule, mut unfolder) = (Vec::new(), Unfolder::default());
        for (rule, expansion) in rules.variant_rules.iter().zip(&rules.expansions) {
            check()?;
            by_rule.push(match expansion {
                Some(expansion) => expansion.constraints(rules, &mut unfolder),
                None => rule.native_constraints(&rules.geometry),
            });
        }
        let compiled = Rc::new(Self {
            rules: rules.clone(),
            by_rule,
            leftovers: leftovers(rules),
            areas: OnceCell::new(),
        });
        LATEST.set(Some(compiled.clone()));
        Ok(compiled)
    }

    pub fn constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.by_rule.iter().flatten()
    }

    pub fn areas(&self) -> &[Area] {
        self.areas.get_or_init(|| areas(&self.rules))
    }
}
