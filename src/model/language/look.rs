//! How a defined kind is drawn, which also says how its cells are written and picked.

use std::fmt;

use super::error::Error;
use crate::phrases::{listed, nearest, quoted};
use crate::rules::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    Line,
    Thermo,
    Arrow,
    Between,
    Cage,
    Circle,
    Square,
    Shade,
    Dot,
    Corner,
    Outside,
    Diagonal,
    Nothing,
}

/// Each with its word, and what it shows.
pub const MOTIFS: [(Motif, &str, &str); 13] = [
    (Motif::Line, "line", "A line through the cells."),
    (Motif::Thermo, "thermo", "A line from a bulb in its first cell."),
    (Motif::Arrow, "arrow", "An arrow from a circle in its first cell, or around its first list."),
    (Motif::Between, "between", "A line with a circle at each end."),
    (Motif::Cage, "cage", "A dashed outline."),
    (Motif::Circle, "circle", "A circle in each cell."),
    (Motif::Square, "square", "A square in each cell."),
    (Motif::Shade, "shade", "A colour on each cell."),
    (Motif::Dot, "dot", "A dot between two cells that share a side."),
    (Motif::Corner, "corner", "A circle on the corner of four cells. A use names the top left one."),
    (Motif::Outside, "outside", "A clue beside the grid. A use names its row or column, and its side."),
    (Motif::Diagonal, "diagonal", "A clue beside the grid, with an arrow along a diagonal."),
    (Motif::Nothing, "nothing", "No drawing, for a rule that the words or other drawings show."),
];

/// The colours that a kind can have in every theme.
pub const INKS: [Ink; 9] =
    [Ink::Grey, Ink::Red, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Teal, Ink::Blue, Ink::Purple, Ink::Pink];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub motif: Motif,
    pub ink: Option<Ink>,
}

impl Look {
    /// From words such as `red line`, in any order.
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let (mut motif, mut ink) = (None, None);
        let motifs = || MOTIFS.iter().map(|it| it.1);
        for token in super::tokens(text, false).iter().filter(|token| !["", ","].contains(&token.text)) {
            let word = token.text.to_lowercase().replace("gray", "grey");
            let is_new = if let Some(&(own, ..)) = MOTIFS.iter().find(|it| it.1 == word) {
                motif.replace(own).is_none()
            } else if let Some(&own) = INKS.iter().find(|ink| ink.name() == word) {
                ink.replace(own).is_none()
            } else {
                let message = format!(
                    "{} is none of the drawings, which are {}, and none of the colours, which are {}",
                    quoted(token.text),
                    listed(motifs().map(str::to_owned), "and"),
                    listed(INKS.map(|ink| ink.name().to_owned()), "and"),
                );
                let meant = nearest(&word, motifs().chain(INKS.map(Ink::name)));
                return Err(Error::new(token.bytes.clone(), message).suggesting(meant));
            };
            if !is_new {
                return Err(Error::new(token.bytes.clone(), "a kind has one drawing and one colour"));
            }
        }
        let motif =
            motif.ok_or_else(|| Error::new(0..text.len(), "name a drawing, such as 'line' or 'cage'"))?;
        Ok(Self { motif, ink })
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ink.iter().try_for_each(|ink| write!(f, "{} ", ink.name()))?;
        f.write_str(MOTIFS[self.motif as usize].1)
    }
}
