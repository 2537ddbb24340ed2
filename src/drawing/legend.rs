//! The rules in words, as lines below a grid.

use super::font::Font;
use super::marks::{Inscription, Mark};

pub(super) const LEGEND_SIZE: f32 = 10.0;
/// The rules in words get smaller print before they take more of a panel's height than this.
const LEGEND_SHARE: f32 = 0.3;
const SMALLEST_LEGEND_SIZE: f32 = 5.0;

pub(super) struct Legend {
    lines: Vec<String>,
    pub width: f32,
    size: f32,
}

impl Legend {
    const LEADING: f32 = 1.3;

    pub fn new(rules: &[String], width: f32, size: f32) -> Self {
        let mut lines: Vec<String> = Vec::new();
        for rule in rules {
            for (index, word) in rule.split_whitespace().enumerate() {
                let fits = |line: &str| Font::Regular.width(&format!("{line} {word}")) * size <= width;
                match lines.last_mut().filter(|line| index > 0 && fits(line)) {
                    Some(line) => *line += &format!(" {word}"),
                    None => lines.push(word.to_owned()),
                }
            }
        }
        Self { lines, width, size }
    }

    /// In a room of that width and height, which it shares with its grid. What would take half of it is cut off.
    pub fn fitted(rules: &[String], [width, height]: [f32; 2]) -> Self {
        let width = width.min(height * (1.0 - LEGEND_SHARE / 2.0));
        let sizes = std::iter::successors(Some(LEGEND_SIZE), |size| Some(size - 0.5));
        let mut tried =
            sizes.take_while(|&size| size > SMALLEST_LEGEND_SIZE).map(|size| Self::new(rules, width, size));
        tried.find(|legend| legend.height() <= height * LEGEND_SHARE).unwrap_or_else(|| {
            let mut legend = Self::new(rules, width, SMALLEST_LEGEND_SIZE);
            let most = (height / 2.0 / (SMALLEST_LEGEND_SIZE * Self::LEADING)) as usize;
            if legend.lines.len() > most {
                legend.lines.splice(most.., ["…".to_owned()]);
            }
            legend
        })
    }

    pub fn height(&self) -> f32 {
        if self.lines.is_empty() { 0.0 } else { (self.lines.len() + 1) as f32 * self.size * Self::LEADING }
    }

    pub fn marks(self, [left, top]: [f32; 2]) -> impl Iterator<Item = Mark> {
        let baseline = move |number: usize| top + (number as f32 + 1.6) * self.size * Self::LEADING;
        let lines = self.lines.into_iter().enumerate();
        lines.map(move |(number, line)| Inscription::plain([left, baseline(number)], line, self.size).into())
    }
}
