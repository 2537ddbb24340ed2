//! The one engine for alternating chains and loops. A breadth-first search from each node finds the shortest.

mod graph;

use self::graph::{Graph, Reason, Vertex};
use crate::prelude::*;
use crate::search::Links;
use crate::variant::RuleView;
use crate::variant::weak_links::WeakLinks;

impl Links {
    /// Of a chain and of a loop, before their length is counted.
    fn base_ratings(self) -> [u8; 2] {
        let plainest = match self {
            Self::OneValue => [Technique::XChain, Technique::XCycle],
            Self::Pairs => [Technique::XyChain, Technique::XyCycle],
            Self::Mixed => [Technique::AlternatingChain, Technique::AlternatingLoop],
            Self::Grouped => [Technique::GroupedChain, Technique::GroupedLoop],
            Self::Sets => [Technique::AlsChain; 2],
            Self::All => [Technique::ChainWithSets; 2],
        };
        plainest.map(Technique::rating)
    }
}

/// A strong link that was followed.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: usize,
    reason: usize,
}

struct ChainSearch<'a, const W: usize> {
    graph: Graph<'a, W>,
    links: Links,
    /// For each vertex, the start from which it was last found true, and by which link.
    made_true: Vec<(usize, Hop)>,
    /// The same for false, with the vertex that rules it out.
    made_false: Vec<(usize, usize)>,
}

/// `most_links` counts strong links.
pub(crate) fn find<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    links: Links,
    most_links: usize,
) -> Searched {
    let view =
        (links.are_mixed() && !position.rules().variant_rules.is_empty()).then(|| RuleView::of(position));
    let weak_links = view.as_ref().map(|view| WeakLinks::new(view, found)).transpose()?;
    let graph = Graph::new(position, links, weak_links.as_ref(), found)?;
    let (count, never) = (graph.vertices.len(), usize::MAX);
    let made_true = vec![(never, Hop { from: 0, to: 0, reason: 0 }); count];
    let mut search = ChainSearch { graph, links, made_true, made_false: vec![(never, 0); count] };
    let (mut falsified, mut next) = (Vec::new(), Vec::new());
    for start in 0..count {
        found.tick()?;
        search.made_false[start] = (start, start);
        falsified.clear();
        falsified.push(start);
        for length in 1..=most_links {
            if falsified.is_empty() || !found.wants(Cost::of_chain(links.base_ratings()[1], 2 * length)) {
                break;
            }
            falsified.drain(..).for_each(|from| search.follow(start, from, length, &mut next, found));
            std::mem::swap(&mut falsified, &mut next);
        }
    }
    Ok(())
}

impl<const W: usize> ChainSearch<'_, W> {
    /// Follows the strong links from a vertex that is false, and adds what they rule out to `next`.
    fn follow(
        &mut self,
        start: usize,
        from: usize,
        length: usize,
        next: &mut Vec<usize>,
        found: &mut Collector,
    ) {
        let vertices = &self.graph.vertices;
        for &(to, reason) in &vertices[from].strong {
            if self.made_true[to].0 == start {
                continue;
            }
            self.made_true[to] = (start, Hop { from, to, reason });
            let (first, last) = (&vertices[start], &vertices[to]);
            let is_near = first.value == last.value
                || first.cells.meets(last.seeing | last.cells)
                || last.cells.meets(first.seeing)
                || self.graph.weak_links.is_some();
            if is_near && length > 1 {
                self.conclude(start, to, length, found);
            }
            for ruled_out in self.graph.weak[to].iter().map(|&vertex| vertex as usize) {
                if self.made_false[ruled_out].0 != start {
                    self.made_false[ruled_out] = (start, to);
                    next.push(ruled_out);
                }
            }
        }
    }

    fn path(&self, start: usize, end: usize) -> Vec<Hop> {
        let before = |hop: &Hop| (hop.from != start).then(|| self.made_true[self.made_false[hop.from].1].1);
        let mut path: Vec<_> = std::iter::successors(Some(self.made_true[end].1), before).collect();
        path.reverse();
        path
    }

    /// One end of the chain or the other is true.
    fn conclude(&self, start: usize, end: usize, length: usize, found: &mut Collector) {
        let (graph, [chain, cycle]) = (&self.graph, self.links.base_ratings());
        let (first, last) = (&graph.vertices[start], &graph.vertices[end]);
        if graph.are_exclusive(first, last) {
            let conclusions = self.ruled_out_by_loop(&self.path(start, end), found.is_for_rating());
            self.offer(found, [start, end], Cost::of_chain(cycle, 2 * length), conclusions, true);
        }
        match first.cell.filter(|_| start == end) {
            Some(cell) => self.offer(
                found,
                [start, end],
                Cost::of_chain(chain, 2 * length),
                vec![Fact::is(cell, first.value)],
                false,
            ),
            // The scale counts the candidate that is ruled out, at both ends.
            None => self.offer(
                found,
                [start, end],
                Cost::of_chain(chain, 2 * length + 2),
                graph.ruled_out_by_both(first, last),
                false,
            ),
        }
    }

    /// In a loop every weak link has a true end.
    fn ruled_out_by_loop(&self, path: &[Hop], is_for_rating: bool) -> Vec<Fact> {
        let vertices = &self.graph.vertices;
        let weak_links = path.iter().zip(path.iter().cycle().skip(1));
        let mut all: Vec<_> = weak_links
            .flat_map(|(hop, next)| self.graph.ruled_out_by_both(&vertices[hop.to], &vertices[next.from]))
            .collect();
        // The scale credits a loop only with what lies off its cells, but there with all that sees both of its colours.
        if is_for_rating {
            let mut cells = CellSet::NONE;
            for (own, other) in path.iter().flat_map(|hop| path.iter().map(|other| (hop.to, other.from))) {
                let (own, other) = (&vertices[own], &vertices[other]);
                cells |= own.cells | other.cells;
                if own.value == other.value {
                    all.extend((own.seeing & other.seeing).iter().map(|cell| Fact::is_not(cell, own.value)));
                }
            }
            all.retain(|fact| !cells.contains(fact.candidate.cell));
        }
        all
    }

    fn offer(
        &self,
        found: &mut Collector,
        [start, end]: [usize; 2],
        cost: Cost,
        conclusions: Vec<Fact>,
        is_loop: bool,
    ) {
        if !conclusions.iter().any(|&fact| found.wants_for(fact, cost)) {
            return;
        }
        let path = self.path(start, end);
        let node = |vertex: &Vertex<W>| Node { value: vertex.value, cells: vertex.cells.to_vec() };
        let link = |hop: &Hop| Link {
            from: node(&self.graph.vertices[hop.from]),
            to: node(&self.graph.vertices[hop.to]),
            within: match self.graph.reasons[hop.reason] {
                Reason::House(house) => Within::House(house),
                Reason::Cells(cells) => Within::Cells(self.graph.position.set_of(cells)),
            },
        };
        // Among chains with as many links, the one with the fewest cells is the easiest to see.
        let cells = |hop: &Hop| {
            if let Reason::Cells(cells) = self.graph.reasons[hop.reason] { cells.len() - 1 } else { 0 }
        };
        let cost = Cost { size: cost.size + path.iter().map(cells).sum::<usize>(), ..cost };
        if let Some(technique) = self.technique(&path, is_loop) {
            let victims = self.graph.weak_links.map(|_| conclusions.clone()).unwrap_or_default();
            found.offer(technique, cost, conclusions, || Evidence::Chain {
                weak_links: self.weak_links_used(&path, is_loop, &victims),
                links: path.iter().map(link).collect(),
                is_loop,
            });
        }
    }

    fn weak_links_used(&self, path: &[Hop], is_loop: bool, conclusions: &[Fact]) -> Vec<WeakLink> {
        let (graph, mut used) = (&self.graph, Vec::new());
        let Some(weak_links) = graph.weak_links else { return used };
        for (index, (hop, next)) in path.iter().zip(path.iter().cycle().skip(1)).enumerate() {
            let ([own, other], is_last) =
                ([hop.to, next.from].map(|at| &graph.vertices[at]), index + 1 == path.len());
            let weak_link = own.candidate().zip(other.candidate()).filter(|_| is_loop || !is_last);
            used.extend(weak_link.and_then(|(own, other)| weak_links.weak_link(own, other)));
            let mut victims =
                if is_loop || is_last { graph.ruled_out_by_both(own, other) } else { Vec::new() };
            victims.retain(|victim| conclusions.contains(victim));
            for end in [own, other].into_iter().filter_map(Vertex::candidate) {
                used.extend(victims.iter().filter_map(|victim| weak_links.weak_link(end, victim.candidate)));
            }
        }
        used
    }

    /// `None` for a chain that a search with fewer kinds of link finds.
    fn technique(&self, path: &[Hop], is_loop: bool) -> Option<Technique> {
        let vertices = &self.graph.vertices;
        let ends = || path.iter().flat_map(|hop| [&vertices[hop.from], &vertices[hop.to]]);
        let has_set = path.iter().any(
            |hop| matches!(self.graph.reasons[hop.reason], Reason::Cells(cells) if cells.single().is_none()),
        );
        let values: Digits = ends().map(|end| end.value).collect();
        let pick = |chain, cycle| Some(if is_loop { cycle } else { chain });
        match self.links {
            Links::OneValue => pick(Technique::XChain, Technique::XCycle),
            Links::Pairs if values.len() == 2 && path.len() >= 4 => Some(Technique::RemotePair),
            Links::Pairs => pick(Technique::XyChain, Technique::XyCycle),
            Links::Mixed => pick(Technique::AlternatingChain, Technique::AlternatingLoop),
            Links::Grouped => pick(Technique::GroupedChain, Technique::GroupedLoop)
                .filter(|_| ends().any(|end| end.cell.is_none())),
            Links::Sets => {
                Some([Technique::AlsXz, Technique::AlsXyWing, Technique::AlsChain][path.len().min(4) - 2])
            }
            Links::All => has_set.then_some(Technique::ChainWithSets),
        }
    }
}
