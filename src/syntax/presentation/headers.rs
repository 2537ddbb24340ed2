//! The headers of drawings, of fog and of the solution check, as part of what a text states.

use model::rules::Geometry;

use super::cosmetic::{MOST_COSMETICS, MOST_POINTS, too_many_cosmetics};
use super::reading::cosmetics_in;
use crate::lex::rule::without_remark;
use crate::variant::Statement;
use crate::{Line, Problem, SolutionCheck};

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
