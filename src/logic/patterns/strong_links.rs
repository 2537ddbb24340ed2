//! Two, three or four strong links on one value: skyscrapers, kites, turbot fish and their longer kin.

use crate::logic::prelude::*;

const BASE_RATINGS: [u8; 3] = [40, 54, 58];

/// The places of a value in a house, as two parts of which each lies in some other house.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Halves<const W: usize> {
    pub house: usize,
    pub ends: [CellSet<W>; 2],
}

/// A line splits between two boxes, and a box between two lines.
pub(in crate::logic) fn splits<const W: usize>(position: &Position<W>, value: u8) -> Vec<Halves<W>> {
    let mut all: Vec<Halves<W>> = Vec::new();
    for house in position.all_houses() {
        let places = position.places_in(house, value);
        let Some(first) = places.first().map(CellSet::only).filter(|&first| first != places) else {
            continue;
        };
        if (places - first).single().is_some() {
            all.push(Halves { house, ends: [first, places - first] });
            continue;
        }
        let crossing = |other: &usize| position.boxes().contains(other) != position.boxes().contains(&house);
        let known = all.len();
        for other in places.iter().flat_map(|cell| position.houses.of_cell[cell]).filter(crossing) {
            let ends = [places & position.house(other), places - position.house(other)];
            let is_new = || !all[known..].iter().any(|split| split.ends.contains(&ends[0]));
            if position.houses_holding(ends[1]).any(|other| crossing(&other)) && is_new() {
                all.push(Halves { house, ends });
            }
        }
    }
    all
}

/// A split, in one direction.
#[derive(Clone, Copy)]
struct Arrow<const W: usize> {
    split: Halves<W>,
    /// The places that see all of each end.
    seeing: [CellSet<W>; 2],
}

struct LinkWalk<'a, const W: usize> {
    position: &'a Position<W>,
    value: u8,
    count: usize,
    arrows: Vec<Arrow<W>>,
    /// For each arrow, those that start in sight of its end.
    next: Vec<Vec<usize>>,
}

pub(in crate::logic) fn find<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    count: usize,
) -> Searched {
    for value in position.values() {
        let both_ways = |split: Halves<W>| {
            let [from, to] = split.ends.map(|end| position.seeing_all(end) & position.places(value));
            let reversed = Halves { ends: [split.ends[1], split.ends[0]], ..split };
            [Arrow { split, seeing: [from, to] }, Arrow { split: reversed, seeing: [to, from] }]
        };
        let arrows: Vec<_> = splits(position, value).into_iter().flat_map(both_ways).collect();
        let after = |arrow: &Arrow<W>| {
            let follows = |other: &Halves<W>| {
                other.ends[0].is_within(arrow.seeing[1]) && !other.ends[0].meets(arrow.split.ends[0])
            };
            (0..arrows.len()).filter(|&other| follows(&arrows[other].split)).collect()
        };
        let walk = LinkWalk { position, value, count, next: arrows.iter().map(after).collect(), arrows };
        for first in 0..walk.arrows.len() {
            found.tick()?;
            walk.extend(&mut [first; 4], 1, CellSet::NONE, found);
        }
    }
    Ok(())
}

impl<const W: usize> LinkWalk<'_, W> {
    fn extend(&self, path: &mut [usize; 4], length: usize, used: CellSet<W>, found: &mut Collector) {
        let last = &self.arrows[path[length - 1]];
        if length == self.count {
            return self.conclude(&path[..length], found);
        }
        let used = used | last.split.ends[0] | last.split.ends[1];
        for &next in &self.next[path[length - 1]] {
            if !self.arrows[next].split.ends.iter().any(|end| end.meets(used)) {
                path[length] = next;
                self.extend(path, length + 1, used, found);
            }
        }
    }

    fn conclude(&self, path: &[usize], found: &mut Collector) {
        let arrows = || path.iter().map(|&arrow| &self.arrows[arrow]);
        let (first, last) = (&self.arrows[path[0]], &self.arrows[path[path.len() - 1]]);
        let is_loop = first.split.ends[0].is_within(last.seeing[1]);
        let mut victims = first.seeing[0] & last.seeing[1];
        if is_loop {
            victims = arrows()
                .zip(arrows().skip(1))
                .fold(victims, |all, (from, to)| all | (from.seeing[1] & to.seeing[0]));
        }
        if victims.is_empty() {
            return;
        }
        victims = arrows().fold(victims, |left, arrow| left - arrow.split.ends[0] - arrow.split.ends[1]);
        let has = |kind: usize| arrows().any(|arrow| arrow.split.house / self.position.size == kind);
        let is_grouped = |arrow: &Arrow<W>| arrow.split.ends.iter().any(|end| end.single().is_none());
        let (is_across, has_box) = (has(0) && has(1), has(2));
        let added = if arrows().any(is_grouped) { 3 } else { u8::from(is_across) + u8::from(has_box) };
        let is_rectangle =
            |arrow: &Arrow<W>| is_grouped(arrow) == self.position.boxes().contains(&arrow.split.house);
        let technique = match (self.count, added) {
            (3, _) => Technique::ThreeStrongLinks,
            (4, _) => Technique::FourStrongLinks,
            (_, 0) => Technique::Skyscraper,
            (_, 3) if arrows().all(is_rectangle) => Technique::EmptyRectangle,
            (_, 3) => Technique::GroupedTurbotFish,
            _ if has_box => Technique::TurbotFish,
            _ => Technique::Kite,
        };
        let link = |arrow: &Arrow<W>| {
            let [from, to] = arrow.split.ends.map(|end| Node { value: self.value, cells: end.to_vec() });
            Link { from, to, within: Within::House(arrow.split.house) }
        };
        let conclusions = self.position.without(victims, Digits::only(self.value));
        found.offer(technique, Cost::of(BASE_RATINGS[self.count - 2] + added), conclusions, || {
            Evidence::Chain { links: arrows().map(link).collect(), is_loop }
        });
    }
}
