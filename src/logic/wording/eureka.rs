//! Steps in the notation of forums.

use model::Digits;

use super::Wording;
use crate::step::{Evidence, Fact, Link, Node, Step, Within};
use crate::technique::Technique;

impl Wording<'_> {
    /// Such as `(5)r1c2=(5)r1c7-(5=3)r4c7 => r4c2<>5`, for a step that is one chain or an SK-loop.
    pub fn eureka(self, step: &Step) -> Option<String> {
        let (links, is_loop): (Vec<_>, _) = match &step.evidence {
            Evidence::Chain { links, is_loop, .. } => {
                (links.iter().map(|link| self.link(link)).collect(), *is_loop)
            }
            Evidence::Sectors { cells, sectors } if step.technique == Technique::SkLoop => {
                let stretch = |(from, to): (&(usize, Digits), &(usize, Digits))| {
                    let is_in_both = |cell: &usize| {
                        [from.0, to.0].iter().all(|it| self.rules.houses_of(*cell).contains(it))
                    };
                    let cells: Vec<_> = cells.iter().copied().filter(is_in_both).collect();
                    let [from, to] = [from.1, to.1].map(|values| self.symbols.spell_marks(values));
                    format!("({from}={to}){}", self.compact(&cells))
                };
                (sectors.iter().zip(sectors.iter().cycle().skip(1)).map(stretch).collect(), true)
            }
            _ => return None,
        };
        let end = if is_loop { "-loop" } else { "" };
        Some(format!("{}{end} => {}", links.join("-"), self.noted(&step.conclusions)))
    }

    /// Such as `r1c2=5, r4c2<>5`.
    pub fn noted(self, facts: &[Fact]) -> String {
        let noted = |Fact { candidate, is_true }: &Fact| {
            let sign = if *is_true { "=" } else { "<>" };
            format!("{}{sign}{}", self.cell(candidate.cell), self.value(candidate.value))
        };
        facts.iter().map(noted).collect::<Vec<_>>().join(", ")
    }

    fn link(self, Link { from, to, within }: &Link) -> String {
        let node = |node: &Node| format!("({}){}", self.value(node.value), self.compact(&node.cells));
        match within {
            Within::House(_) => format!("{}={}", node(from), node(to)),
            Within::Cells(set) => {
                format!("({}={}){}", self.value(from.value), self.value(to.value), self.compact(&set.cells))
            }
        }
    }

    /// Such as `r1c23`, where every number is one digit.
    fn compact(self, cells: &[usize]) -> String {
        let shape = &self.rules.shape;
        let numbers = |axis: usize| {
            let mut all: Vec<_> =
                cells.iter().map(|&cell| (shape.place_of(cell)[axis] + 1).to_string()).collect();
            all.dedup();
            all
        };
        let (rows, columns) = (numbers(0), numbers(1));
        if shape.row_count().max(shape.column_count()) <= 9 && (rows.len() == 1 || columns.len() == 1) {
            return format!("r{}c{}", rows.concat(), columns.concat());
        }
        cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(",")
    }
}
