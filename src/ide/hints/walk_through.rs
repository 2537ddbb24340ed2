//! A short walk-through: the break-in and the other key steps, each under its position, with the rest folded.

use std::cmp::Reverse;

use logic::{Candidate, Start, Step, Wording};
use model::Digits;
use model::phrases::{counted, listed};
use syntax::{Layout, Sheet};

use super::steps::{paragraph, worded_steps};

const MOST_KEY_STEPS: usize = 5;
/// In tenths. From here on a step is hard. In a puzzle that has none, the hardest are.
const HARD: u8 = 40;
const MOST_DIGITS_NAMED: usize = 6;

/// The first of the hard steps, and the hardest of the others, in order. Of forcing there is nothing to learn, so
/// only its first step is among them.
fn key_steps(steps: &[Step]) -> Vec<usize> {
    let reasoned = || (0..steps.len()).filter(|&at| !steps[at].is_single() && !steps[at].is_forcing());
    let hardest = reasoned().map(|at| steps[at].cost.rating).max().unwrap_or_default();
    let mut keys: Vec<_> = reasoned().filter(|&at| steps[at].cost.rating >= hardest.min(HARD)).collect();
    let forced = steps.iter().position(Step::is_forcing);
    if let Some((_, later)) = keys.split_first_mut() {
        later.sort_by_key(|&at| Reverse((steps[at].cost.rating, steps[at].conclusions.len())));
    }
    keys.truncate(MOST_KEY_STEPS - usize::from(forced.is_some()));
    keys.extend(forced);
    keys.sort_unstable();
    keys
}

/// The steps keep the numbers that they have in the whole walk-through. If all are singles, none is more key than another.
pub fn short_walk_through(start: Start, steps: &[Step], words: Wording) -> String {
    if steps.iter().all(Step::is_single) {
        return worded_steps(steps, 1, words);
    }
    let (mut text, mut told) = (String::new(), 0);
    for (index, at) in key_steps(steps).into_iter().enumerate() {
        text += &folded(&steps[told..at], told + 1, words);
        let (grid, mut marks) = start.after(&steps[..at]);
        // Cells of which nothing is known would bury the others.
        marks
            .iter_mut()
            .filter(|own| **own == grid.grid_shape().all_values())
            .for_each(|own| *own = Digits::NONE);
        let position = Layout::Grid.print_sheet(Sheet { marks: &marks, ..Sheet::bare(&grid) });
        let rows: String = position.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
        let heading = if index == 0 { "The break-in" } else { "A key step" };
        text +=
            &format!("\n{heading}, from here:\n\n{rows}\n{}\n", worded_steps(&steps[at..=at], at + 1, words));
        told = at + 1;
    }
    text + &folded(&steps[told..], told + 1, words)
}

/// Such as `Steps 3 to 12 use single (8) and naked pair (2). They place 8 digits.`
fn folded(steps: &[Step], first: usize, words: Wording) -> String {
    if steps.len() < 2 {
        return worded_steps(steps, first, words);
    }
    let mut tally: Vec<(String, usize)> = Vec::new();
    for step in steps {
        let name =
            if step.is_single() { "single".to_owned() } else { step.technique.name().replace('-', " ") };
        match tally.iter_mut().find(|(own, _)| *own == name) {
            Some((_, count)) => *count += 1,
            None => tally.push((name, 1)),
        }
    }
    let named = |(name, count): (String, usize)| if count == 1 { name } else { format!("{name} ({count})") };
    let placed: Vec<Candidate> = steps.iter().flat_map(Step::placed).collect();
    let digit = |it: &Candidate| {
        format!("{} in {}", words.symbols.spell(it.value), words.rules.shape.cell_name(it.cell))
    };
    let result = match placed.len() {
        0 => "They only rule out candidates".to_owned(),
        1..=MOST_DIGITS_NAMED => format!("They place {}", listed(placed.iter().map(digit), "and")),
        count => format!("They place {}", counted(count, "digit")),
    };
    let last = first + steps.len() - 1;
    paragraph(&format!(
        "Steps {first} to {last} use {}. {result}.",
        listed(tally.into_iter().map(named), "and")
    ))
}
