//! What a setter's rules, in English, say of each kind of rule.

use model::rules::{Color, Ink, Kind};

use super::cues::{SHADING, TWISTS, cues_of, usual_inks};
use crate::variant::says_classic;

/// Longer rules are a story, or those of a puzzle that we cannot read anyway.
const MOST_SENTENCES: usize = 200;

/// The words for each ink. One that lies between two inks is under both.
const COLOR_WORDS: [(Ink, &str); 11] = [
    (Ink::Black, "black dark"),
    (Ink::White, "white"),
    (Ink::Grey, "grey gray silver"),
    (Ink::Red, "red peach crimson maroon salmon"),
    (Ink::Orange, "orange peach gold golden brown tan beige amber"),
    (Ink::Yellow, "yellow gold golden beige amber"),
    (Ink::Green, "green lime mint"),
    (Ink::Teal, "teal turquoise cyan aqua mint"),
    (Ink::Blue, "blue cyan aqua turquoise navy indigo lavender"),
    (Ink::Purple, "purple violet lavender lilac magenta mauve indigo"),
    (Ink::Pink, "pink magenta fuchsia"),
];
/// People and screens differ over these.
const NEAR_INKS: [[Ink; 2]; 8] = [
    [Ink::Purple, Ink::Pink],
    [Ink::Purple, Ink::Blue],
    [Ink::Pink, Ink::Red],
    [Ink::Red, Ink::Orange],
    [Ink::Orange, Ink::Yellow],
    [Ink::Green, Ink::Teal],
    [Ink::Teal, Ink::Blue],
    [Ink::Grey, Ink::Black],
];

/// How likely it is that some drawings are rules of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Support {
    Possible,
    /// That is how setters mostly draw the kind.
    Usual,
    /// The prose has the kind. The number is higher if their colours agree better.
    Stated(u8),
}

impl Support {
    /// The least for drawings whose colour the prose names.
    pub const IN_ITS_COLOR: Self = Self::Stated(4);
}

/// In small letters, with one space before and after each word.
pub(super) struct Sentence(String);

pub(crate) struct Prose {
    sentences: Vec<Sentence>,
    is_missing: bool,
}

/// In figures, or in a word up to ten.
fn number(word: &str) -> Option<i32> {
    const NAMES: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let named = || (1..).zip(NAMES).find(|&(_, name)| name == word).map(|(number, _)| number);
    word.parse::<u8>().ok().map(i32::from).or_else(named)
}

impl Sentence {
    fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace(['\'', '’'], "");
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.fold(" ".to_owned(), |sentence, word| sentence + word + " "))
    }

    /// A cue has parts between `+`, all of which must be met. A part has phrases between `|`, one of which must begin
    /// at a word, or none if the part begins with `!`.
    pub fn meets(&self, cue: &str) -> bool {
        let has = |phrase: &str| self.0.match_indices(phrase).any(|(at, _)| self.0[..at].ends_with(' '));
        cue.split('+').all(|part| match part.strip_prefix('!') {
            Some(phrases) => !phrases.split('|').any(has),
            None => part.split('|').any(has),
        })
    }

    fn names(&self, ink: Ink) -> bool {
        let words = COLOR_WORDS.iter().filter(|(own, _)| *own == ink).flat_map(|(_, words)| words.split(' '));
        words.into_iter().any(|word| self.0.split(' ').any(|own| own == word))
    }

    /// `None` if it is about drawings of another colour.
    fn agreement_with(&self, ink: Ink) -> Option<u8> {
        let is_near = |pair: &[Ink; 2]| pair.contains(&ink) && pair.iter().any(|&other| self.names(other));
        if self.names(ink) {
            Some(3)
        } else if NEAR_INKS.iter().any(is_near) {
            Some(2)
        } else {
            COLOR_WORDS.iter().all(|&(other, _)| !self.names(other)).then_some(1)
        }
    }

    /// As in `sum to 10` or `add up to exactly ten`.
    pub fn total(&self) -> Option<i32> {
        let words = Vec::from_iter(self.0.split(' ').filter(|word| !["up", "exactly"].contains(word)));
        words.windows(3).find_map(|three| match *three {
            ["sum" | "sums" | "summing" | "add" | "adds", "to", word] => number(word),
            _ => None,
        })
    }

    /// The least difference, as in `at least 5`, `four or more` or `more than 3`.
    pub fn least_difference(&self) -> Option<i32> {
        let words: Vec<_> = self.0.split(' ').collect();
        let from_difference = words.iter().position(|word| word.starts_with("differ")).unwrap_or(0);
        let stated = words[from_difference.saturating_sub(3)..].windows(3).find_map(|three| match *three {
            ["at", "least", word] | [word, "or", "more" | "greater" | "higher"] => number(word),
            ["minimum" | "difference", "of", word] | ["less", "than", word] | ["equal", "to", word] => {
                number(word)
            }
            ["more" | "greater", "than", word] => Some(number(word)? + 1),
            _ => None,
        });
        stated.or(self.meets("dutch").then_some(4))
    }
}

impl Prose {
    pub fn new(lines: &[String]) -> Self {
        // These would end a sentence too early.
        let joined = |line: &String| line.replace("i.e.", "ie").replace("e.g.", "eg").replace("ie.", "ie");
        let mut sentences = Vec::new();
        for line in lines.iter().map(joined) {
            let own = line.split(['.', ';', '!', '•']).filter(|text| !says_classic(text));
            sentences.extend(own.take(MOST_SENTENCES - sentences.len()).map(Sentence::new));
        }
        Self { sentences, is_missing: lines.is_empty() }
    }

    /// Whether it says no more than that the usual rules apply.
    pub fn is_empty(&self) -> bool {
        self.sentences.is_empty()
    }

    pub fn says(&self, cue: &str) -> bool {
        self.sentences.iter().any(|sentence| sentence.meets(cue))
    }

    /// Whether standard drawings may not mean what they usually do, or the digits are others than these.
    pub fn has_a_twist(&self, digits: model::DigitRange) -> bool {
        self.says(TWISTS)
            || (digits.lowest() > 0 && self.says("0 8 |0 to 8 |0 9 |0 to 9 "))
            || (digits.highest() < 9 && self.says("1 9 |1 to 9 |1 through 9 "))
    }

    /// Whether the setter wrote rules, and none of them can be about cells of that colour.
    pub(super) fn ignores_shading(&self, color: Color) -> bool {
        let names_it = |sentence: &Sentence| sentence.agreement_with(color.nearest_ink()) > Some(1);
        !self.is_missing && !self.says(SHADING) && !self.sentences.iter().any(names_it)
    }

    fn about(&self, key: &str) -> impl Iterator<Item = &Sentence> + use<'_> {
        let cues = cues_of(key);
        self.sentences.iter().filter(move |sentence| cues.iter().any(|cue| sentence.meets(cue)))
    }

    pub fn explains(&self, kind: &Kind) -> bool {
        kind.own_definition().is_none() && self.about(kind.key()).next().is_some()
    }

    /// With the sentence that states it best, if any does. A transparent colour agrees with any.
    pub(super) fn statement_of(&self, key: &str, color: Color) -> (Support, Option<&Sentence>) {
        let ink = color.nearest_ink();
        let is_usual = usual_inks(key).contains(&ink);
        let stated = self.about(key).filter_map(|sentence| {
            Some((if color == Color::TRANSPARENT { 1 } else { sentence.agreement_with(ink)? }, sentence))
        });
        match stated.max_by_key(|(agreement, sentence)| {
            (*agreement, sentence.least_difference().or(sentence.total()).is_some())
        }) {
            Some((agreement, sentence)) => {
                (Support::Stated(2 * agreement + u8::from(is_usual)), Some(sentence))
            }
            None if is_usual => (Support::Usual, None),
            None => (Support::Possible, None),
        }
    }

    pub(super) fn support(&self, kind: &Kind, color: Color) -> Support {
        self.statement_of(kind.key(), color).0
    }
}
