//! Nodes, with the strong and weak links between them.

use std::collections::HashMap;

use model::Interrupted;

use crate::flat_lists::Lists;
use crate::patterns::sets::{almost_locked_sets, sizes_of_sets};
use crate::patterns::strong_links::splits;
use crate::prelude::*;
use crate::search::Links;
use crate::variant::weak_links::WeakLinks;

/// That a value is in one of some cells.
pub(super) struct Vertex<const W: usize> {
    pub value: u8,
    pub cells: CellSet<W>,
    /// If there is just one.
    pub cell: Option<usize>,
    /// The value's places that see all the cells.
    pub seeing: CellSet<W>,
    /// What is true if this is false, with the index of the reason.
    pub strong: Vec<(usize, usize)>,
}

impl<const W: usize> Vertex<W> {
    pub fn candidate(&self) -> Option<Candidate> {
        self.cell.map(|cell| Candidate { cell, value: self.value })
    }
}

impl Links {
    /// Whether weak links may join different values.
    pub(super) fn are_mixed(self) -> bool {
        matches!(self, Self::Mixed | Self::Grouped | Self::All)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Reason<const W: usize> {
    House(usize),
    Cells(CellSet<W>),
}

/// A vertex without a strong link can be in no chain, so it is left out.
pub(super) struct Graph<'a, const W: usize> {
    pub position: &'a Position<W>,
    pub vertices: Vec<Vertex<W>>,
    /// For each vertex, those that are false if it is true.
    pub weak: Lists<u32>,
    pub reasons: Vec<Reason<W>>,
    /// The weak links of a variant's rules.
    pub weak_links: Option<&'a WeakLinks<'a>>,
    /// For each cell and value, the vertex of that candidate alone.
    singles: Vec<Option<u32>>,
    groups: HashMap<(u8, CellSet<W>), usize>,
}

impl<'a, const W: usize> Graph<'a, W> {
    pub fn new(
        position: &'a Position<W>,
        links: Links,
        weak_links: Option<&'a WeakLinks<'a>>,
        found: &mut Collector,
    ) -> Result<Self, Interrupted> {
        let singles = vec![None; position.size * position.candidates.len()];
        let mut graph = Self {
            position,
            vertices: Vec::new(),
            weak: Lists::with_room(0, 0),
            reasons: Vec::new(),
            weak_links,
            singles,
            groups: HashMap::new(),
        };
        let has_sets = matches!(links, Links::Sets | Links::All);
        if links != Links::OneValue {
            position.cells_with(2..=2).iter().for_each(|cell| graph.link_within(CellSet::only(cell)));
        }
        if !matches!(links, Links::Pairs | Links::Sets) {
            position
                .values()
                .filter(|&value| links != Links::OneValue || !position.unusable_places(value).is_empty())
                .for_each(|value| graph.link_in_houses(value, matches!(links, Links::Grouped | Links::All)));
        }
        if has_sets {
            let sets = almost_locked_sets(position, 2..=*sizes_of_sets(position.size).end(), found)?;
            sets.into_iter().for_each(|set| graph.link_within(set.cells));
        }
        graph.weak = graph.weak_links(links.are_mixed());
        Ok(graph)
    }

    fn slot(&self, cell: usize, value: u8) -> usize {
        cell * self.position.size + usize::from(value) - 1
    }

    fn vertex(&mut self, value: u8, cells: CellSet<W>) -> usize {
        let (next, cell) = (self.vertices.len(), cells.single());
        let index = match cell.map(|cell| self.slot(cell, value)) {
            Some(slot) => *self.singles[slot].get_or_insert(next as u32) as usize,
            None => *self.groups.entry((value, cells)).or_insert(next),
        };
        if index == next {
            let seeing = self.position.seeing_all(cells) & self.position.places(value);
            self.vertices.push(Vertex { value, cells, cell, seeing, strong: Vec::new() });
        }
        index
    }

    fn link(&mut self, first: usize, second: usize) {
        if self.vertices[first].strong.iter().all(|&(other, _)| other != second) {
            self.vertices[first].strong.push((second, self.reasons.len() - 1));
            self.vertices[second].strong.push((first, self.reasons.len() - 1));
        }
    }

    /// An almost locked set lacks at most one of its values.
    fn link_within(&mut self, cells: CellSet<W>) {
        self.reasons.push(Reason::Cells(cells));
        let position = self.position;
        let ends: Vec<_> = position
            .candidates_of(cells)
            .iter()
            .map(|value| self.vertex(value, cells & position.places(value)))
            .collect();
        for (index, &first) in ends.iter().enumerate() {
            ends[..index].iter().for_each(|&second| self.link(first, second));
        }
    }

    fn link_in_houses(&mut self, value: u8, has_groups: bool) {
        let position = self.position;
        let pair = |house: usize| {
            let places = position.places_in(house, value);
            let first = CellSet::only(places.first()?);
            (places - first).single().map(|_| (house, [first, places - first]))
        };
        let all: Vec<_> = if has_groups {
            splits(position, value).into_iter().map(|halves| (halves.house, halves.ends)).collect()
        } else {
            position.all_houses().filter_map(pair).collect()
        };
        for (house, ends) in all {
            self.reasons.push(Reason::House(house));
            let [first, second] = ends.map(|end| self.vertex(value, end));
            self.link(first, second);
        }
    }

    fn weak_links(&self, has_links_in_cells: bool) -> Lists<u32> {
        // Each group is listed under its value and its first cell.
        let mut groups = vec![Vec::new(); if self.groups.is_empty() { 0 } else { self.singles.len() }];
        let [mut alone, mut firsts] = [[CellSet::NONE; MAX_SIZE + 1]; 2];
        for (index, vertex) in self.vertices.iter().enumerate() {
            if vertex.cell.is_some() {
                alone[usize::from(vertex.value)] |= vertex.cells;
            } else if let Some(first) = vertex.cells.first() {
                firsts[usize::from(vertex.value)].insert(first);
                groups[self.slot(first, vertex.value)].push(index as u32);
            }
        }
        let mut seen = Vec::new();
        let mut weak = Lists::with_room(self.vertices.len(), 8 * self.vertices.len());
        for vertex @ &Vertex { value, cell, seeing, .. } in &self.vertices {
            let single = |cell, value| self.singles[self.slot(cell, value)];
            weak.add((seeing & alone[usize::from(value)]).iter().filter_map(|peer| single(peer, value)));
            if let Some(cell) = cell.filter(|_| has_links_in_cells) {
                let others = self.position.candidates[cell] - Digits::only(value);
                weak.add(others.iter().filter_map(|other| single(cell, other)));
            }
            let is_seen = |&group: &u32| self.vertices[group as usize].cells.is_within(seeing);
            for first in (seeing & firsts[usize::from(value)]).iter() {
                seen.extend(groups[self.slot(first, value)].iter().copied().filter(is_seen));
            }
            seen.sort_unstable();
            weak.add(seen.drain(..));
            weak.add(self.bonded(vertex).filter_map(|it| single(it.cell, it.value)));
            weak.end_list();
        }
        weak
    }

    /// What the rules forbid if it is true.
    pub fn bonded(&self, vertex: &Vertex<W>) -> impl Iterator<Item = Candidate> {
        self.weak_links.zip(vertex.candidate()).into_iter().flat_map(|(weak_links, own)| weak_links.of(own))
    }

    fn is_bonded(&self, vertex: &Vertex<W>, other: Candidate) -> bool {
        self.weak_links.zip(vertex.candidate()).is_some_and(|(weak_links, own)| weak_links.join(own, other))
    }

    pub fn are_exclusive(&self, first: &Vertex<W>, second: &Vertex<W>) -> bool {
        if second.candidate().is_some_and(|other| self.is_bonded(first, other)) {
            true
        } else if first.value == second.value {
            second.cells.is_within(first.seeing)
        } else {
            first.cell.is_some() && first.cell == second.cell
        }
    }

    /// The candidates that are false if either is true.
    pub fn ruled_out_by_both(&self, first: &Vertex<W>, second: &Vertex<W>) -> Vec<Fact> {
        let mut facts = self.seen_by_both(first, second);
        for (own, other) in
            [(first, second), (second, first)].into_iter().filter(|_| self.weak_links.is_some())
        {
            let is_ruled_out = |it: &Candidate| {
                if it.value == other.value {
                    other.seeing.contains(it.cell)
                } else {
                    other.cell == Some(it.cell)
                }
            };
            let victims = self.bonded(own).filter(|it| is_ruled_out(it) || self.is_bonded(other, *it));
            facts.extend(victims.map(|candidate| Fact { candidate, is_true: false }));
        }
        facts
    }

    fn seen_by_both(&self, first: &Vertex<W>, second: &Vertex<W>) -> Vec<Fact> {
        if first.value == second.value {
            return self.position.without(first.seeing & second.seeing, Digits::only(first.value));
        }
        if let Some(cell) = first.cell.filter(|_| first.cell == second.cell) {
            let others =
                self.position.candidates[cell] - Digits::only(first.value) - Digits::only(second.value);
            return self.position.without(first.cells, others);
        }
        let in_cell = |own: &Vertex<W>, other: &Vertex<W>| {
            own.cell.filter(|&cell| other.seeing.contains(cell)).map(|cell| Fact::is_not(cell, other.value))
        };
        in_cell(first, second).into_iter().chain(in_cell(second, first)).collect()
    }
}
