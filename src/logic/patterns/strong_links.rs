//! Two, three or four strong links on one value: skyscrapers, kites, turbot fish and their longer kin.

use crate::prelude::*;

/// The scale adds so many tenths if an end of a link is several cells.
const ADDED_FOR_GROUPS: u8 = 3;

/// The places of a value in a house, as two parts of which each lies in some other house.
#[derive(Clone, Copy)]
pub(crate) struct Halves<const W: usize> {
    pub house: usize,
    pub ends: [CellSet<W>; 2],
}

/// A line splits between two boxes, and a box between two lines.
pub(crate) fn splits<const W: usize>(position: &Position<W>, value: u8) -> Vec<Halves<W>> {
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
        let crossing = |other: &usize| position.is_box(*other) != position.is_box(house);
        let known = all.len();
        for other in places.iter().flat_map(|cell| position.rules().houses_of(cell)).copied().filter(crossing)
        {
            let ends = [places & position.house(other), places - position.house(other)];
            let is_new = || !all[known..].iter().any(|halves| halves.ends.contains(&ends[0]));
            if position.houses_holding(ends[1]).any(|other| crossing(&other)) && is_new() {
                all.push(Halves { house, ends });
            }
        }
    }
    all
}

/// A strong link, in one direction.
#[derive(Clone, Copy)]
struct Arrow<const W: usize> {
    halves: Halves<W>,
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

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector, count: usize) -> Searched {
    for value in position.values_with_unusable_places() {
        let both_ways = |halves: Halves<W>| {
            let [from, to] = halves.ends.map(|end| position.seeing_all(end) & position.places(value));
            let reversed = Halves { ends: [halves.ends[1], halves.ends[0]], ..halves };
            [Arrow { halves, seeing: [from, to] }, Arrow { halves: reversed, seeing: [to, from] }]
        };
        let arrows: Vec<_> = splits(position, value).into_iter().flat_map(both_ways).collect();
        let firsts: Vec<_> = arrows.iter().map(|it| it.halves.ends[0].first().unwrap_or_default()).collect();
        let after = |arrow: &Arrow<W>| {
            let follows = |other: &Halves<W>| {
                other.ends[0].is_within(arrow.seeing[1]) && !other.ends[0].meets(arrow.halves.ends[0])
            };
            // One cell is quicker to test than a large grid's set.
            let near = (0..arrows.len()).filter(|&other| arrow.seeing[1].contains(firsts[other]));
            near.filter(|&other| follows(&arrows[other].halves)).collect()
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
        let used = used | last.halves.ends[0] | last.halves.ends[1];
        for &next in &self.next[path[length - 1]] {
            if !self.arrows[next].halves.ends.iter().any(|end| end.meets(used)) {
                path[length] = next;
                self.extend(path, length + 1, used, found);
            }
        }
    }

    fn conclude(&self, path: &[usize], found: &mut Collector) {
        let arrows = || path.iter().map(|&arrow| &self.arrows[arrow]);
        let (first, last) = (&self.arrows[path[0]], &self.arrows[path[path.len() - 1]]);
        let is_loop = first.halves.ends[0].is_within(last.seeing[1]);
        let mut victims = first.seeing[0] & last.seeing[1];
        if is_loop {
            victims = arrows()
                .zip(arrows().skip(1))
                .fold(victims, |all, (from, to)| all | (from.seeing[1] & to.seeing[0]));
        }
        if victims.is_empty() {
            return;
        }
        victims = arrows().fold(victims, |left, arrow| left - arrow.halves.ends[0] - arrow.halves.ends[1]);
        let has = |kind| arrows().any(|arrow| self.position.kind_of(arrow.halves.house) == kind);
        let is_grouped = |arrow: &Arrow<W>| arrow.halves.ends.iter().any(|end| end.single().is_none());
        let is_across = has(HouseKind::Row) && has(HouseKind::Column);
        let has_other = has(HouseKind::Box) || has(HouseKind::Extra);
        let added = if arrows().any(is_grouped) {
            ADDED_FOR_GROUPS
        } else {
            u8::from(is_across) + u8::from(has_other)
        };
        let is_rectangle = |arrow: &Arrow<W>| is_grouped(arrow) == self.position.is_box(arrow.halves.house);
        let technique = match (self.count, added) {
            (3, _) => Technique::ThreeStrongLinks,
            (4, _) => Technique::FourStrongLinks,
            (_, 0) => Technique::Skyscraper,
            (_, ADDED_FOR_GROUPS) if arrows().all(is_rectangle) => Technique::EmptyRectangle,
            (_, ADDED_FOR_GROUPS) => Technique::GroupedTurbotFish,
            _ if has_other => Technique::TurbotFish,
            _ => Technique::Kite,
        };
        let plainest = if self.count == 2 { Technique::Skyscraper } else { technique };
        let link = |arrow: &Arrow<W>| {
            let [from, to] = arrow.halves.ends.map(|end| Node { value: self.value, cells: end.to_vec() });
            Link { from, to, within: Within::House(arrow.halves.house) }
        };
        let conclusions = self.position.without(victims, Digits::only(self.value));
        found.offer(technique, Cost::of(plainest.rating() + added), conclusions, || Evidence::Chain {
            weak_links: Vec::new(),
            links: arrows().map(link).collect(),
            is_loop,
        });
    }
}
