//! The language in which a setter defines rules: a part of Python's expressions, with Python's meaning.
//!
//! Header lines make [statements], whose code is parsed and resolved to a [`Definition`]. For each rule, the evaluator
//! unrolls that to an [`Expansion`], whose parts give conflicts and are compiled to constraints.

mod calls;
mod claims;
mod compiler;
mod definition;
mod error;
mod evaluator;
mod expansion;
mod explanation;
mod functions;
mod library;
mod lists;
mod look;
mod occurrences;
mod parser;
mod resolver;
mod sequences;
mod statement;
mod terms;
mod tokens;
mod tree;
mod unfolding;
mod value;

pub use self::definition::{Definition, Parameter};
pub use self::error::Error;
pub use self::expansion::{Expansion, MOST_WORK_IN_A_PUZZLE};
pub(crate) use self::expansion::{explanations, holds};
pub use self::functions::built_in_names;
pub use self::library::{LIBRARY, LibraryEntry, is_standard_name};
pub use self::look::{INKS, Look, MOTIFS, Motif};
pub use self::occurrences::{Occurrence, Symbol};
pub use self::parser::ATTRIBUTES;
pub use self::resolver::{Refusal, Resolved, can_be_called, definitions, fault_of_name, key_of};
pub use self::statement::{DEFINE, DRAWN, REQUIRE, Source, Statement, WORDS, statements};
pub use self::tokens::{KEYWORDS, Token, TokenKind, cell_named, tokens};
pub use self::tree::Bytes;
pub(crate) use self::unfolding::Unfolder;
