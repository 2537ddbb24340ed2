//! The headers of drawings, of fog and of the solution check, as part of what a text states.

use model::rules::Geometry;

use super::cosmetic::{MOST_COSMETICS, MOST_POINTS, too_many_cosmetics};
use super::reading::cosmetics_in;
use crate::lex::rule::without_remark;
use crate::variant::Statement;
use crate::{Line, Problem, Section, SolutionCheck};

impl Statement {
    pub(crate) fn read_presentation(
        &mut self,
        lines: &[Line],
        geometry: &Geometry,
        problems: &mut Vec<Problem>,
    ) {
        let mut point_count = 0;
        for (line, header) in lines.iter().filter_map(|line| Some((line, line.header()?))) {
            let read = if header.is_solution_check() {
                let check = SolutionCheck::read(without_remark(header.value), geometry.shape.cell_count());
                check
                    .map(|check| self.solution_check = Some(check))
                    .map_err(|it| Problem::syntax(line.span(), it))
            } else if header.is_fog() {
                self.presentation.fog.get_or_insert_default().read(line, geometry)
            } else {
                cosmetics_in(line).map(|cosmetics| {
                    point_count += cosmetics.iter().map(|cosmetic| cosmetic.points.len()).sum::<usize>();
                    self.presentation.cosmetics.extend(cosmetics);
                })
            };
            problems.extend(read.err());
            if self.presentation.cosmetics.len() > MOST_COSMETICS || point_count > MOST_POINTS {
                return problems.push(Problem::limit(line.span(), too_many_cosmetics()));
            }
        }
    }
}

impl Line {
    pub(crate) fn is_secret_in_fog(&self) -> bool {
        self.header().is_some_and(|header| {
            let is_rule = (header.has_key_of_a_rule() || header.is_unknown_rule()) && !header.is("regions");
            is_rule || header.cosmetic_form().is_some() || header.is(super::TRIGGER_KEY)
        })
    }
}

impl Section {
    /// The lines to fold while fog covers what they state. The first of them is the one that a fold leaves in view.
    pub fn lines_that_fog_hides(&self) -> Option<std::ops::Range<usize>> {
        self.puzzle.as_ref().filter(|puzzle| puzzle.lock.is_some() && puzzle.presentation().fog.is_some())?;
        let above = self.split_at_grid().0;
        let light = above.iter().find(|line| line.header().is_some_and(|header| header.is_fog()));
        // A fold from a `variant` header further up would take the prose with it.
        let is_below_light = |line: &Line| light.is_some_and(|light| light.number < line.number);
        let is_secret =
            |line: &&Line| line.is_secret_in_fog() || (line.has_key("variant") && is_below_light(line));
        let (first, last) = (above.iter().find(is_secret)?.number, above.iter().rfind(is_secret)?.number);
        Some(first.saturating_sub(1).max(above[0].number)..last + 1).filter(|lines| lines.len() > 1)
    }
}
