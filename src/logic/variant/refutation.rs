//! Forcing in a variant: a candidate is tried, and leads to a contradiction.

use std::cmp::Reverse;

use model::Interrupted;

use super::proof::proof;
use super::trial::{LogEntry, Trial, TrialCause};
use super::view::RuleView;
use crate::prelude::*;
use crate::search::Depth;

/// A long log may hide a short proof, so so many of the shortest logs are proved.
const LOGS_PROVED: usize = 6;
/// A puzzle that has needed so many searches is in for many more. From then on it is solved in a hurry: a search leaves
/// a backlog of failing candidates, which come before the slow techniques, and nested ones go for a digit.
const SEARCHES_AT_LEISURE: usize = 24;
const LONGEST_BACKLOG: usize = 32;
/// The candidates from which most follows that are tried with further trials within.
const MOST_TRIED_NESTED: usize = 8;
/// Under an assumption, only so many candidates are tried, from the cells with the fewest.
const MOST_TRIED_WITHIN: usize = 60;
/// In one search. Their logs would fill the memory, and nobody would read the proof.
const MOST_DENIALS: usize = 20_000;

type Log = Vec<LogEntry>;

pub(crate) fn find(view: &RuleView, found: &mut Collector, depth: Depth) -> Searched {
    let (mut trial, mut backlog) = (Trial::new(view), view.rule_relations.backlog.borrow_mut());
    backlog.searches += usize::from(depth == Depth::Flat);
    let is_hurried = backlog.searches > SEARCHES_AT_LEISURE;
    let logs = match depth {
        Depth::Flat => {
            let count = if is_hurried { LONGEST_BACKLOG } else { LOGS_PROVED };
            let (all, is_each) = (candidates(&trial), found.goal == Goal::Each);
            let mut logs = shortest_logs(&mut trial, all, if is_each { usize::MAX } else { count }, found)?;
            backlog.failing = logs.iter().filter(|_| is_hurried).map(|log| log[0].0.candidate).collect();
            logs.truncate(if is_each { usize::MAX } else { LOGS_PROVED });
            logs
        }
        Depth::Nested if is_hurried => Vec::new(),
        Depth::Nested | Depth::Any => {
            let mut tried = Vec::new();
            for candidate in candidates(&trial) {
                tried.push((candidate, probe(&mut trial, candidate, found)?.err().unwrap_or_default()));
            }
            tried.retain(|&(candidate, _)| is_wanted(candidate, found));
            let mut order = if depth == Depth::Any { best_cell(&tried) } else { tried };
            order.sort_by_key(|&(_, length)| Reverse(length));
            let mut each =
                order.into_iter().take(if depth == Depth::Any { usize::MAX } else { MOST_TRIED_NESTED });
            let first =
                each.find_map(|(candidate, _)| refute(&mut trial, candidate, depth, found).transpose());
            Vec::from_iter(first.transpose()?)
        }
    };
    offer(&trial, &logs, found)
}

pub(crate) fn find_in_backlog(view: &RuleView, found: &mut Collector) -> Searched {
    let failing = &mut view.rule_relations.backlog.borrow_mut().failing;
    failing.retain(|it| view.is_blank(it.cell) && view.values[it.cell].contains(it.value));
    if failing.is_empty() {
        return Ok(());
    }
    let mut trial = Trial::new(view);
    let logs = shortest_logs(&mut trial, failing.clone(), 1, found)?;
    offer(&trial, &logs, found)
}

fn is_wanted(candidate: Candidate, found: &Collector) -> bool {
    found.wants_for(Fact { candidate, is_true: false }, Cost::of(0))
}

fn offer(trial: &Trial, logs: &[Log], found: &mut Collector) -> Searched {
    for log in logs {
        let step = proof(trial, log, 0, found)?.0;
        found.offer(step.technique, step.cost, step.conclusions, || step.evidence);
    }
    Ok(())
}

/// Those of the cells with the fewest come first.
fn candidates(trial: &Trial) -> Vec<Candidate> {
    let mut cells: Vec<_> =
        (0..trial.values.len()).filter(|&cell| trial.values[cell].has_several()).collect();
    cells.sort_by_key(|&cell| trial.values[cell].len());
    cells
        .into_iter()
        .flat_map(|cell| trial.values[cell].iter().map(move |value| Candidate { cell, value }))
        .collect()
}

/// A proof is no longer than its log, so one from a log of up to this length cannot raise the rating so far.
fn longest_harmless_log(trial: &Trial, goal: Goal) -> usize {
    let Goal::UpTo(rating) = goal else { return 0 };
    let is_harmless = |&length: &usize| Cost::of_chain(Technique::Dynamic.rating(), length).rating <= rating;
    (1..=trial.values.len() * (trial.view.all.len() + 1)).take_while(is_harmless).count()
}

/// Up to `count` of those that fail without further trials. Those that need no proof are offered at once.
fn shortest_logs(
    trial: &mut Trial,
    candidates: Vec<Candidate>,
    count: usize,
    found: &mut Collector,
) -> Result<Vec<Log>, Interrupted> {
    let (mut shortest, harmless) = (Vec::<Log>::new(), longest_harmless_log(trial, found.goal));
    for candidate in candidates {
        found.tick()?;
        let most = shortest.get(count - 1).map_or(usize::MAX, Vec::len).max(harmless);
        let fails = is_wanted(candidate, found) && trial.assume(candidate, most).is_err();
        let log = trial.take_back(0);
        if fails && log.len() <= harmless {
            let cost = Cost::of_chain(Technique::Dynamic.rating(), log.len());
            found.offer(Technique::Dynamic, cost, vec![Fact { candidate, is_true: false }], || {
                unreachable!("a rating keeps no evidence")
            });
        } else if fails {
            shortest.insert(shortest.partition_point(|other| other.len() <= log.len()), log.collect());
            shortest.truncate(count);
        }
    }
    Ok(shortest)
}

/// The log of the contradiction that the candidate leads to without further trials, or else how much follows from it.
fn probe(
    trial: &mut Trial,
    candidate: Candidate,
    found: &mut Collector,
) -> Result<Result<Log, usize>, Interrupted> {
    found.tick()?;
    let start = trial.log.len();
    let fails = trial.assume(candidate, usize::MAX).is_err();
    let log = trial.take_back(start);
    Ok(if fails { Ok(log.collect()) } else { Err(log.len()) })
}

/// The candidates of the cell whose options leave least to search, with how much follows from each.
fn best_cell(tried: &[(Candidate, usize)]) -> Vec<(Candidate, usize)> {
    const SCALE: usize = 1 << 30;
    const FACTS_THAT_COUNT_LITTLE: usize = 30;
    let left = |&(_, length): &(Candidate, usize)| SCALE / (FACTS_THAT_COUNT_LITTLE + length).pow(2);
    let cells = tried.chunk_by(|a, b| a.0.cell == b.0.cell);
    cells.min_by_key(|options| options.iter().map(left).sum::<usize>()).unwrap_or_default().to_vec()
}

/// The log of the contradiction that the candidate leads to, with further trials.
fn refute(
    trial: &mut Trial,
    candidate: Candidate,
    depth: Depth,
    found: &mut Collector,
) -> Result<Option<Log>, Interrupted> {
    let start = trial.log.len();
    let mut fails = trial.assume(candidate, usize::MAX).is_err();
    while !fails && trial.denials < MOST_DENIALS {
        let (length, mut tried) = (trial.log.len(), Vec::<(Candidate, usize)>::new());
        for inner in candidates(trial) {
            let own = trial.values[inner.cell];
            if fails || (tried.len() >= MOST_TRIED_WITHIN && tried[tried.len() - 1].0.cell != inner.cell) {
                break;
            } else if own.has_several() && own.contains(inner.value) {
                match probe(trial, inner, found)? {
                    Ok(log) => fails = trial.deny(inner, TrialCause::Refuted(log.into())).is_err(),
                    Err(length) => tried.push((inner, length)),
                }
            }
        }
        if trial.log.len() == length {
            let likeliest = best_cell(&tried).into_iter().max_by_key(|&(_, length)| length);
            let Some((inner, _)) = likeliest.filter(|_| depth == Depth::Any) else { break };
            let Some(log) = refute(trial, inner, depth, found)? else { break };
            fails = trial.deny(inner, TrialCause::Refuted(log.into())).is_err();
        }
    }
    let log = trial.take_back(start);
    Ok(fails.then(|| log.collect()))
}
