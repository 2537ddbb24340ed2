//! What an expression gives.

use std::rc::Rc;
use std::sync::Arc;

use super::terms::{Term, YES};

#[derive(Clone)]
pub(super) enum Value {
    Number(Term),
    Cell(usize),
    /// A cell that depends on digits, with its index in the grid and its own digit.
    Picked {
        cell: Term,
        digit: Term,
    },
    List(Rc<List>),
    Text(Arc<str>),
}

/// A value, which is in its list only if its guard is true.
#[derive(Clone)]
pub(super) struct Item {
    pub guard: Term,
    pub value: Value,
}

pub(super) struct List {
    pub items: Vec<Item>,
    pub is_set: bool,
    /// 1 if it holds no lists.
    pub depth: usize,
}

impl List {
    /// Whether its length is known before solving.
    pub fn is_fixed(&self) -> bool {
        self.items.iter().all(|item| item.guard == YES)
    }
}

impl Value {
    pub fn guarded(mut items: Vec<Item>, is_set: bool) -> Self {
        items.retain(|item| item.guard != super::terms::NO);
        let depth = 1 + items.iter().map(|item| item.value.depth()).max().unwrap_or(0);
        Self::List(Rc::new(List { items, is_set, depth }))
    }

    pub fn list(values: impl IntoIterator<Item = Self>) -> Self {
        Self::guarded(values.into_iter().map(|value| Item { guard: YES, value }).collect(), false)
    }

    pub fn cells(cells: impl IntoIterator<Item = usize>) -> Self {
        Self::list(cells.into_iter().map(Self::Cell))
    }

    pub fn depth(&self) -> usize {
        if let Self::List(list) = self { list.depth } else { 0 }
    }

    /// The cells, if it is a list of such that is known before solving.
    pub fn as_cells(&self) -> Option<Vec<usize>> {
        let Self::List(list) = self else { return None };
        let cell = |item: &Item| {
            if let (YES, Self::Cell(cell)) = (item.guard, &item.value) { Some(*cell) } else { None }
        };
        list.items.iter().map(cell).collect()
    }

    /// Such as `a list`.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Number(_) => "a number",
            Self::Cell(_) | Self::Picked { .. } => "a cell",
            Self::List(_) => "a list",
            Self::Text(_) => "a text",
        }
    }
}
