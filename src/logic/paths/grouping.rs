//! Tells as one step the simple steps that rules of one kind give in a row.

use model::rules::Topology;

use crate::prelude::*;
use crate::step::rule_evidence::{Origin, Ways};

/// Of steps that each get a line. Those about pairs share their sentences, so there may be any number.
const MOST_LINES: usize = 8;

/// What the steps of a group have in common.
#[derive(PartialEq)]
enum Likeness<'a> {
    /// `numbers` are those of the rule, for pairs.
    Rules { technique: Technique, key: &'a str, numbers: Option<&'a [i32]> },
    /// The two houses.
    Intersection([usize; 2]),
}

fn likeness<'a>(step: &Step, rules: &'a Topology) -> Option<Likeness<'a>> {
    // Rules keep whole classes of digits out of cells, so one intersection often holds for several.
    if let Evidence::Fish { bases, covers, .. } = &step.evidence {
        return (bases.len() == 1 && !rules.has_only_groups())
            .then(|| Likeness::Intersection([bases[0], covers[0]]));
    }
    let Evidence::Rule(deduction) = &step.evidence else { return None };
    let is_simple = matches!(
        step.technique,
        Technique::RuleLimit | Technique::CageCombination | Technique::SharedNeighbour
    );
    if !is_simple || step.placed().next().is_some() || deduction.ways == Ways::EveryPair {
        return None;
    }
    let Origin::Rule { rule, cells, .. } = &deduction.premises.origins[0] else { return None };
    let rule = &rules.variant_rules[*rule];
    let is_alike = |other: usize| {
        rules.variant_rules[other].kind == rule.kind && rules.variant_rules[other].numbers == rule.numbers
    };
    let numbers = (rule.is_pairwise() && cells.len() == 2).then_some(&rule.numbers[..]);
    deduction.premises.rules().all(is_alike).then_some(Likeness::Rules {
        technique: step.technique,
        key: rule.kind.key(),
        numbers,
    })
}

/// A step moves up to its group past any that it does not rest on, but not past a digit.
pub(super) fn grouped(steps: Vec<Step>, rules: &Topology) -> Vec<Step> {
    let mut groups: Vec<(Option<Likeness>, Vec<Step>)> = Vec::new();
    for step in steps {
        let own = likeness(&step, rules);
        let is_in_the_way = |other: &Step| {
            other.placed().next().is_some()
                || other.eliminated().any(|gone| step.relies_on_absence_of(gone, rules))
        };
        let takes = |(theirs, members): &(Option<Likeness>, Vec<Step>)| {
            let is_full =
                matches!(own, Some(Likeness::Rules { numbers: None, .. })) && members.len() == MOST_LINES;
            own.is_some() && *theirs == own && !is_full
        };
        let nearest = groups
            .iter()
            .rposition(|group| own.is_none() || takes(group) || group.1.iter().any(is_in_the_way));
        match nearest.filter(|&at| takes(&groups[at])) {
            Some(at) => groups[at].1.push(step),
            None => groups.push((own, vec![step])),
        }
    }
    groups.into_iter().filter_map(|(_, members)| as_one(members)).collect()
}

fn as_one(mut members: Vec<Step>) -> Option<Step> {
    if members.len() == 1 {
        return members.pop();
    }
    let mut conclusions: Vec<_> = members.iter().flat_map(|step| step.conclusions.clone()).collect();
    conclusions.sort_unstable();
    let cost = members.iter().map(|step| step.cost).max()?;
    let (technique, candidates) = (members[0].technique, members[0].candidates.clone());
    Some(Step { technique, cost, conclusions, evidence: Evidence::Routine(members), candidates })
}
