//! The names in a statement, and what each stands for. An editor needs these also while the code has a fault.

use super::functions::{built_in_names, name_in};
use super::parser::parse;
use super::resolver::{MOST_NAMES, key_of};
use super::statement::Statement;
use super::tokens::{TokenKind, cell_named, tokens};
use super::tree::{Bytes, Clause, Expression, Form};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A parameter or a loop's variable, by where it is declared.
    Local(Bytes),
    Cell([usize; 2]),
    Attribute,
    BuiltIn,
    /// A definition or a kind, by its key. There may be none.
    Key(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub bytes: Bytes,
    pub symbol: Symbol,
}

/// Adds each name that is local, with its declaration.
fn find_locals(expression: &Expression, code: &str, in_sight: &mut Vec<Bytes>, found: &mut Vec<[Bytes; 2]>) {
    let outer = in_sight.len();
    match &expression.form {
        Form::Name(_) => {
            let declared =
                in_sight.iter().rfind(|own| code[(*own).clone()] == code[expression.bytes.clone()]);
            found.extend(declared.map(|declared| [expression.bytes.clone(), declared.clone()]));
        }
        Form::Comprehension(comprehension) => {
            for clause in &comprehension.clauses {
                let (Clause::If(inner) | Clause::For { items: inner, .. }) = clause;
                find_locals(inner, code, in_sight, found);
                let mut targets =
                    Vec::from_iter(if let Clause::For { target, .. } = clause { Some(target) } else { None });
                while let Some(target) = targets.pop() {
                    targets.extend(target.children());
                    if matches!(target.form, Form::Name(_)) {
                        in_sight.push(target.bytes.clone());
                        found.push([target.bytes.clone(), target.bytes.clone()]);
                    }
                }
            }
            find_locals(&comprehension.element, code, in_sight, found);
        }
        _ => expression.children().into_iter().for_each(|child| find_locals(child, code, in_sight, found)),
    }
    in_sight.truncate(outer);
}

impl Statement {
    /// Where its parameters and variables are declared, going by tokens alone.
    pub fn declarations(&self) -> Vec<Bytes> {
        let (mut is_declaring, mut all) = (self.is_definition, Vec::new());
        for token in tokens(&self.code.text, self.is_definition).into_iter().skip(self.is_definition.into()) {
            match token.text {
                "for" => is_declaring = true,
                "in" | "=" => is_declaring = false,
                _ => all.extend((is_declaring && token.kind == TokenKind::Name).then_some(token.bytes)),
            }
        }
        all
    }

    /// In the order of the text. `is_own` tells the keys that the puzzle defines.
    pub fn occurrences(&self, is_own: &dyn Fn(&str) -> bool) -> Vec<Occurrence> {
        let (code, mut locals) = (&*self.code.text, Vec::new());
        let all = tokens(code, self.is_definition);
        let names = || all.iter().enumerate().filter(|(_, token)| token.kind == TokenKind::Name);
        if let Ok((head, body)) = parse(code, self.is_definition) {
            let mut in_sight =
                Vec::from_iter(head.into_iter().flat_map(|head| head.parameters).map(|it| it.0));
            in_sight.truncate(MOST_NAMES);
            locals.extend(in_sight.iter().map(|bytes| [bytes.clone(), bytes.clone()]));
            find_locals(&body, code, &mut in_sight, &mut locals);
            locals.sort_by_key(|[bytes, _]| bytes.start);
        } else {
            let declarations = self.declarations();
            let declared = |name: &str| {
                declarations.iter().take(MOST_NAMES).find(|own| code[(*own).clone()] == *name).cloned()
            };
            locals.extend(names().filter_map(|(_, name)| Some([name.bytes.clone(), declared(name.text)?])));
        }
        let occurrence = |(index, name): (usize, &super::Token)| {
            let local = locals.binary_search_by_key(&name.bytes.start, |[bytes, _]| bytes.start);
            let key = key_of(name.text);
            let symbol = match (local, cell_named(name.text)) {
                _ if index == 0 && self.is_definition => Symbol::Key(key),
                _ if index > 0 && all[index - 1].text == "." => Symbol::Attribute,
                (Ok(local), _) => Symbol::Local(locals[local][1].clone()),
                (_, Some(cell)) => Symbol::Cell(cell),
                _ if !is_own(&key) && built_in_names().any(|(own, _)| name_in(own) == name.text) => {
                    Symbol::BuiltIn
                }
                _ => Symbol::Key(key),
            };
            Occurrence { bytes: name.bytes.clone(), symbol }
        };
        names().map(occurrence).collect()
    }
}
