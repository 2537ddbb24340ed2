//! Finds what each name in some statements stands for, and so makes definitions of them.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::definition::{Definition, Parameter};
use super::error::Error;
use super::functions::{FUNCTIONS, Function, GLOBALS, built_in_names, name_in};
use super::library::{LIBRARY, LibraryEntry};
use super::look::Look;
use super::parser::parse;
use super::statement::{REQUIRE, Statement};
use super::tokens::{KEYWORDS, TokenKind, cell_named, tokens};
use super::tree::{Bytes, Clause, Expression, Form, Referent, Relation};
use crate::phrases::{counted, nearest, quoted};
use crate::rules::{Cells, Kind, kinds};

/// In bytes. The automata of links need it.
const LONGEST_CODE: usize = 1 << 20;
const LONGEST_KEY: usize = 40;
const LONGEST_CHAIN: usize = 16;
/// Parameters and variables that are in sight at once.
pub(super) const MOST_NAMES: usize = 256;

/// Why a statement gives no definition.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    InCode(Error),
    InDrawing(Error),
    /// It uses a definition that has a fault of its own.
    Elsewhere,
}

pub type Resolved = Result<Arc<Definition>, Refusal>;

/// The key that a name in code stands for.
pub fn key_of(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

impl Statement {
    /// The bytes of the name that it defines, even if the rest cannot be read.
    pub fn name(&self) -> Option<Bytes> {
        let line = self.code.text.lines().next().filter(|_| self.is_definition)?;
        let start = &line[..line.find(['(', '=']).unwrap_or(line.len())];
        tokens(start, true).into_iter().next().filter(|it| it.kind == TokenKind::Name).map(|it| it.bytes)
    }

    pub fn key(&self) -> Option<String> {
        Some(key_of(&self.code.text[self.name()?]))
    }
}

/// Why a definition cannot have that name.
pub fn fault_of_name(name: &str) -> Option<String> {
    let is_plain = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let is_taken =
        built_in_names().any(|(own, _)| name_in(own) == name) && !GLOBALS.iter().any(|it| it.1 == name);
    if !is_plain || name.len() > LONGEST_KEY {
        Some(format!(
            "a name starts with a letter, and has at most {LONGEST_KEY} letters, digits and hyphens"
        ))
    } else if is_taken || KEYWORDS.contains(&name) || cell_named(name).is_some() || key_of(name) == REQUIRE {
        Some(format!("{} has a meaning in the language already; choose another name", quoted(name)))
    } else {
        None
    }
}

/// One for each of a puzzle's own statements. They may use each other in any order.
pub fn definitions(statements: &[Statement]) -> Vec<Resolved> {
    resolve(statements, true)
}

pub(super) fn resolve(statements: &[Statement], is_own: bool) -> Vec<Resolved> {
    let keyed = statements.iter().enumerate().rev().filter_map(|(index, it)| Some((it.key()?, index)));
    let done = vec![None; statements.len()];
    let mut program = Program { statements, is_own, by_key: keyed.collect(), done, open: Vec::new() };
    (0..statements.len()).map(|index| program.resolved(index)).collect()
}

struct Program<'a> {
    statements: &'a [Statement],
    is_own: bool,
    by_key: HashMap<String, usize>,
    done: Vec<Option<Resolved>>,
    /// Those that wait for the one being resolved.
    open: Vec<usize>,
}

impl Program<'_> {
    fn resolved(&mut self, index: usize) -> Resolved {
        if self.done[index].is_none() {
            self.open.push(index);
            self.done[index] = Some(self.definition(index).map(Arc::new));
            self.open.pop();
        }
        self.done[index].clone().unwrap_or(Err(Refusal::Elsewhere))
    }

    fn definition(&mut self, index: usize) -> Result<Definition, Refusal> {
        let statement = &self.statements[index];
        let code = &*statement.code.text;
        if code.len() > LONGEST_CODE {
            let message = format!("this is too long; the limit is {} MiB", LONGEST_CODE >> 20);
            return Err(Error::past_limit(statement.name().unwrap_or(0..0), message).into());
        }
        let (head, mut body) = parse(code, statement.is_definition)?;
        let key = statement.key().unwrap_or_else(|| REQUIRE.to_owned());
        let mut scope = Scope { code, names: Vec::new(), is_list: Vec::new(), needs: Vec::new() };
        let mut parameters = Vec::<Parameter>::new();
        if let Some(head) = &head {
            let is_repeated = self.by_key.get(&key) != Some(&index);
            let cause = fault_of_name(&code[head.name.clone()])
                .or_else(|| is_repeated.then(|| format!("{} is defined twice", quoted(&key))));
            cause.map_or(Ok(()), |cause| Err(Error::new(head.name.clone(), cause)))?;
            for (bytes, has_star) in head.parameters.iter().cloned() {
                let name = code[bytes.clone()].to_owned();
                if parameters.iter().any(|other| other.name == name || (other.has_star && has_star)) {
                    return Err(
                        Error::new(bytes, "each parameter needs its own name, and only one a star").into()
                    );
                }
                scope.declare(bytes)?;
                parameters.push(Parameter { name, is_list: false, has_star });
            }
        }
        self.visit(&mut body, &mut scope)?;
        let count = parameters.len();
        for (place, parameter) in parameters.iter_mut().enumerate() {
            // Numbers come first, so a star before the last parameter is for numbers.
            let is_numbers = parameter.has_star && place + 1 < count;
            parameter.is_list = scope.is_list[place] && !is_numbers;
        }
        let look = statement.drawn.is_given().then(|| Look::parse(&statement.drawn.text)).transpose();
        let look = look.map_err(Refusal::InDrawing)?;
        let words =
            Some(statement.words.text.replace('\n', " ").trim().to_owned()).filter(|it| !it.is_empty());
        let is_own = self.is_own;
        let hash = |salt: u8| {
            let mut hasher = DefaultHasher::new();
            (salt, is_own, code, look.map(|look| look.to_string()), &words, &scope.needs).hash(&mut hasher);
            u128::from(hasher.finish())
        };
        Ok(Definition {
            fingerprint: hash(0) << 64 | hash(1),
            noun: match key.replace('-', " ") {
                _ if head.is_none() => "requirement".to_owned(),
                // A setter's name, such as `times`, need not be a noun.
                name if is_own && !name.ends_with("rule") => name + " rule",
                name => name,
            },
            key,
            code: code.into(),
            head: head.map_or(body.bytes.clone(), |head| head.name),
            parameters,
            body,
            frame_size: scope.is_list.len(),
            look,
            words,
            is_own,
            chain_length: scope.needs.iter().map(|need| need.chain_length + 1).max().unwrap_or(0),
            needs: scope.needs,
        })
    }

    fn visit(&mut self, expression: &mut Expression, scope: &mut Scope) -> Result<(), Refusal> {
        for operand in expression.operands_mut() {
            self.visit(operand, scope)?;
        }
        match &mut expression.form {
            Form::Name(referent) => {
                *referent = self.referent(expression.bytes.clone(), scope)?;
                let (name, bytes) = (quoted(&scope.code[expression.bytes.clone()]), expression.bytes.clone());
                if arity(referent).is_some_and(|(counts, _)| *counts.start() > 0) {
                    return Err(Error::new(bytes, format!("{name} needs its arguments, in brackets")).into());
                }
            }
            Form::Call(callee, arguments) => {
                let referent = self.referent(callee.bytes.clone(), scope)?;
                scope.check_call(&referent, callee.bytes.clone(), arguments)?;
                callee.form = Form::Name(referent);
            }
            Form::Comprehension(comprehension) => {
                let outer = scope.names.len();
                for clause in &mut comprehension.clauses {
                    match clause {
                        Clause::If(condition) => self.visit(condition, scope)?,
                        Clause::For { target, items } => {
                            self.visit(items, scope)?;
                            scope.use_as_list(items);
                            scope.bind(target)?;
                        }
                    }
                }
                self.visit(&mut comprehension.element, scope)?;
                scope.names.truncate(outer);
            }
            Form::Index(parts) => scope.use_as_list(&parts[0]),
            Form::Slice(list, _) => scope.use_as_list(list),
            Form::Comparison(_, links) => {
                let searched =
                    links.iter().filter(|(relation, _)| matches!(relation, Relation::In | Relation::NotIn));
                searched.for_each(|(_, list)| scope.use_as_list(list));
            }
            _ => {}
        }
        Ok(())
    }

    fn referent(&mut self, bytes: Bytes, scope: &mut Scope) -> Result<Referent, Refusal> {
        let name = &scope.code[bytes.clone()];
        if let Some(&(_, slot)) = scope.names.iter().rfind(|(own, _)| *own == name) {
            return Ok(Referent::Local(slot));
        } else if let Some(cell) = cell_named(name) {
            return Ok(Referent::Cell(cell));
        } else if let Some(it) = FUNCTIONS.iter().find(|it| name_in(it.1) == name) {
            return Ok(Referent::Function(it.0));
        }
        let key = key_of(name);
        if let Some(&index) = self.by_key.get(&key).filter(|_| name != "N") {
            if self.open.contains(&index) {
                let message = format!("{} would use itself, which a definition cannot", quoted(name));
                return Err(Error::new(bytes, message).into());
            }
            let definition = (self.open.len() < LONGEST_CHAIN).then(|| self.resolved(index));
            let definition = definition.transpose().or(Err(Refusal::Elsewhere))?;
            let Some(definition) = definition.filter(|it| it.chain_length < LONGEST_CHAIN) else {
                let message = format!("definitions are nested too deeply; the limit is {LONGEST_CHAIN}");
                return Err(Error::past_limit(bytes, message).into());
            };
            scope.needs.extend((!scope.needs.contains(&definition)).then(|| definition.clone()));
            return Ok(Referent::Definition(definition));
        }
        let global = GLOBALS.iter().find(|it| it.1 == name).map(|it| Referent::Global(it.0));
        let shared = || LibraryEntry::named(&key)?.definition().cloned().map(Referent::Definition);
        let kind = || kinds::native(&key).filter(|kind| can_be_called(kind)).map(Referent::Kind);
        global.or_else(shared).or_else(kind).ok_or_else(|| self.unknown(bytes, scope).into())
    }

    fn unknown(&self, bytes: Bytes, scope: &Scope) -> Error {
        let name = &scope.code[bytes.clone()];
        let mut keys = Vec::from_iter(self.by_key.keys().map(String::as_str));
        keys.sort_unstable();
        keys.extend(LIBRARY.iter().map(|entry| entry.key));
        keys.extend(kinds::NATIVE.iter().filter(|kind| can_be_called(kind)).map(|kind| kind.key()));
        let rest = &scope.code[bytes.start..];
        let spelt_out = keys.iter().filter(|key| key.len() > name.len() && rest.starts_with(**key));
        if let Some(key) = spelt_out.max_by_key(|key| key.len()) {
            let message = format!("in code, a hyphen subtracts, so {} cannot be read", quoted(key));
            return Error::new(bytes.start..bytes.start + key.len(), message)
                .suggesting(Some(key.replace('-', "_")));
        }
        let known = scope.names.iter().rev().map(|it| it.0).chain(built_in_names().map(|it| name_in(it.0)));
        let known = Vec::from_iter(known.chain(KEYWORDS).chain(keys));
        // The functions have short names, so among those even one slip in three letters counts.
        let is_near =
            |own: &&str| own.len() == 3 && name.len() <= 4 && strsim::damerau_levenshtein(name, own) == 1;
        let meant = nearest(name, known.iter().copied()).or_else(|| known.into_iter().find(is_near));
        let meant = meant.map(|meant| meant.replace('-', "_"));
        Error::new(bytes, format!("{} is not defined", quoted(name))).suggesting(meant)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::InCode(error)
    }
}

/// Whether code can use a kind that is written in Rust.
pub fn can_be_called(kind: &Kind) -> bool {
    !matches!(kind.cells, Cells::Everywhere | Cells::Map) && !kind.heeds_others
}

/// How many arguments it takes, and its signature.
fn arity(referent: &Referent) -> Option<(RangeInclusive<usize>, String)> {
    match referent {
        Referent::Function(function) => {
            let (_, signature, counts, _) = FUNCTIONS.into_iter().find(|it| it.0 == *function)?;
            Some((counts, signature.to_owned()))
        }
        Referent::Definition(definition) => {
            let count = definition.parameters.len();
            let has_star = definition.parameters.iter().any(|it| it.has_star);
            Some((if has_star { count - 1..=usize::MAX } else { count..=count }, definition.signature()))
        }
        Referent::Kind(kind) => Some((1..=usize::MAX, kind.signature())),
        _ => None,
    }
}

struct Scope<'a> {
    code: &'a str,
    /// Those in sight, each with its place in the frame.
    names: Vec<(&'a str, usize)>,
    /// For each place in the frame.
    is_list: Vec<bool>,
    needs: Vec<Arc<Definition>>,
}

impl Scope<'_> {
    fn declare(&mut self, bytes: Bytes) -> Result<usize, Error> {
        let name = &self.code[bytes.clone()];
        if cell_named(name).is_some() {
            return Err(Error::new(bytes, format!("{} is a cell; choose another name", quoted(name))));
        } else if self.names.len() >= MOST_NAMES {
            return Err(Error::past_limit(
                bytes,
                format!("this is a name too many; the limit is {MOST_NAMES}"),
            ));
        }
        self.names.push((name, self.is_list.len()));
        self.is_list.push(false);
        Ok(self.is_list.len() - 1)
    }

    fn bind(&mut self, target: &mut Expression) -> Result<(), Error> {
        if let Form::Name(referent) = &mut target.form {
            *referent = Referent::Local(self.declare(target.bytes.clone())?);
        }
        target.operands_mut().into_iter().try_for_each(|inner| self.bind(inner))
    }

    fn use_as_list(&mut self, expression: &Expression) {
        match &expression.form {
            Form::Name(Referent::Local(slot)) => self.is_list[*slot] = true,
            Form::Arithmetic(..) => expression.children().into_iter().for_each(|it| self.use_as_list(it)),
            _ => {}
        }
    }

    fn check_call(&mut self, callee: &Referent, bytes: Bytes, arguments: &[Expression]) -> Result<(), Error> {
        let (name, count) = (quoted(&self.code[bytes.clone()]), arguments.len());
        let Some((counts, signature)) = arity(callee) else {
            return Err(Error::new(bytes, format!("{name} is no function, so it takes no brackets")));
        };
        if !counts.contains(&count) {
            let message = format!("{name} cannot take {}; write {signature}", counted(count, "argument"));
            return Err(Error::new(bytes, message));
        }
        let is_list = |place: usize| match callee {
            Referent::Function(Function::Min | Function::Max) => count == 1,
            Referent::Function(Function::Zip) => true,
            Referent::Function(_) => place == 0 && signature.contains("(items"),
            Referent::Definition(it) => it.parameters[place.min(it.parameters.len() - 1)].is_list,
            Referent::Kind(kind) => place + 1 == count || matches!(kind.cells, Cells::Parted(_)),
            _ => false,
        };
        (0..count).filter(|&place| is_list(place)).for_each(|place| self.use_as_list(&arguments[place]));
        Ok(())
    }
}
