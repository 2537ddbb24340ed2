//! The links of a chain, as a board draws them.

use model::rules::Topology;

use super::{Candidate, Cause, Evidence, Inference, Node, Step};

/// More lines than this on a grid hide it.
const MOST_FORCING_LINKS: usize = 24;

impl Step {
    /// A chain's links from end to end, and whether each is strong.
    pub fn links(&self, rules: &Topology) -> Vec<(Node, Node, bool)> {
        match &self.evidence {
            Evidence::Chain { links, is_loop, .. } => {
                let next = links.iter().skip(1).chain(links.first().filter(|_| *is_loop));
                let weak =
                    links.iter().zip(next).map(|(link, next)| (link.to.clone(), next.from.clone(), false));
                links.iter().map(|link| (link.from.clone(), link.to.clone(), true)).chain(weak).collect()
            }
            Evidence::Forcing { branches, .. } => {
                let all: Vec<_> = branches.iter().flat_map(|branch| links_of_branch(branch, rules)).collect();
                if all.len() <= MOST_FORCING_LINKS { all } else { Vec::new() }
            }
            _ => Vec::new(),
        }
    }
}

/// To each inference from the latest that it rests on.
fn links_of_branch(branch: &[Inference], rules: &Topology) -> Vec<(Node, Node, bool)> {
    let node = |Candidate { cell, value }| Node { value, cells: vec![cell] };
    let link = |(index, Inference { fact, cause }): (usize, &Inference)| {
        let from = match cause {
            Cause::Sees(other) => *other,
            Cause::LastOf(choice) => {
                let gone = branch[..index].iter().map(|it| it.fact).filter(|earlier| !earlier.is_true);
                gone.map(|earlier| earlier.candidate)
                    .rfind(|&other| other != fact.candidate && choice.has(other, rules))?
            }
            Cause::Assumed | Cause::Pattern(_) => return None,
        };
        Some((node(from), node(fact.candidate), fact.is_true))
    };
    branch.iter().enumerate().filter_map(link).collect()
}
