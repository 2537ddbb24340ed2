//! Turns the log of a failed trial into a step that has only what the contradiction rests on.

use std::collections::HashMap;

use model::Interrupted;

use super::evidence::{claim_of_need, claims_of};
use super::relation::Strictness;
use super::trial::{LogEntry, Pattern, Trial, TrialCause};
use crate::prelude::*;

/// What a log needs for some of its facts.
struct Traced {
    inferences: Vec<Inference>,
    size: usize,
    is_nested: bool,
    /// The entries before the start.
    needs: Vec<usize>,
}

/// The step that the log makes from `start` on, and the entries before that which it needs.
pub(super) fn proof(
    trial: &Trial,
    log: &[LogEntry],
    start: usize,
    found: &mut Collector,
) -> Result<(Step, Vec<usize>), Interrupted> {
    let goals = [&contradiction(log)[..], &[log[start].0]].concat();
    let Traced { inferences, size, is_nested, needs } = trace(trial, log, start, &goals, found)?;
    let technique = if is_nested { Technique::Nested } else { Technique::Dynamic };
    let evidence = Evidence::Forcing { choice: None, branches: vec![inferences] };
    let conclusions = vec![Fact { is_true: false, ..log[start].0 }];
    let step = Step::new(technique, Cost::of_chain(technique.rating(), size), conclusions, evidence);
    Ok((step, needs))
}

/// Those of the trial's own log that lead to the facts, or if there are none to its contradiction.
pub(super) fn inferences_for(
    trial: &Trial,
    goals: Option<&[Fact]>,
    found: &mut Collector,
) -> Result<Vec<Inference>, Interrupted> {
    let goals = goals.map_or_else(|| contradiction(&trial.log).into(), <[Fact]>::to_vec);
    Ok(trace(trial, &trial.log, 0, &goals, found)?.inferences)
}

fn contradiction(log: &[LogEntry]) -> [Fact; 2] {
    [true, false].map(|is_true| Fact { is_true, ..log[log.len() - 1].0 })
}

fn trace(
    trial: &Trial,
    log: &[LogEntry],
    start: usize,
    goals: &[Fact],
    found: &mut Collector,
) -> Result<Traced, Interrupted> {
    found.tick()?;
    let when: HashMap<Fact, usize> =
        log.iter().enumerate().map(|(index, &(fact, _))| (fact, index)).collect();
    let mut is_needed = vec![false; log.len()];
    goals.iter().for_each(|goal| is_needed[when[goal]] = true);
    let (mut causes, mut size, mut is_nested) = (vec![Cause::Assumed; log.len()], 0, false);
    for index in (start..log.len()).rev() {
        let (fact, why) = &log[index];
        let mut together = vec![index];
        let cause = match why {
            // All that came of one look at a rule is told at once, when the first of it is reached.
            TrialCause::Pattern { since, pattern } => {
                let is_own = |at: &usize| since_of(&log[*at].1) == Some(*since);
                if (*since..index).any(|at| is_own(&at)) {
                    continue;
                }
                together = (index..log.len()).filter(|at| is_needed[*at] && is_own(at)).collect();
                let facts: Vec<_> = together.iter().map(|&at| log[at].0).collect();
                let Some(step) = step_of(trial, &log[..*since], pattern, facts) else { continue };
                Cause::Pattern(step.into())
            }
            _ if !is_needed[index] => continue,
            TrialCause::Assumed => Cause::Assumed,
            TrialCause::Sees(other) => {
                is_needed[when[&Fact { candidate: *other, is_true: true }]] = true;
                Cause::Sees(*other)
            }
            TrialCause::LastOf(choice) => Cause::LastOf(*choice),
            TrialCause::Refuted(inner) => {
                let (step, needs) = proof(trial, &[&log[..index], inner].concat(), index, found)?;
                needs.into_iter().for_each(|at| is_needed[at] = true);
                (size, is_nested) = (size + step.cost.size, true);
                Cause::Pattern(step.into())
            }
        };
        if !matches!(why, TrialCause::Refuted(_)) {
            for (at, (earlier, _)) in log[..since_of(why).unwrap_or(index)].iter().enumerate() {
                let is_premise = || cause.relies_on_absence_of(earlier.candidate, trial.view.rules);
                let is_own = fact.is_true && earlier.candidate == fact.candidate;
                is_needed[at] = is_needed[at] || (!earlier.is_true && !is_own && is_premise());
            }
        }
        size += 1;
        together[1..].iter().for_each(|&at| causes[at] = cause.clone());
        causes[together[0]] = cause;
    }
    let needed = log.iter().zip(causes).zip(&is_needed).skip(start).filter(|(_, is_needed)| **is_needed);
    let inferences = needed.map(|((&(fact, _), cause), _)| Inference { fact, cause }).collect();
    Ok(Traced { inferences, size, is_nested, needs: (0..start).filter(|&at| is_needed[at]).collect() })
}

fn since_of(why: &TrialCause) -> Option<usize> {
    if let TrialCause::Pattern { since, .. } = why { Some(*since) } else { None }
}

/// The step that gives the facts, after the entries `before`. `None` if there are no facts.
fn step_of(trial: &Trial, before: &[LogEntry], pattern: &Pattern, conclusions: Vec<Fact>) -> Option<Step> {
    let (view, value, mut values) =
        (trial.view, conclusions.first()?.candidate.value, trial.view.values.clone());
    for (Fact { candidate, .. }, _) in before.iter().filter(|(fact, _)| !fact.is_true) {
        values[candidate.cell] = values[candidate.cell] - Digits::only(candidate.value);
    }
    let places = |cells: &[usize]| {
        cells.iter().copied().filter(|&cell| values[cell].contains(value)).collect::<Vec<_>>()
    };
    let (technique, evidence) = match *pattern {
        Pattern::Narrowed { relation } => {
            let (relation, claims) = (trial.relations[relation], claims_of(&conclusions, view.all));
            (
                relation.technique(),
                Evidence::Rule(view.deduction(relation, &values, &claims, Strictness::Plain, None)),
            )
        }
        Pattern::Needed { relation } => {
            let (relation, among) = (trial.relations[relation], places(&trial.relations[relation].cells));
            let (claims, needs) =
                ([claim_of_need(value, &among, view.all)], Some((Digits::only(value), among)));
            (
                Technique::RequiredDigit,
                Evidence::Rule(view.deduction(relation, &values, &claims, Strictness::Plain, needs)),
            )
        }
        Pattern::Pointed { house } => {
            let options =
                places(&view.rules.houses[house].cells).into_iter().map(|cell| Candidate { cell, value });
            let (choice, options) = (Choice::House { house, value }, options.collect());
            (Technique::RulePointing, Evidence::Cases { choice, options, weak_links: Vec::new() })
        }
        Pattern::Subset { house, ref cells } => {
            let set = Set {
                cells: cells.to_vec(),
                values: cells.iter().fold(Digits::NONE, |all, &it| all | values[it]),
            };
            let technique =
                [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][cells.len() - 2];
            (technique, Evidence::Subset { house, set, is_hidden: false })
        }
    };
    Some(Step::new(technique, Cost::of(technique.rating()), conclusions, evidence))
}
