//! The rules under which techniques can solve a puzzle.

use crate::rules::Rules;

/// Why there are no steps and no rating, unless the rules are nothing but houses.
pub(crate) fn why_unfit(rules: &Rules) -> Option<String> {
    let key = rules.beyond_houses()?.kind.key;
    Some(format!("hints, explanations and ratings cannot reason under the rule '{key}'"))
}
