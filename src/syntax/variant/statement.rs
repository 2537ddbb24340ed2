//! Where and how the text states a puzzle's rules.

use std::sync::Arc;

use model::rules::{KindRef, Rule, Rules};

use crate::{Notes, Point, Presentation, SolutionCheck, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenRule {
    pub rule: Rule,
    /// Its notation or its word. For a rule in a map, its sum if it has one, and then its labels.
    pub spans: Vec<Span>,
    pub is_in_map: bool,
}

/// What only a puzzle from a link has.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Packing {
    /// Of the link, or the first line of its JSON.
    pub span: Span,
    pub title: Option<String>,
    pub author: Option<String>,
    pub prose: Vec<String>,
    /// What text cannot hold, such as `a rule in JavaScript`.
    pub losses: Vec<String>,
    /// A hash of those parts, which tells two links apart that differ in nothing else.
    pub hash_of_losses: u64,
    /// Its part of that in the [`Statement`].
    pub presentation: Presentation,
    pub notes: Notes,
}

impl Packing {
    /// Whether it has parts that may be rules, and that no other link would get.
    pub fn has_unread_parts(&self) -> bool {
        self.hash_of_losses != 0
    }
}

/// The puzzle shows signs of more rules than were read. Those are taken to be all only if they give one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspicion {
    pub span: Span,
    /// Why there is no verdict otherwise.
    pub message: String,
    /// What is left then, if some of the rules were only guessed from drawings.
    pub(crate) without_guesses: Option<(Rules, Arc<Statement>)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement {
    /// Those in headers, in reading order.
    pub written: Vec<WrittenRule>,
    /// The place of each cell's label, for each map.
    pub maps: Vec<Vec<Span>>,
    /// The rules for people, unless they only say that the usual ones apply.
    pub prose: Vec<String>,
    /// Whether the text says that there are rules which it does not state.
    pub has_unknown_rules: bool,
    /// The headers that name those rules, without their `#`.
    pub unread: Vec<String>,
    /// The keys and words that are probably meant as others.
    pub corrections: Vec<(Span, String)>,
    /// Those that the text defines, and that a header can use.
    pub own_kinds: Vec<KindRef>,
    pub presentation: Presentation,
    pub solution_check: Option<SolutionCheck>,
    pub suspicion: Option<Suspicion>,
    pub packing: Option<Packing>,
}

impl Statement {
    pub fn place_of(&self, rule: &Rule) -> Option<Span> {
        self.written.iter().find(|written| written.rule == *rule).map(|written| written.spans[0])
    }

    /// The rules under a cursor or just before it, and their text there.
    pub fn rules_at(&self, point: Point) -> impl Iterator<Item = (&Rule, Span)> {
        let spans = || self.written.iter().flat_map(|it| it.spans.iter().map(|&span| (&it.rule, span)));
        let is_on = |&(_, span): &(_, Span)| (span.start_point()..span.end_point()).contains(&point);
        let found = spans().find(is_on).or_else(|| spans().find(|(_, span)| span.end_point() == point));
        spans().filter(move |&(_, span)| found.is_some_and(|(_, found)| found == span))
    }
}
