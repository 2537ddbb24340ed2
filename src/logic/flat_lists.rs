//! Many short lists in one allocation, for the links that a search sets up and then follows again and again.

use std::ops::Index;

pub(crate) struct Lists<T> {
    items: Vec<T>,
    /// Where each list starts, and where the last one ends.
    bounds: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn with_room(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(items), bounds }
    }

    /// To the list that is not yet ended.
    pub fn add(&mut self, items: impl Iterator<Item = T>) {
        items.for_each(|item| self.items.push(item));
    }

    pub fn end_list(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
