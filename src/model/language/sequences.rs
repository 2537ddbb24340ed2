//! The machines behind `matches`, `accepts` and `splits`.

use std::cell::RefCell;
use std::fmt;
use std::sync::Arc;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

use crate::constraints::{Machine, State};
use crate::phrases::quoted;

const MOST_STATES: usize = 1 << 16;
const MOST_PATTERN_MOVES: usize = 20_000;
const LONGEST_PATTERN: usize = 2_000;
const LARGEST_SYMBOL: u32 = 31;

fn symbol_of(byte: u8) -> Option<u32> {
    char::from(byte).to_digit(LARGEST_SYMBOL + 1).map(|value| 1 << value)
}

/// A machine for a pattern as it is built, with a state after each character.
struct Positions {
    machine: Machine,
    work: usize,
}

impl Positions {
    fn spend(&mut self, work: usize) -> Result<(), String> {
        self.work += work;
        if self.work > MOST_PATTERN_MOVES { Err("this pattern is too large".to_owned()) } else { Ok(()) }
    }

    fn step(&mut self, from: &[usize], symbols: u32) -> Result<Vec<usize>, String> {
        self.spend(from.len())?;
        let new = self.machine.states.len();
        from.iter().for_each(|&state| self.machine.states[state].moves.push((symbols, new)));
        self.machine.states.push(State::default());
        Ok(vec![new])
    }

    /// Gives the states in which the pattern has been read, from any of `from`.
    fn add(&mut self, pattern: &Hir, mut from: Vec<usize>) -> Result<Vec<usize>, String> {
        self.spend(1)?;
        let mut ends = match pattern.kind() {
            HirKind::Empty => from,
            HirKind::Look(_) => {
                return Err("a pattern matches the whole list, and takes no anchors inside".into());
            }
            HirKind::Literal(literal) => literal.0.iter().try_fold(from, |from, &byte| {
                let stranger = || format!("{} is no digit", quoted(&char::from(byte).to_string()));
                self.step(&from, symbol_of(byte).ok_or_else(stranger)?)
            })?,
            HirKind::Class(class) => {
                let ranges = match class {
                    Class::Bytes(class) => Some(class.clone()),
                    Class::Unicode(class) => class.to_byte_class(),
                };
                let bytes = ranges.iter().flat_map(|it| it.ranges()).flat_map(|it| it.start()..=it.end());
                let symbols = bytes.filter(|byte| !byte.is_ascii_lowercase()).filter_map(symbol_of);
                self.step(&from, symbols.fold(0, |all, own| all | own))?
            }
            HirKind::Capture(group) => self.add(&group.sub, from)?,
            HirKind::Concat(parts) => parts.iter().try_fold(from, |from, part| self.add(part, from))?,
            HirKind::Alternation(ways) => {
                ways.iter().map(|way| self.add(way, from.clone())).collect::<Result<Vec<_>, _>>()?.concat()
            }
            HirKind::Repetition(repetition) => {
                from = (0..repetition.min).try_fold(from, |from, _| self.add(&repetition.sub, from))?;
                let mut ends = from.clone();
                for _ in repetition.min..repetition.max.unwrap_or(repetition.min) {
                    from = self.add(&repetition.sub, from)?;
                    ends.extend(&from);
                }
                if repetition.max.is_none() {
                    // Its first moves are made from a spare state, and copied to wherever it can begin.
                    let spare = self.step(&[], 0)?[0];
                    ends.extend(
                        self.add(&repetition.sub, vec![spare])?.into_iter().filter(|&end| end != spare),
                    );
                    let moves = self.machine.states[spare].moves.clone();
                    self.spend(moves.len() * ends.len())?;
                    ends.iter().for_each(|&end| self.machine.states[end].moves.extend(&moves));
                }
                ends
            }
        };
        ends.sort_unstable();
        ends.dedup();
        Ok(ends)
    }
}

impl Machine {
    /// Digits above 9 are letters, from `A`.
    pub(super) fn of_pattern(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_PATTERN {
            return Err(format!("a pattern has at most {LONGEST_PATTERN} characters"));
        }
        let text = text.trim().trim_start_matches('^').trim_end_matches('$');
        let mut parser = ParserBuilder::new();
        parser.unicode(false).utf8(false).ignore_whitespace(true).case_insensitive(true).nest_limit(32);
        let pattern = parser.build().parse(text).map_err(|error| match error {
            regex_syntax::Error::Parse(error) => format!("this pattern cannot be read: {}", error.kind()),
            _ => "this pattern has more than digits and signs".to_owned(),
        })?;
        let start = State { is_start: true, ..State::default() };
        let mut positions = Positions { machine: Self { states: vec![start] }, work: 0 };
        let ends = positions.add(&pattern, vec![0])?;
        ends.into_iter().for_each(|end| positions.machine.states[end].is_end = true);
        Ok(positions.machine)
    }

    /// A state is the sum of the run so far.
    pub(super) fn of_runs(total: usize) -> Self {
        let state = |sum: usize| State {
            is_start: sum == 0,
            is_end: sum == 0,
            moves: (0..=(total - sum).min(LARGEST_SYMBOL as usize))
                .map(|it| (1 << it, (sum + it) % total))
                .collect(),
        };
        Self { states: (0..total).map(state).collect() }
    }

    /// From text such as `start 1-3>1 4,6>0; end`, with a `;` after each state.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let count = text.split(';').count();
        if count > MOST_STATES {
            return Err(format!("an automaton has at most {MOST_STATES} states"));
        }
        let symbols = |run: &str| {
            let (low, high) = run.split_once('-').unwrap_or((run, run));
            let [low, high] =
                [low, high].map(|end| end.parse::<u32>().ok().filter(|&end| end <= LARGEST_SYMBOL));
            Some(Self::symbols([low?.into(), high?.into()]))
        };
        let one_move = |word: &str| {
            let (runs, to) = word.split_once('>')?;
            let all = runs.split(',').try_fold(0, |all, run| Some(all | symbols(run)?));
            all.zip(to.parse().ok().filter(|&to| to < count))
        };
        let state = |text: &str| {
            let mut state = State::default();
            for word in text.split_whitespace() {
                let stranger =
                    || format!("{} is no move to a state of this automaton, such as 1-3>0", quoted(word));
                match word {
                    "start" => state.is_start = true,
                    "end" => state.is_end = true,
                    _ => state.moves.push(one_move(word).ok_or_else(stranger)?),
                }
            }
            Ok(state)
        };
        Ok(Self { states: text.split(';').map(state).collect::<Result<_, String>>()? })
    }
}

/// As [`Machine::parse`] reads it.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = [("start", self.is_start), ("end", self.is_end)];
        let flags = flags.into_iter().filter(|it| it.1).map(|it| it.0.to_owned());
        let spelt = |&(symbols, to): &(u32, usize)| {
            let values = Vec::from_iter((0..=LARGEST_SYMBOL).filter(|value| symbols >> value & 1 == 1));
            let run = |run: &[u32]| match run {
                [first, .., last] => format!("{first}-{last}"),
                _ => run[0].to_string(),
            };
            format!("{}>{to}", Vec::from_iter(values.chunk_by(|a, b| a + 1 == *b).map(run)).join(","))
        };
        f.write_str(&Vec::from_iter(flags.chain(self.moves.iter().map(spelt))).join(" "))
    }
}

/// The lines of a puzzle mostly share their text, which may be long.
pub(super) fn machine_of(text: &Arc<str>, is_pattern: bool) -> Result<Arc<Machine>, String> {
    type Known = (Arc<str>, bool, Arc<Machine>);
    thread_local!(static LATEST: RefCell<Option<Known>> = const { RefCell::new(None) });
    let known = LATEST.take().filter(|known| known.0 == *text && known.1 == is_pattern);
    let parse = if is_pattern { Machine::of_pattern } else { Machine::parse };
    let machine = known.map_or_else(|| parse(text).map(Arc::new), |known| Ok(known.2))?;
    LATEST.set(Some((text.clone(), is_pattern, machine.clone())));
    Ok(machine)
}
