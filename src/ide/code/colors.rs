//! What each token of code is, for colouring.

use model::language::{Statement, Symbol, TokenKind, tokens};
use syntax::{Point, Section, Span, span_in};

use super::CodeAt;
use crate::Color;

/// The colours of the statements, and the keys of the kinds that they define.
pub(crate) fn colors_of_code(section: &Section) -> (Vec<(Span, Color)>, Vec<String>) {
    let (code, mut all) = (CodeAt::new(section, Point::default()), Vec::new());
    for (index, statement) in code.statements.iter().enumerate() {
        let keys = statement.lines.clone().filter_map(|line| key_on(section, statement, line));
        all.extend(keys.map(|span| (span, Color::Key)));
        for token in tokens(&statement.code.text, statement.is_definition) {
            let color = match token.kind {
                TokenKind::Number => Color::Number,
                TokenKind::Keyword => Color::Key,
                TokenKind::Text => Color::Text,
                TokenKind::Sign => Color::Operator,
                TokenKind::Name | TokenKind::End => continue,
            };
            all.push((span_in(&statement.code, &token.bytes), color));
        }
        all.extend(code.names_in(index).map(|name| match name.symbol {
            Symbol::Cell(_) => (name.span, Color::Place),
            Symbol::Local(_) | Symbol::Attribute => (name.span, Color::Variable),
            Symbol::BuiltIn | Symbol::Key(_) => (name.span, Color::Function),
        }));
        let words =
            tokens(&statement.drawn.text, false).into_iter().filter(|word| word.kind == TokenKind::Name);
        all.extend(words.map(|word| (span_in(&statement.drawn, &word.bytes), Color::Word)));
    }
    (all, code.keys.into_iter().flatten().collect())
}

/// Code that goes on may look like a header too.
fn key_on(section: &Section, statement: &Statement, line: usize) -> Option<Span> {
    let key = section.line(line).key_span()?;
    statement.code.offset_of(line, key.start).is_none().then_some(key)
}
