//! Gives a definition, a parameter or a variable another name, wherever its puzzle has it.

use model::language::{Symbol, fault_of_name, key_of};
use model::phrases::quoted;
use model::rules::{Cells, kinds};
use syntax::{Edit, Span, is_reserved_key, span_in};

use super::{CodeAt, Name};

impl CodeAt<'_> {
    fn own_name(&self) -> Option<Name> {
        let is_own = |name: &Name| match &name.symbol {
            Symbol::Key(key) => self.definer(key).is_some(),
            symbol => matches!(symbol, Symbol::Local(_)),
        };
        self.name().filter(is_own)
    }

    /// The name at the cursor, if it is the puzzle's own to change.
    pub fn renamable(&self) -> Option<Span> {
        Some(self.own_name()?.span)
    }

    /// In reading order. `Err` says why the code would then mean something else.
    pub fn rename(&self, new: &str) -> Result<Vec<Edit>, String> {
        let name = self.own_name().ok_or("only what this puzzle defines can be renamed")?;
        let (new, is_local) = (new.trim(), matches!(name.symbol, Symbol::Local(_)));
        let (key, in_code) = (key_of(new), new.replace('-', "_"));
        let text = |span: Span| &self.section.line(span.line).text[span.bytes()];
        let statements =
            (0..self.statements.len()).filter(|&index| !is_local || Some(index) == name.statement);
        let mut others = statements.flat_map(|index| self.names_in(index));
        let is_in_code = others.any(|it| {
            it.symbol != name.symbol && it.symbol != Symbol::Attribute && key_of(text(it.span)) == key
        });
        let is_a_key = |span: Span| key_of(text(span)) == key && name.symbol != Symbol::Key(key.clone());
        let is_in_headers =
            is_reserved_key(&key) || self.lines().iter().filter_map(|line| line.key_span()).any(is_a_key);
        let is_a_word = kinds::named(&key).is_some_and(|kind| kind.cells == Cells::Everywhere);
        if let Some(cause) = fault_of_name(new) {
            return Err(cause);
        } else if is_in_code || (!is_local && (is_in_headers || is_a_word)) {
            return Err(format!("{} means something else here already", quoted(new)));
        }
        let definition = self.declaration_of(&name).filter(|_| !is_local);
        let edit = |own: Name| {
            Edit::new(
                own.span,
                if own.statement.is_none() || Some(own.span) == definition { new } else { &in_code },
            )
        };
        let mut edits = Vec::from_iter(self.namesakes(&name).into_iter().map(edit));
        if let (Symbol::Local(declared), Some(index)) = (&name.symbol, name.statement) {
            let (statement, old) = (&self.statements[index], format!("{{{}}}", text(name.span)));
            let is_parameter = !statement.code.text[..declared.start].contains('=');
            let places = statement.words.text.match_indices(&old).filter(|_| is_parameter);
            edits.extend(places.map(|(at, _)| {
                Edit::new(span_in(&statement.words, &(at + 1..at + old.len() - 1)), &in_code)
            }));
        }
        edits.sort_by_key(|edit| edit.range.start);
        Ok(edits)
    }
}
