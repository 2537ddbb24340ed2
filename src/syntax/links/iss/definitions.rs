//! That solver's tables, patterns and automata as definitions in our language.

use model::language::{INKS, fault_of_name, is_standard_name};

use super::encodings::{automaton, pattern, set_bits};
use super::notation::{Constraint, named_lists};
use super::translation::{Demand, Translation, joined, rule};
use crate::links::import::Refused;
use crate::variant::is_reserved_key;

/// A longer line of code goes on in the next.
const WIDTH: usize = 100;
/// The key of a skyscraper clue among digits from 0.
pub(super) const BUILDINGS: &str = "buildings";

impl Translation<'_> {
    /// For a table, a pattern or an automaton.
    pub(super) fn defined(&mut self, constraint: &Constraint) -> Result<Vec<Demand>, Refused> {
        let ((packed, items), digits) = (constraint.split()?, self.geometry.digits);
        let size = digits.count();
        let damaged = || constraint.damaged(packed);
        let (noun, code) = match constraint.name {
            "Regex" => {
                ("pattern", format!("(cells) = matches(cells, \"{}\")", pattern(packed).ok_or_else(damaged)?))
            }
            "NFA" => {
                let machine = automaton(packed, size).ok_or_else(damaged)?;
                let text = joined(&machine.states, "; ");
                let lines = joined(pieces_of_one_width(&text).map(|line| format!("\n\"{line}\"")), "");
                // Its automata read values, and keep 0 for the break between two parts.
                let value = |name: &str| {
                    if digits.offset() == 0 {
                        name.to_owned()
                    } else {
                        format!("[y + {} for y in {name}]", -digits.offset())
                    }
                };
                let start = if items.contains(&"-") {
                    format!("(*parts) = accepts([x for part in parts for x in [0] + {}][1:],", value("part"))
                } else {
                    format!("(cells) = accepts({},", value("cells"))
                };
                ("automaton", format!("{start}{lines})"))
            }
            name => {
                let swapped =
                    |c| [('-', '_'), ('_', '-')].into_iter().find(|it| it.0 == c).map_or(c, |it| it.1);
                let key = if name.starts_with("Binary") {
                    packed.chars().map(swapped).collect()
                } else {
                    packed.to_owned()
                };
                let bits = set_bits(&key).ok_or_else(damaged)?.into_iter().filter(|&bit| bit < size * size);
                let table = joined(
                    bits.map(|bit| {
                        format!(
                            "({},{})",
                            digits.lowest() + (bit / size) as i32,
                            digits.lowest() + (bit % size) as i32
                        )
                    }),
                    ", ",
                );
                let pairs = if name.ends_with('X') { "combinations(cells, 2)" } else { "pairwise(cells)" };
                ("table", format!("(cells) = all((a, b) in [{table}] for a, b in {pairs})"))
            }
        };
        let mut all = Vec::new();
        for (name, ids) in named_lists(items) {
            let (key, lists) = (self.key_for(&name, noun, &code), self.segments(constraint, &ids)?);
            // One cell is no line, and a header has no empty list.
            let is_drawn = lists.concat().len() > 1 && !lists.iter().any(Vec::is_empty);
            all.push(if is_drawn {
                rule(&key, [], lists)
            } else {
                Demand::Code(self.code(rule(&key, [], lists)))
            });
        }
        Ok(all)
    }

    /// There a 0 is no building, while our own clue counts any first digit.
    pub(super) fn skyscraper_from_one(&mut self) -> &'static str {
        if self.keys.insert((BUILDINGS.to_owned(), String::new()), BUILDINGS.to_owned()).is_none() {
            let code = "sum(x > max([0] + line[:at]) for at, x in enumerate(line)) == total";
            let words =
                "A clue counts the digits from there that are above 0 and higher than all before them.";
            self.definitions.extend([
                format!("define: {BUILDINGS}(total, line) = {code}"),
                "  drawn: grey outside".to_owned(),
                format!("  words: {words}"),
            ]);
        }
        BUILDINGS
    }

    /// Writes the definition, if it is new.
    fn key_for(&mut self, name: &str, noun: &str, code: &str) -> String {
        let identity = (name.to_owned(), code.to_owned());
        if let Some(key) = self.keys.get(&identity) {
            return key.clone();
        }
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let stem = Some(joined(words, "-").to_lowercase())
            .filter(|stem| stem.len() < 32 && fault_of_name(stem).is_none());
        let stem = stem.unwrap_or_else(|| noun.to_owned());
        let is_free = |key: &String| {
            let is_ours = is_reserved_key(key) || is_standard_name(key);
            !is_ours && !self.keys.values().any(|own| own == key)
        };
        let key = [stem.clone()]
            .into_iter()
            .chain((2..).map(|count| format!("{stem}-{count}")))
            .find(is_free)
            .unwrap_or(stem);
        let ink = INKS[(1 + self.keys.len()) % INKS.len()].name();
        let called = if name.is_empty() {
            String::new()
        } else {
            format!(" ({})", name.replace(char::is_control, " "))
        };
        self.definitions.extend(wrapped(&format!("define: {key}{code}")));
        self.definitions.push(format!("  drawn: {ink} line"));
        self.definitions.push(format!("  words: Digits along each {ink} line{called} obey its {noun}."));
        self.keys.insert(identity, key.clone());
        key
    }
}

/// Each has the space that follows it.
fn pieces_of_one_width(text: &str) -> impl Iterator<Item = &str> {
    let mut width = 0;
    text.split_inclusive(move |c: char| {
        width += 1;
        let is_end = c == ' ' && width >= WIDTH;
        width = if is_end { 0 } else { width };
        is_end
    })
}

/// The lines of a statement. A text in quotes has a line to itself already.
pub(super) fn wrapped(statement: &str) -> Vec<String> {
    let pieces = statement
        .lines()
        .flat_map(|line| if line.contains('"') { vec![line] } else { pieces_of_one_width(line).collect() });
    pieces
        .enumerate()
        .map(|(index, line)| format!("{}{}", if index == 0 { "" } else { "    " }, line.trim_end()))
        .collect()
}
