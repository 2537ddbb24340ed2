//! A range of ratings, as commands take it.

use std::fmt;
use std::str::FromStr;

use model::{Budget, Grid, Interrupted};

use super::{Difficulty, Rating, rating_up_to};

const FORMS: &str = "expected a rating or a range of them, such as 3.8, 2.5..4.0, 7.. or ..2.3";

/// In tenths, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingRange {
    pub(crate) least: u8,
    pub(crate) most: u8,
}

/// Where a puzzle's rating lies, seen from a range.
#[derive(Debug, PartialEq)]
pub enum Standing {
    /// By so many tenths.
    Below(u8),
    Within,
    /// With the grid as far as steps within the range get.
    Above(Grid),
}

impl RatingRange {
    pub const ALL: Self = Self { least: 0, most: u8::MAX };

    pub(crate) fn only(tenths: u8) -> Self {
        Self { least: tenths, most: tenths }
    }

    pub fn least_value(self) -> f64 {
        f64::from(self.least) / 10.0
    }

    /// What both hold, if anything.
    pub fn shared_with(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        (least <= most).then_some(Self { least, most })
    }

    /// All the ratings under it, if there are any.
    pub fn below(self) -> Option<Self> {
        Some(Self { least: 0, most: self.least.checked_sub(1)? })
    }

    pub fn has_ceiling(self) -> bool {
        self.most < u8::MAX
    }

    pub fn easiest(self) -> Difficulty {
        Difficulty::of(self.least)
    }

    pub fn hardest(self) -> Difficulty {
        Difficulty::of(self.most)
    }

    pub fn contains(self, rating: Rating) -> bool {
        (self.least..=self.most).contains(&rating.tenths)
    }

    /// For a puzzle with one solution. The hardest steps are the slowest, so none is sought that cannot matter.
    pub fn standing_of(self, grid: &Grid, budget: &Budget) -> Result<Standing, Interrupted> {
        let ceiling = if self.has_ceiling() { self.most } else { self.least.saturating_sub(1) };
        Ok(match rating_up_to(grid, ceiling, budget)? {
            Ok(rating) if !self.contains(rating) => Standing::Below(self.least - rating.tenths),
            Err(stuck) if self.has_ceiling() => Standing::Above(stuck),
            _ => Standing::Within,
        })
    }

    /// The grid at which steps run out that are no harder than the range, unless they fill it.
    pub fn stuck_at(self, grid: &Grid, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
        Ok(if self.has_ceiling() { rating_up_to(grid, self.most, budget)?.err() } else { None })
    }
}

impl From<Difficulty> for RatingRange {
    fn from(difficulty: Difficulty) -> Self {
        let easier = Difficulty::ALL.into_iter().rfind(|&easier| easier < difficulty);
        Self { least: easier.map_or(0, |easier| easier.ceiling() + 1), most: difficulty.ceiling() }
    }
}

/// Takes `A..B`, `A`, `A..` and `..B`.
impl FromStr for RatingRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (from, to) =
            text.split_once("..").map_or((text, text), |(from, to)| (from, to.trim_start_matches('=')));
        let (from, to) = (from.trim(), to.trim());
        let tenths = |end: &str, open: f64| match end.parse::<f64>() {
            _ if end.is_empty() => Ok(open),
            // In `1...5` the third dot could belong to either end.
            Ok(value) if end.starts_with(|it: char| it.is_ascii_digit()) => Ok((value * 1e6).round() / 1e5),
            _ => Err(FORMS),
        };
        let (least, most) = (tenths(from, 0.0)?, tenths(to, f64::INFINITY)?);
        if from.is_empty() && to.is_empty() {
            Err(FORMS.into())
        } else if least > most {
            Err(format!("the lower rating comes first: {to}..{from}"))
        } else if least.ceil() > most.floor() {
            Err("ratings go in steps of 0.1, so this range holds none".into())
        } else {
            Ok(Self { least: least.ceil() as u8, most: most.floor() as u8 })
        }
    }
}

/// In the shortest form that reads back as the same.
impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [least, most] = [self.least, self.most].map(|tenths| f64::from(tenths) / 10.0);
        match (self.least, self.most) {
            _ if self.least == self.most => write!(f, "{least:.1}"),
            (_, u8::MAX) => write!(f, "{least:.1}.."),
            (0, _) => write!(f, "..{most:.1}"),
            _ => write!(f, "{least:.1}..{most:.1}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_reads_back_in_its_shortest_form() {
        let read = |text: &str| text.parse::<RatingRange>().map(|range| range.to_string());
        for (text, shortest) in
            [("3.8", "3.8"), ("2..=4", "2.0..4.0"), ("7..", "7.0.."), ("0..2.35", "..2.3")]
        {
            assert_eq!(read(text).unwrap(), shortest);
        }
        for text in ["", "..", "1...5", "-1", "nan", "4..3", "2.31..2.39"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
