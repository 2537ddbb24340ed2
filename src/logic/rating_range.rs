//! A range of ratings, as commands take it.

use std::fmt;
use std::str::FromStr;

use super::rating::Rating;

const FORMS: &str = "expected a rating or a range of them, such as 3.8, 2.5..4.0, 7.. or ..2.3";

/// In tenths, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingRange {
    pub(super) least: u8,
    pub(super) most: u8,
}

impl RatingRange {
    pub fn contains(self, rating: Rating) -> bool {
        (self.least..=self.most).contains(&rating.tenths)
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
