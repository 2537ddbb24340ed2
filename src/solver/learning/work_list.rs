//! A list that writes every item and counts only those that it keeps, so that filling it takes no branch.

use std::ops::{Deref, Range};

#[derive(Default)]
pub(super) struct WorkList<T> {
    /// Those beyond the length are room to write in.
    items: Vec<T>,
    length: usize,
}

impl<T> Deref for WorkList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.length]
    }
}

impl<T: Copy + Default> WorkList<T> {
    #[inline]
    fn room(&mut self, count: usize) -> &mut [T] {
        if self.items.len() < self.length + count {
            self.grow(count);
        }
        &mut self.items[self.length..][..count]
    }

    #[cold]
    fn grow(&mut self, count: usize) {
        self.items.resize(self.length + count + 256, T::default());
    }

    pub fn truncate(&mut self, length: usize) {
        self.length = self.length.min(length);
    }

    #[inline]
    pub fn push_if(&mut self, item: T, is_kept: bool) {
        self.room(1)[0] = item;
        self.length += usize::from(is_kept);
    }

    /// The `source` must have a block's worth of items after the range.
    #[inline]
    pub fn extend_in_blocks<const BLOCK: usize>(
        &mut self,
        source: &[T],
        Range { mut start, end }: Range<usize>,
    ) {
        loop {
            self.room(BLOCK).copy_from_slice(&source[start..][..BLOCK]);
            self.length += BLOCK.min(end - start);
            start += BLOCK;
            if start >= end {
                return;
            }
        }
    }

    /// Replaces its items. `make` also tells whether to keep each.
    #[inline]
    pub fn refill<S: Copy>(&mut self, source: &[S], mut make: impl FnMut(S) -> (T, bool)) {
        self.length = 0;
        let (room, mut length) = (self.room(source.len()), 0);
        for &own in source {
            let (item, is_kept) = make(own);
            room[length] = item;
            length += usize::from(is_kept);
        }
        self.length = length;
    }

    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let (items, mut length) = (&mut self.items[..self.length], 0);
        for index in 0..items.len() {
            let mut item = items[index];
            let is_kept = keep(&mut item);
            items[length] = item;
            length += usize::from(is_kept);
        }
        self.length = length;
    }
}
