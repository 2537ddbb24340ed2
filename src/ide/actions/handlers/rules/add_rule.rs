//! Draws a rule on the cells that are selected in the text. A menu cannot ask for a number, so a rule gets the one
//! that the digits of those cells give.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use model::Subgrid;
use model::rules::{Cells, Kind, LARGEST_NUMBER, Numbers, Rule, Rules, runs};
use solver::{Verdict, Wanted};
use syntax::rule_on_picks;

use crate::actions::prelude::*;
use crate::board::rule_palette::kinds_in_menu;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct AddRule {
    /// Its place among the kinds that are drawn on cells.
    kind: usize,
    /// Whether it starts at the last of the cells.
    is_reversed: bool,
    has_numbers: bool,
}

/// The block with the first and the last selected cell at its corners, since whole rows are seldom what is meant.
fn selected_block(context: &Context, puzzle: &Puzzle) -> Option<Vec<usize>> {
    let (cells, shape) = (context.selected_cells(puzzle, |_| true), puzzle.shape());
    let [first, last] = [*cells.first()?, *cells.last()?].map(|cell| shape.place_of(cell));
    let (corner, sides) = (
        [0, 1].map(|axis| first[axis].min(last[axis])),
        [0, 1].map(|axis| first[axis].abs_diff(last[axis]) + 1),
    );
    Subgrid { corner, sides }.places().map(|place| shape.cell_at(place)).collect()
}

/// Its one solution, or else its clues.
fn known_digits(puzzle: &Puzzle, budget: &Budget) -> Grid {
    match solver::verdict(&puzzle.grid, Wanted::Count, budget) {
        Ok(Verdict::Unique(solution)) => solution,
        _ => puzzle.grid.clone(),
    }
}

/// The rule with the numbers that make it true of the digits.
fn measured(rule: &Rule, digits: &Grid, budget: &Budget) -> Result<Rule, Refusal> {
    let (with, range) = (|numbers| rule.with_numbers(numbers), digits.grid_shape().digits());
    let mut values: Vec<_> = rule.cells.iter().map(|&cell| range.digit_of(digits.cells()[cell])).collect();
    if rule.cells.iter().any(|&cell| digits.cells()[cell] == 0) {
        return Err(Refusal::Inapplicable);
    } else if let Numbers::Digits = rule.kind.numbers {
        values.sort_unstable();
        values.dedup_by(|a, b| a == b && rule.kind.cells == Cells::Set);
        return Ok(with(values));
    }
    // The number of a defined kind may well be a product, or a small one that is no sum.
    let product = values
        .iter()
        .try_fold(1_i32, |all, &value| all.checked_mul(value))
        .filter(|&it| it <= LARGEST_NUMBER);
    let others =
        product.into_iter().chain(0..=4 * range.highest()).filter(|_| rule.kind.definition.is_some());
    let geometry = &digits.rules().geometry;
    for candidate in (0..=values.iter().sum()).rev().chain(others).map(|number| with(vec![number])) {
        budget.check()?;
        if candidate.holds_in(digits.cells(), geometry) && candidate.fault(geometry).is_none() {
            return Ok(candidate);
        }
    }
    Err(Refusal::Because(format!("no {} fits the digits in these cells", rule.kind.noun())))
}

impl AddRule {
    /// Without its numbers.
    fn rule(self, block: &[usize], puzzle: &Puzzle) -> Option<Rule> {
        let (kind, mut picks) = (kinds_in_menu(puzzle).into_iter().nth(self.kind)?, block.to_vec());
        if self.is_reversed {
            picks.reverse();
        }
        rule_on_picks(kind, Vec::new(), &picks, 1, &puzzle.rules().geometry).ok()
    }

    /// The ways in which a kind is offered. A block has no order, so only one in a row or a column can be a line.
    fn forms(index: usize, kind: &Kind, is_straight: bool) -> Vec<Self> {
        let ways: &[bool] = match kind.cells {
            Cells::Set | Cells::Map | Cells::Square => &[false],
            _ if is_straight => &[false, true],
            _ => &[],
        };
        let numbers: &[bool] = match kind.numbers {
            Numbers::Optional(_) if kind.cells == Cells::Set => &[true, false],
            Numbers::Optional(_) | Numbers::None => &[false],
            Numbers::One(_) | Numbers::Digits => &[true],
            Numbers::Several => &[],
        };
        let form = |&is_reversed| {
            numbers.iter().map(move |&has_numbers| Self { kind: index, is_reversed, has_numbers })
        };
        ways.iter().flat_map(form).collect()
    }

    fn title(self, rule: &Rule, digits: &Grid) -> String {
        let shape = digits.grid_shape();
        let sum =
            || rule.cells.iter().map(|&cell| shape.digits().digit_of(digits.cells()[cell])).sum::<i32>();
        match rule.kind.numbers {
            Numbers::One("sum") | Numbers::Optional("sum")
                if self.has_numbers && rule.kind.cells == Cells::Set =>
            {
                format!("Draw {} {} {}", rule.kind.key(), sum(), rule.notation(shape))
            }
            Numbers::One(_) => {
                format!("Draw {}, with its {}", rule.name(shape), rule.kind.number_name().unwrap_or_default())
            }
            Numbers::Digits => format!("Draw {}, with its digits", rule.name(shape)),
            _ => format!("Draw {}", rule.name(shape)),
        }
    }
}

impl Handler for AddRule {
    const KIND: &str = kind!("rule.add");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.open_to_rules().filter(|_| !listing.selection.is_empty())?;
        let (block, rules) = (selected_block(listing, puzzle)?, puzzle.rules());
        let digits = LazyCell::new(|| known_digits(puzzle, &listing.budget));
        let [down, right] = rules.geometry.offset(block[0], block[block.len() - 1]);
        let forms = kinds_in_menu(puzzle)
            .into_iter()
            .enumerate()
            .flat_map(|(index, kind)| Self::forms(index, &kind, down * right == 0));
        let (mut offered, mut actions) = (Vec::<(Rule, bool)>::new(), Vec::new());
        for form in forms {
            let Some(rule) = form.rule(&block, puzzle) else { continue };
            let is_useful = if form.has_numbers {
                rule.cells.iter().all(|&cell| digits.cells()[cell] != 0)
            } else {
                !rules.variant_rules.contains(&rule)
            };
            let is_repeat = offered.iter().filter(|(_, had)| *had == form.has_numbers).any(|(other, _)| {
                *other == rule || (!form.has_numbers && is_same_either_way(other, &rule, rules))
            });
            // One that needs a number can be checked only once it has that.
            let fits =
                || matches!(rule.kind.numbers, Numbers::One(_)) || rule.fault(&rules.geometry).is_none();
            if is_useful && !is_repeat && fits() {
                let title = format!("Draw a rule on {}", block_name(&block, puzzle));
                let action = form.titled(form.title(&rule, &digits)).slow().part(rule.kind.key());
                let rank =
                    if rules.is_classic() && !puzzle.grid.is_unset() { Rank::Other } else { Rank::Likely };
                actions.push(action.ranked(rank).under(Subject::NewRules, title));
                offered.push((rule, form.has_numbers));
            }
        }
        Some(actions)
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.readable_puzzle()?;
        let rule = selected_block(context, puzzle).and_then(|block| self.rule(&block, puzzle));
        let mut rule = rule.ok_or(Refusal::Inapplicable)?;
        if self.has_numbers {
            let is_filled = rule.cells.iter().all(|&cell| puzzle.grid.cells()[cell] != 0);
            let digits = if is_filled { puzzle.grid.clone() } else { known_digits(puzzle, budget) };
            rule = measured(&rule, &digits, budget)?;
        }
        match rule.fault(&puzzle.rules().geometry) {
            Some((_, cause)) => Err(Refusal::Because(cause)),
            None => context.with_rules(vec![rule]),
        }
    }
}

/// Whether the second is the first from its other end, and looks no different for that.
pub(super) fn is_same_either_way(first: &Rule, second: &Rule, rules: &Rules) -> bool {
    let signs = |rule: &Rule| {
        BTreeSet::from_iter(
            rules.sketch([rule].into_iter()).signs.into_iter().map(|sign| (sign.at, sign.text)),
        )
    };
    first.kind == second.kind && signs(first) == signs(second)
}

fn block_name(block: &[usize], puzzle: &Puzzle) -> String {
    match runs(block, puzzle.shape()) {
        short if short.split(' ').count() <= 2 => short,
        _ => format!("the {} selected cells", block.len()),
    }
}
