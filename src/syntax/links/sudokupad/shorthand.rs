//! JSON, and SudokuPad's short dialect of it: bare keys and colours, single quotes, `t` and `f`, and empty slots.

use serde_json::{Map, Value};

use crate::links::import::Refused;

const DEEPEST: usize = 32;

pub(in crate::links) fn parse(text: &str) -> Result<Value, Refused> {
    with_rest(text).map(|(json, _)| json).ok_or(Refused::damaged("the data of this link is no puzzle"))
}

/// The first value, and the text after it.
pub(in crate::links) fn with_rest(text: &str) -> Option<(Value, &str)> {
    serde_json::from_str(text).ok().map(|json| (json, "")).or_else(|| {
        let mut dialect = Shorthand(text);
        Some((dialect.value(0)?, dialect.0))
    })
}

/// The text still to be read.
struct Shorthand<'a>(&'a str);

impl Shorthand<'_> {
    fn takes(&mut self, sign: char) -> bool {
        self.0.trim_start().strip_prefix(sign).map(|rest| self.0 = rest).is_some()
    }

    /// Calls `item` once for each slot between commas.
    fn list(&mut self, closer: char, mut item: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        if self.takes(closer) {
            return Some(());
        }
        loop {
            item(self)?;
            if !self.takes(',') {
                return self.takes(closer).then_some(());
            }
        }
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > DEEPEST {
            None
        } else if self.takes('[') {
            let mut items = Vec::new();
            self.list(']', |own| own.value(depth + 1).map(|item| items.push(item)))?;
            Some(items.into())
        } else if self.takes('{') {
            let mut fields = Map::new();
            self.list('}', |own| {
                let key = own.quoted().unwrap_or_else(|| own.bare().to_owned());
                fields.insert(key, own.takes(':').then(|| own.value(depth + 1))??);
                Some(())
            })?;
            Some(fields.into())
        } else {
            Some(self.quoted().map(Value::from).unwrap_or_else(|| match self.bare() {
                "" => Value::Null,
                "t" => true.into(),
                "f" => false.into(),
                // Such a colour or solution may look like a number.
                word if word.bytes().all(|byte| byte.is_ascii_hexdigit()) && word.len() >= 6 => word.into(),
                word => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
            }))
        }
    }

    fn bare(&mut self) -> &str {
        let word;
        (word, self.0) = self.0.split_at(self.0.find([',', ':', ']', '}', '[', '{']).unwrap_or(self.0.len()));
        word.trim()
    }

    fn quoted(&mut self) -> Option<String> {
        let quote = ['\'', '"'].into_iter().find(|&quote| self.takes(quote))?;
        let (mut json, mut chars) = (String::from('"'), self.0.chars());
        while let Some(c) = chars.next().filter(|&c| c != quote) {
            match (c, (c == '\\').then(|| chars.next()).flatten()) {
                (_, Some('\'')) => json.push('\''),
                (_, Some(escaped)) => json.extend([c, escaped]),
                ('"' | '\0'..' ', None) => json += &format!("\\u{:04x}", u32::from(c)),
                _ => json.push(c),
            }
        }
        self.0 = chars.as_str();
        serde_json::from_str(&(json + "\"")).ok()
    }
}
