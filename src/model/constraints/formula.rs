//! A truth about some cells, as a graph of operations. Each node is a variable of its own, which is known by its bounds.

use super::operation::{Bounds, FALSE, Node, Operation, TRUE, decided, lookup_bounds, scaled};
use crate::Digits;

#[derive(Clone, Debug)]
pub struct Formula {
    /// A lookup names its cell by its place here.
    pub cells: Vec<usize>,
    /// The last is the whole.
    pub(crate) nodes: Vec<Node>,
}

/// Room to work in, which can serve one formula after another.
#[derive(Default)]
pub struct FormulaScratch {
    bounds: Vec<Bounds>,
    needs: Vec<Bounds>,
}

impl Formula {
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Gives the bounds of the whole. `digits` go by the places of its cells, and none is empty.
    pub(crate) fn evaluate(&self, digits: impl Fn(usize) -> Digits, bounds: &mut Vec<Bounds>) -> Bounds {
        bounds.clear();
        for Node { operation, operands } in &self.nodes {
            bounds.push(match operation {
                Operation::Lookup { cell, table } => lookup_bounds(table, digits(*cell)),
                _ => operation.bounds(operands, |operand| bounds[operand]),
            });
        }
        bounds[bounds.len() - 1]
    }

    /// With a digit for the place of each cell.
    pub(crate) fn holds_with(&self, digits: impl Fn(usize) -> u8) -> bool {
        self.evaluate(|place| Digits::only(digits(place)), &mut Vec::with_capacity(self.nodes.len())) == TRUE
    }

    /// By the filled cells of a grid with so many digits. 0 is a blank.
    pub(crate) fn bounds_in(&self, values: &[u8], size: usize) -> Bounds {
        let digits = |place: usize| match values[self.cells[place]] {
            0 => Digits::up_to(size),
            value => Digits::only(value),
        };
        self.evaluate(digits, &mut Vec::with_capacity(self.nodes.len()))
    }

    /// Tells whether it can still hold. There is a set of `digits` for each of its cells.
    pub fn narrow(&self, digits: &mut [Digits], scratch: &mut FormulaScratch) -> bool {
        let FormulaScratch { bounds, needs } = scratch;
        if digits.iter().any(|own| own.is_empty()) || self.evaluate(|place| digits[place], bounds) == FALSE {
            return false;
        }
        needs.clone_from(bounds);
        needs[self.nodes.len() - 1] = TRUE;
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let need @ [low, high] = needs[index];
            if low > high {
                return false;
            } else if need == bounds[index] {
                continue;
            }
            if let Operation::Lookup { cell, table } = &node.operation {
                let fits = |&digit: &u8| (low..=high).contains(&table[usize::from(digit) - 1]);
                digits[*cell] = digits[*cell].iter().filter(fits).collect();
            } else {
                pass_on(node, need, bounds[index], bounds, needs);
            }
        }
        digits.iter().all(|own| !own.is_empty())
    }
}

const NO_LEAST: i64 = i64::MIN;
const NO_GREATEST: i64 = i64::MAX;

/// What the operands need to be, if their result has to be within `need`. It is within `own` in any case.
fn pass_on(node: &Node, need @ [low, high]: Bounds, own: Bounds, bounds: &[Bounds], needs: &mut [Bounds]) {
    let operands = &*node.operands;
    let mut require = |operand: usize, [low, high]: Bounds| {
        needs[operand] = [needs[operand][0].max(low), needs[operand][1].min(high)];
    };
    let only = |can: &dyn Fn(Bounds) -> bool| {
        let mut able = operands.iter().copied().filter(|&operand| can(bounds[operand]));
        able.next().filter(|_| able.next().is_none())
    };
    let is_greatest = matches!(node.operation, Operation::Ranked(rank) if rank + 1 == operands.len());
    match &node.operation {
        Operation::Sum { factors, .. } => {
            for (&operand, &factor) in operands.iter().zip(factors) {
                let [least, most] = scaled(bounds[operand], factor);
                let term = scaled([low - (own[1] - most), high - (own[0] - least)], factor.signum());
                require(operand, [-(-term[0]).div_euclid(factor.abs()), term[1].div_euclid(factor.abs())]);
            }
        }
        Operation::Product if own[1] < NO_GREATEST && operands.iter().all(|&it| bounds[it][0] > 0) => {
            for &operand in operands {
                let [least, most] = [0, 1].map(|end| own[end] / bounds[operand][end]);
                require(operand, [-(-low).div_euclid(most), high / least]);
            }
        }
        Operation::Abs => require(operands[0], [-high, high]),
        Operation::All | Operation::Ranked(0) => {
            operands.iter().for_each(|&operand| require(operand, [low, NO_GREATEST]));
            only(&|own| own[0] <= high).into_iter().for_each(|operand| require(operand, need));
        }
        operation if is_greatest || *operation == Operation::Any => {
            operands.iter().for_each(|&operand| require(operand, [NO_LEAST, high]));
            only(&|own| own[1] >= low).into_iter().for_each(|operand| require(operand, need));
        }
        Operation::IsZero if need == TRUE => require(operands[0], [0, 0]),
        Operation::IsZero => match bounds[operands[0]] {
            [0, _] => require(operands[0], [1, NO_GREATEST]),
            [_, 0] => require(operands[0], [NO_LEAST, -1]),
            _ => {}
        },
        Operation::IsPositive => {
            require(operands[0], if need == TRUE { [1, NO_GREATEST] } else { [NO_LEAST, 0] })
        }
        Operation::Choice => {
            let fits = |place: usize| bounds[operands[place]][0] <= high && low <= bounds[operands[place]][1];
            let condition =
                decided(bounds[operands[0]]).or((!fits(1)).then_some(0)).or((!fits(2)).then_some(1));
            if let Some(condition) = condition {
                require(operands[0], [condition; 2]);
                require(operands[2 - condition as usize], need);
            }
        }
        _ => {}
    }
}
