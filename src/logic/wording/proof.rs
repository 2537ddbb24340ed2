//! Chains as numbered lines. A line cites those that it rests on, and what has been proved once is not proved again.

use super::highlights::{CandidateRole, Highlights};
use super::{Wording, listed};
use crate::step::case_split::dead_end;
use crate::step::*;
use crate::technique::Family;

const INDENT: &str = "  ";
/// A proof with more is not written out just to find that it is too long.
const MOST_NODES_TOLD: usize = 400;

pub(super) struct Proof<'a> {
    words: Wording<'a>,
    pub lines: Vec<String>,
    pub highlights: Highlights,
    /// Of the last numbered line.
    number: usize,
    /// How many suppositions the lines stand within, beyond their own.
    depth: usize,
    /// What holds under the suppositions so far, with the line that shows it.
    known: Vec<(Fact, usize)>,
    /// The patterns that have been told, with their last lines.
    told: Vec<(&'a Evidence, usize)>,
}

impl<'a> Proof<'a> {
    /// `None` for a step that is better told in sentences.
    pub fn of(words: Wording<'a>, step: &'a Step) -> Option<Self> {
        let (lines, highlights, known, told) = Default::default();
        let mut proof = Self { words, lines, highlights, number: 0, depth: 0, known, told };
        let is_hopeless = step.is_forcing() && step.cost.size > MOST_NODES_TOLD;
        if !is_hopeless {
            let lead = proof.argue(step)?;
            proof.lines.push(format!("{lead} {}.", words.conclusions(&step.conclusions)));
        }
        if is_hopeless || proof.lines.len() > words.most_lines(step) {
            (proof.lines, proof.highlights) = (words.outline(step), Highlights::default());
        }
        Some(proof)
    }

    /// Gives the words that lead to its conclusions.
    fn argue(&mut self, step: &'a Step) -> Option<String> {
        match &step.evidence {
            _ if step.technique.family() == Family::Wing => None,
            Evidence::Chain { links, is_loop, weak_links } => Some(self.chain(links, *is_loop, weak_links)),
            Evidence::Forcing { choice, branches } => Some(self.forcing(*choice, branches)),
            _ => None,
        }
    }

    fn say(&mut self, text: String) -> usize {
        self.number += 1;
        self.lines.push(format!("{}{}. {text}", INDENT.repeat(self.depth), self.number));
        self.number
    }

    /// The lines of a nested chain would crowd out those of the one that it serves.
    fn light(&mut self, cells: &[usize], value: u8, is_true: bool, order: Option<usize>) {
        if self.depth == 0 {
            let part = if is_true { CandidateRole::On } else { CandidateRole::Off };
            cells.iter().for_each(|&cell| self.highlights.add(Candidate { cell, value }, part, order));
        }
    }

    fn chain(&mut self, links: &[Link], is_loop: bool, weak_links: &[WeakLink]) -> String {
        let words = self.words;
        let by_rule = |before: &Node, after: &Node| {
            let ends = [before, after].map(|node| Candidate { cell: node.cells[0], value: node.value });
            words.by_rule(weak_links, ends).map(|reason| format!(", {reason}")).unwrap_or_default()
        };
        for (index, Link { from, to, within }) in links.iter().enumerate() {
            let then = match within {
                Within::House(house) => {
                    let places = if to.cells.len() == 1 { "place" } else { "places" };
                    format!("Then {}, the only other {places} in {}", words.node(to), words.house(*house))
                }
                Within::Cells(set) if set.cells.len() == 1 => format!("Then it is {}", words.value(to.value)),
                Within::Cells(set) => {
                    format!(
                        "Then the set {} needs all its other values, and {}",
                        words.set(set),
                        words.node(to)
                    )
                }
            };
            let (lead, verb) =
                (if index == 0 { "Suppose" } else { "So" }, if from.cells.len() == 1 { "is" } else { "are" });
            let line = self.say(format!(
                "{lead} {} {verb} not {}{}. {then}.",
                words.cells(&from.cells),
                words.value(from.value),
                index.checked_sub(1).map(|before| by_rule(&links[before].to, from)).unwrap_or_default()
            ));
            self.light(&from.cells, from.value, false, Some(line));
            self.light(&to.cells, to.value, true, Some(line));
        }
        let (first, last) = (&links[0].from, &links[links.len() - 1].to);
        let is_weak_link = |weak_link: &&WeakLink| {
            let is_end = |end: &Candidate, node: &Node| node.value == end.value && node.cells == [end.cell];
            weak_link
                .ends
                .iter()
                .all(|end| links.iter().any(|link| is_end(end, &link.from) || is_end(end, &link.to)))
        };
        let reasons = words.by_weak_links(weak_links.iter().filter(|weak_link| !is_weak_link(weak_link)));
        let reasons =
            if reasons.is_empty() { String::new() } else { format!(" {},", listed(reasons, "and")) };
        if is_loop {
            format!(
                "That leads back to the start{}. In such a loop, the candidate that ends a line is true, or else the one \
                 that starts the next. What clashes with both is false,{reasons} so",
                by_rule(last, first)
            )
        } else if first == last {
            "That contradicts the start, so".to_owned()
        } else {
            format!("So either {}, or {}. Both ways,{reasons}", words.node(first), words.node(last))
        }
    }

    fn forcing(&mut self, choice: Option<Choice>, branches: &'a [Vec<Inference>]) -> String {
        let (words, starts) = (self.words, || branches.iter().map(|branch| branch[0].fact.candidate));
        let opening = choice.map(|choice| words.options(choice, starts()));
        self.lines.extend(opening.map(|opening| INDENT.repeat(self.depth) + &opening));
        let fails = choice.is_none() && branches.len() == 1;
        let ends = numbers(branches.iter().flat_map(|branch| self.branch(branch, fails)).collect());
        match (choice, branches) {
            (None, [only]) => {
                if self.depth == 0 {
                    self.highlights.contradict(only[only.len() - 1].fact.candidate);
                }
                match dead_end(only) {
                    Some(_) => format!("Then {} ({ends}), so", words.end_of_branch(only)),
                    None => format!("That is a contradiction ({ends}), so"),
                }
            }
            (None, _) => format!("Both ways ({ends}),"),
            (Some(_), _) => format!("Every case ends alike ({ends}), so"),
        }
    }

    /// Gives the lines that speak of the candidate where it ends. What a value rules out around it is plain to see, and
    /// gets no line unless it is that.
    fn branch(&mut self, branch: &'a [Inference], fails: bool) -> Vec<usize> {
        let (words, outer, end) = (self.words, self.known.len(), branch[branch.len() - 1].fact.candidate);
        let last_option = dead_end(branch).filter(|_| fails).map(|(_, at)| at);
        let mut ends = Vec::new();
        for (at, Inference { fact, cause }) in branch.iter().enumerate() {
            if self.known[outer..].iter().any(|(known, _)| known == fact) {
                continue;
            }
            let (stated, sources) = (words.fact(*fact), self.sources(cause, fact.candidate));
            if Some(at) == last_option {
                ends = sources;
                continue;
            }
            let mut facts = vec![*fact];
            let line = match cause {
                Cause::Assumed => self.say(format!("Suppose {stated}.")),
                Cause::Sees(_) if fact.candidate != end || last_option.is_some() => {
                    self.known.extend(sources.first().map(|&line| (*fact, line)));
                    self.light(&[fact.candidate.cell], fact.candidate.value, false, None);
                    continue;
                }
                Cause::Sees(other) if other.cell == end.cell => self.infer(stated, sources),
                Cause::Sees(other) => {
                    self.infer(format!("{stated}, as it sees {}", words.cell(other.cell)), sources)
                }
                Cause::LastOf(Choice::Cell(_)) => {
                    self.infer(format!("{stated}, its last candidate"), sources)
                }
                Cause::LastOf(Choice::House { house, .. }) => {
                    self.infer(format!("{stated}, the last place in {}", words.house(*house)), sources)
                }
                Cause::Pattern(step) => {
                    facts =
                        branch.iter().filter(|other| other.cause == *cause).map(|other| other.fact).collect();
                    self.nested(step, &facts, sources)
                }
            };
            for fact in facts {
                self.known.push((fact, line));
                self.light(&[fact.candidate.cell], fact.candidate.value, fact.is_true, Some(line));
            }
        }
        ends.extend(
            self.known.drain(outer..).filter(|(fact, _)| fact.candidate == end).map(|(_, line)| line),
        );
        ends
    }

    /// The lines that an inference about `own` rests on.
    fn sources(&self, cause: &Cause, own: Candidate) -> Vec<usize> {
        let is_source = |Fact { candidate, is_true }: Fact| match cause {
            Cause::Sees(other) => is_true && candidate == *other,
            _ => !is_true && candidate != own && cause.relies_on_absence_of(candidate, self.words.rules),
        };
        self.known.iter().filter(|(fact, _)| is_source(*fact)).map(|&(_, line)| line).collect()
    }

    fn infer(&mut self, stated: String, sources: Vec<usize>) -> usize {
        let follows_on = sources.iter().all(|&line| line == self.number);
        self.say(if follows_on { format!("Then {stated}.") } else { format!("{stated}{}.", cited(sources)) })
    }

    fn nested(&mut self, step: &'a Step, facts: &[Fact], sources: Vec<usize>) -> usize {
        if let Some(reason) =
            self.words.brief_reason(step).filter(|_| step.technique.family() == Family::Rule)
        {
            let stated = self.words.changes(facts, |cell| step.left_to(cell));
            return self.infer(format!("{stated}, {reason}"), sources);
        }
        let (title, so) = (step.technique.title(), self.words.conclusions(facts) + &cited(sources));
        let is_same = |(told, _): &&(&Evidence, usize)| **told == step.evidence;
        if let Some(&(_, line)) = self.told.iter().rev().find(is_same) {
            return self.say(format!("As in line {line}, {so}."));
        }
        self.depth += 1;
        let lead = self.argue(step);
        self.depth -= 1;
        let line = self.say(match lead {
            Some(lead) => format!("{lead} {so}."),
            None => format!("{title}. {}", self.words.pattern(step, &so).join(" ")),
        });
        self.told.push((&step.evidence, line));
        line
    }
}

/// Such as `lines 2 and 5`.
fn numbers(mut lines: Vec<usize>) -> String {
    lines.sort_unstable();
    lines.dedup();
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    format!("{noun} {}", listed(lines.iter().map(usize::to_string), "and"))
}

fn cited(lines: Vec<usize>) -> String {
    if lines.is_empty() { String::new() } else { format!(" (from {})", numbers(lines)) }
}
