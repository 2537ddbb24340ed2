//! The kinds of rule that a new puzzle can have drawn on it.

use model::rules::Kind;
use model::rules::kinds::{
    ARROW, BLACK_DOT, CAGE, LITTLE_KILLER, REGIONS, RENBAN, SANDWICH, THERMO, V, WHISPER, WHITE_DOT, X,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DrawnVariant {
    Killer,
    Jigsaw,
    Thermo,
    Arrow,
    Kropki,
    Xv,
    Renban,
    Whisper,
    Sandwich,
    LittleKiller,
}

impl DrawnVariant {
    pub const NAMED: [(&str, Self); 10] = [
        ("killer", Self::Killer),
        ("jigsaw", Self::Jigsaw),
        ("thermo", Self::Thermo),
        ("arrow", Self::Arrow),
        ("kropki", Self::Kropki),
        ("xv", Self::Xv),
        ("renban", Self::Renban),
        ("whisper", Self::Whisper),
        ("sandwich", Self::Sandwich),
        ("little-killer", Self::LittleKiller),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// A puzzle with the drawn variant has a rule of each.
    pub(crate) fn kinds(self) -> Vec<&'static Kind> {
        match self {
            Self::Killer => vec![&CAGE],
            Self::Jigsaw => vec![&REGIONS],
            Self::Thermo => vec![&THERMO],
            Self::Arrow => vec![&ARROW],
            Self::Kropki => vec![&WHITE_DOT, &BLACK_DOT],
            Self::Xv => vec![&X, &V],
            Self::Renban => vec![&RENBAN],
            Self::Whisper => vec![&WHISPER],
            Self::Sandwich => vec![&SANDWICH],
            Self::LittleKiller => vec![&LITTLE_KILLER],
        }
    }

    /// In cells, or 0 if it is not a variant of lines.
    pub(crate) fn longest_line(self) -> usize {
        match self {
            Self::Thermo | Self::Whisper => 6,
            Self::Renban | Self::Arrow => 5,
            _ => 0,
        }
    }

    /// The drawn variants of a list such as `killer, diagonal`, and its other words.
    pub fn in_list(list: &str) -> (Vec<Self>, String) {
        let (mut drawn_variants, mut others) = (Vec::new(), Vec::new());
        for word in list.split([',', ';', ' ']) {
            match Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
                Some(&(_, drawn_variant)) => drawn_variants.push(drawn_variant),
                None => others.push(word),
            }
        }
        drawn_variants.sort_unstable();
        drawn_variants.dedup();
        (drawn_variants, others.join(" "))
    }
}
