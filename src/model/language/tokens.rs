//! Code as tokens. This never fails, so that an editor can colour and complete what is half typed.

use winnow::combinator::{alt, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser};

use super::tree::Bytes;

pub const KEYWORDS: [&str; 10] = ["and", "or", "not", "in", "is", "if", "else", "for", "True", "False"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Number,
    Name,
    Keyword,
    /// With its quotes, of which the second may be missing.
    Text,
    Sign,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub bytes: Bytes,
}

type Input<'a> = LocatingSlice<&'a str>;

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Spaces, line ends and remarks.
fn gap(input: &mut Input) -> Result<(), EmptyError> {
    repeat(0.., alt((take_while(1.., char::is_whitespace), preceded('#', take_till(0.., '\n')))))
        .parse_next(input)
}

fn kind_of_word(word: &str) -> TokenKind {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        TokenKind::Number
    } else if KEYWORDS.contains(&word) {
        TokenKind::Keyword
    } else {
        TokenKind::Name
    }
}

fn kind(input: &mut Input) -> Result<TokenKind, EmptyError> {
    let text = |quote: char| (quote, take_till(0.., [quote, '\n']), opt(quote)).value(TokenKind::Text);
    let pair = alt(((one_of(['=', '!', '<', '>']), '=').take(), "//", "**", "&&", "||", "<>"));
    let sign = alt((pair, any.take())).value(TokenKind::Sign);
    alt((take_while(1.., is_in_name).map(kind_of_word), text('"'), text('\''), sign)).parse_next(input)
}

/// The last is the end. The name that a definition starts with may have hyphens.
pub fn tokens(code: &str, is_definition: bool) -> Vec<Token<'_>> {
    let mut input = Input::new(code);
    let token = |(kind, bytes): (TokenKind, Bytes)| Token { kind, text: &code[bytes.clone()], bytes };
    let key = take_while(1.., |c| is_in_name(c) || c == '-').value(TokenKind::Name).with_span();
    let mut all = Vec::new();
    if is_definition {
        all.extend(opt(preceded(gap, key)).parse_next(&mut input).ok().flatten().map(token));
    }
    while let Ok(next) = preceded(gap, kind.with_span()).parse_next(&mut input) {
        all.push(token(next));
    }
    let last = all.last().map_or(0..0, |last| last.bytes.clone());
    all.push(Token { kind: TokenKind::End, text: "", bytes: last });
    all
}

/// The row and the column of a name such as `r3c7`, from 1.
pub fn cell_named(name: &str) -> Option<[usize; 2]> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}
