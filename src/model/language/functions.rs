//! The names that the language has by itself.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Global {
    Size,
    Digits,
    Grid,
    Rows,
    Columns,
    Boxes,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Function {
    Abs,
    Min,
    Max,
    Sum,
    Prod,
    Len,
    All,
    Any,
    Sorted,
    Set,
    List,
    Zip,
    Range,
    Enumerate,
    Pairwise,
    Combinations,
    Distinct,
    Neighbours,
    Kings,
    Knights,
    Ray,
    Matches,
    Accepts,
    Splits,
}

/// Each with what it means.
pub(super) const GLOBALS: [(Global, &str, &str); 6] = [
    (Global::Size, "N", "The highest digit."),
    (Global::Digits, "digits", "All the digits, from the lowest."),
    (Global::Grid, "grid", "All the cells, in reading order."),
    (Global::Rows, "rows", "Each row of each grid, as a list of its cells from the left."),
    (Global::Columns, "columns", "Each column of each grid, as a list of its cells from the top."),
    (Global::Boxes, "boxes", "Each box or region, as a list of its cells in reading order."),
];

const MANY: usize = usize::MAX;

/// Each with its signature, how many arguments it takes, and what it gives.
pub(super) const FUNCTIONS: [(Function, &str, RangeInclusive<usize>, &str); 24] = [
    (Function::Abs, "abs(number)", 1..=1, "The number without its sign."),
    (Function::Min, "min(items)", 1..=MANY, "The least of a list, or of several numbers."),
    (Function::Max, "max(items)", 1..=MANY, "The greatest of a list, or of several numbers."),
    (Function::Sum, "sum(items)", 1..=1, "The sum. A truth counts as 1, so this also counts."),
    (Function::Prod, "prod(items)", 1..=1, "The product."),
    (Function::Len, "len(items)", 1..=1, "How many items there are."),
    (Function::All, "all(items)", 1..=1, "Whether every item is true."),
    (Function::Any, "any(items)", 1..=1, "Whether at least one item is true."),
    (Function::Sorted, "sorted(items)", 1..=1, "The numbers from the least to the greatest."),
    (Function::Set, "set(items)", 1..=1, "Each different item once."),
    (Function::List, "list(items)", 1..=1, "The items as a list."),
    (
        Function::Zip,
        "zip(first, second)",
        1..=MANY,
        "The first items of all the lists, then the second ones, and so on.",
    ),
    (
        Function::Range,
        "range(start, stop, step)",
        1..=3,
        "The numbers from start, or 0, up to but without stop.",
    ),
    (
        Function::Enumerate,
        "enumerate(items, start)",
        1..=2,
        "Each item after its index, which counts from start or 0.",
    ),
    (Function::Pairwise, "pairwise(items)", 1..=1, "Each item with the next."),
    (Function::Combinations, "combinations(items, count)", 2..=2, "Each way to pick so many of the items."),
    (Function::Distinct, "distinct(items)", 1..=1, "Whether no two items are equal."),
    (Function::Neighbours, "neighbours(cell)", 1..=1, "The cells that share a side with it."),
    (Function::Kings, "kings(cell)", 1..=1, "The cells that touch it, by a side or a corner."),
    (Function::Knights, "knights(cell)", 1..=1, "The cells a knight's move away."),
    (
        Function::Ray,
        "ray(cell, down, right)",
        3..=3,
        "The cells after it, by such steps, up to the edge of the grid.",
    ),
    (
        Function::Matches,
        "matches(items, pattern)",
        2..=2,
        "Whether the digits, in order, match a regular expression.",
    ),
    (
        Function::Accepts,
        "accepts(items, automaton)",
        2..=2,
        "Whether the digits lead an automaton to an end.",
    ),
    (
        Function::Splits,
        "splits(items, total)",
        2..=2,
        "Whether the list can be cut into runs that each have that sum.",
    ),
];

pub(super) fn name_in(signature: &str) -> &str {
    signature.split('(').next().unwrap_or(signature)
}

/// The signature and the meaning of each.
pub fn built_in_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let functions = FUNCTIONS.into_iter().map(|(_, signature, _, meaning)| (signature, meaning));
    GLOBALS.into_iter().map(|(_, name, meaning)| (name, meaning)).chain(functions)
}
