//! From tokens to a syntax tree, by Python's grammar.

use winnow::combinator::{alt, cond, opt, preceded, repeat, separated};
use winnow::error::{ErrMode, ParserError};
use winnow::token::any;
use winnow::{Parser, Stateful};

use super::error::Error;
use super::tokens::{Token, TokenKind, tokens};
use super::tree::{Attribute, Bytes, Clause, Comprehension, Expression, Form, Operator, Referent, Relation};
use crate::phrases::{nearest, quoted};

const DEEPEST_NESTING: usize = 32;
pub const ATTRIBUTES: [&str; 3] = ["row", "column", "box"];
/// What other languages and word processors have, with what this one has.
const FOREIGN_SIGNS: [(&str, &str); 16] = [
    ("=", "=="),
    ("/", "//"),
    ("÷", "//"),
    ("&&", "and"),
    ("&", "and"),
    ("||", "or"),
    ("!", "not "),
    ("<>", "!="),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("×", "*"),
    ("^", "**"),
    ("−", "-"),
    ("–", "-"),
    ("mod", "%"),
];

#[derive(Debug, Default)]
struct Progress {
    depth: usize,
    /// Of the last token that was taken.
    end: usize,
}

type Input<'a> = Stateful<&'a [Token<'a>], Progress>;
/// It is `None` where another way to go on may still fit.
struct Mismatch(Option<Box<Error>>);
type Parsed<T> = Result<T, ErrMode<Mismatch>>;

impl<'a> ParserError<Input<'a>> for Mismatch {
    type Inner = Self;

    fn from_input(_: &Input<'a>) -> Self {
        Self(None)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

fn refuse<T>(error: Error) -> Parsed<T> {
    Err(ErrMode::Cut(Mismatch(Some(error.into()))))
}

fn unexpected<T>(input: &Input, wanted: &str) -> Parsed<T> {
    let Token { kind, text, bytes } = &input[0];
    let meant = FOREIGN_SIGNS.iter().find(|(foreign, _)| foreign == text).map(|it| it.1);
    let message = match kind {
        TokenKind::End => format!("{wanted} is missing at the end"),
        _ if meant.is_some() => format!("{} has no place here", quoted(text)),
        _ => format!("{} has no place here; {wanted} should come next", quoted(text)),
    };
    refuse(Error::new(bytes.clone(), message).suggesting(meant))
}

fn token<'a>(fits: impl Fn(&Token) -> bool) -> impl FnMut(&mut Input<'a>) -> Parsed<Token<'a>> {
    move |input| {
        let token = any::<_, ErrMode<Mismatch>>.verify(&fits).parse_next(input)?;
        input.state.end = token.bytes.end;
        Ok(token)
    }
}

fn sign<'a>(text: &'static str) -> impl FnMut(&mut Input<'a>) -> Parsed<Token<'a>> {
    token(move |token| token.text == text)
}

fn of_kind<'a>(kind: TokenKind) -> impl FnMut(&mut Input<'a>) -> Parsed<Token<'a>> {
    token(move |token| token.kind == kind)
}

fn takes(input: &mut Input, text: &'static str) -> Parsed<bool> {
    Ok(opt(sign(text)).parse_next(input)?.is_some())
}

fn expect(input: &mut Input, text: &'static str) -> Parsed<()> {
    if takes(input, text)? { Ok(()) } else { unexpected(input, &format!("'{text}'")) }
}

fn name<'a>(input: &mut Input<'a>) -> Parsed<Token<'a>> {
    opt(of_kind(TokenKind::Name)).parse_next(input)?.map_or_else(|| unexpected(input, "a name"), Ok)
}

/// From `start` to the last token taken.
fn finished(input: &Input, start: usize, form: Form) -> Expression {
    Expression { bytes: start..input.state.end, form }
}

fn descend(input: &mut Input) -> Parsed<()> {
    input.state.depth += 1;
    if input.state.depth > DEEPEST_NESTING {
        let message = format!("this is nested too deeply; the limit is {DEEPEST_NESTING} levels");
        return refuse(Error::past_limit(input[0].bytes.clone(), message));
    }
    Ok(())
}

fn nested<T>(input: &mut Input, parser: impl FnOnce(&mut Input) -> Parsed<T>) -> Parsed<T> {
    let depth = input.state.depth;
    descend(input)?;
    let result = parser(input);
    input.state.depth = depth;
    result
}

fn expression(input: &mut Input) -> Parsed<Expression> {
    nested(input, |input| {
        let start = input[0].bytes.start;
        let value = disjunction(input)?;
        let Some(condition) = opt(preceded(sign("if"), disjunction)).parse_next(input)? else {
            return Ok(value);
        };
        expect(input, "else")?;
        let form = Form::Conditional([condition, value, expression(input)?].into());
        Ok(finished(input, start, form))
    })
}

fn joined(
    input: &mut Input,
    word: &'static str,
    operand: fn(&mut Input) -> Parsed<Expression>,
    form: fn(Vec<Expression>) -> Form,
) -> Parsed<Expression> {
    let start = input[0].bytes.start;
    let mut all: Vec<_> = separated(1.., operand, sign(word)).parse_next(input)?;
    Ok(if all.len() == 1 { all.remove(0) } else { finished(input, start, form(all)) })
}

fn disjunction(input: &mut Input) -> Parsed<Expression> {
    joined(input, "or", |input| joined(input, "and", negation, Form::And), Form::Or)
}

fn negation(input: &mut Input) -> Parsed<Expression> {
    let start = input[0].bytes.start;
    if takes(input, "not")? {
        let form = Form::Not(nested(input, negation)?.into());
        return Ok(finished(input, start, form));
    }
    let relation = alt((
        sign("==").value(Relation::Equal),
        sign("!=").value(Relation::Unequal),
        sign("<").value(Relation::Less),
        sign("<=").value(Relation::AtMost),
        sign(">").value(Relation::Greater),
        sign(">=").value(Relation::AtLeast),
        alt((sign("in").value(Relation::In), (sign("not"), sign("in")).value(Relation::NotIn))),
        alt(((sign("is"), sign("not")).value(Relation::IsNot), sign("is").value(Relation::Is))),
    ));
    chain(input, sum, relation, Form::Comparison)
}

fn chain<'a, Joint>(
    input: &mut Input<'a>,
    operand: fn(&mut Input) -> Parsed<Expression>,
    joint: impl Parser<Input<'a>, Joint, ErrMode<Mismatch>>,
    form: fn(Box<Expression>, Vec<(Joint, Expression)>) -> Form,
) -> Parsed<Expression> {
    let start = input[0].bytes.start;
    let (first, rest): (_, Vec<_>) = (operand, repeat(0.., (joint, operand))).parse_next(input)?;
    Ok(if rest.is_empty() { first } else { finished(input, start, form(first.into(), rest)) })
}

fn sum(input: &mut Input) -> Parsed<Expression> {
    let operator = alt((sign("+").value(Operator::Add), sign("-").value(Operator::Subtract)));
    chain(input, product, operator, Form::Arithmetic)
}

fn product(input: &mut Input) -> Parsed<Expression> {
    let operator = alt((
        sign("*").value(Operator::Multiply),
        sign("//").value(Operator::Divide),
        sign("%").value(Operator::Remainder),
    ));
    chain(input, factor, operator, Form::Arithmetic)
}

fn factor(input: &mut Input) -> Parsed<Expression> {
    let start = input[0].bytes.start;
    let form = if takes(input, "-")? {
        Form::Negative(nested(input, factor)?.into())
    } else {
        let base = with_suffixes(input)?;
        if !takes(input, "**")? {
            return Ok(base);
        }
        Form::Arithmetic(base.into(), vec![(Operator::Power, nested(input, factor)?)])
    };
    Ok(finished(input, start, form))
}

fn with_suffixes(input: &mut Input) -> Parsed<Expression> {
    let (start, depth) = (input[0].bytes.start, input.state.depth);
    let mut value = atom(input)?;
    loop {
        let form = if matches!(value.form, Form::Name(_)) && takes(input, "(")? {
            let arguments = match items(input, ")")? {
                (Form::List(arguments), _) => arguments,
                (generator, bytes) => vec![Expression { bytes, form: generator }],
            };
            Form::Call(value.into(), arguments)
        } else if takes(input, "[")? {
            descend(input)?;
            subscript(input, value)?
        } else if takes(input, ".")? {
            descend(input)?;
            Form::Attribute(value.into(), attribute(name(input)?)?)
        } else {
            input.state.depth = depth;
            return Ok(value);
        };
        value = finished(input, start, form);
    }
}

fn attribute(name: Token) -> Parsed<Attribute> {
    let Some(at) = ATTRIBUTES.iter().position(|&own| own == name.text) else {
        let meant = nearest(name.text, ATTRIBUTES.into_iter()).or((name.text == "col").then_some("column"));
        let message = format!("a cell has a row, a column and a box, but no {}", quoted(name.text));
        return refuse(Error::new(name.bytes, message).suggesting(meant));
    };
    Ok([Attribute::Row, Attribute::Column, Attribute::Box][at])
}

fn subscript(input: &mut Input, list: Expression) -> Parsed<Form> {
    let limit = |input: &mut Input| match input[0].text {
        ":" | "]" => Ok(None),
        _ => expression(input).map(Some),
    };
    let first = limit(input)?;
    let form = if takes(input, ":")? {
        let (stop, step) = (limit, opt(preceded(sign(":"), limit))).parse_next(input)?;
        Form::Slice(list.into(), [first, stop, step.flatten()].into())
    } else {
        Form::Index([list, first.map_or_else(|| unexpected(input, "an index"), Ok)?].into())
    };
    expect(input, "]")?;
    Ok(form)
}

fn atom(input: &mut Input) -> Parsed<Expression> {
    let Token { kind, text, bytes } = input[0].clone();
    let form = match (kind, text) {
        (TokenKind::Text, _) => return texts(input),
        (TokenKind::Number, _) => match text.parse::<i64>() {
            Ok(number) => Form::Number(number),
            Err(_) => return refuse(Error::past_limit(bytes, "this number is too large")),
        },
        (TokenKind::Name, _) => Form::Name(Referent::Unresolved),
        (_, "True" | "False") => Form::Number((text == "True").into()),
        (_, "(" | "[") => {
            takes(input, if text == "(" { "(" } else { "[" })?;
            return match items(input, if text == "(" { ")" } else { "]" })? {
                // Without a comma, round brackets only group.
                (Form::List(mut only), inside)
                    if text == "(" && only.len() == 1 && only[0].bytes == inside =>
                {
                    Ok(finished(input, bytes.start, only.remove(0).form).or_name_at(inside))
                }
                (form, _) => Ok(finished(input, bytes.start, form)),
            };
        }
        _ => return unexpected(input, "a value"),
    };
    of_kind(kind).parse_next(input)?;
    Ok(Expression { bytes, form })
}

impl Expression {
    /// A name has only its own letters, since those are looked up and renamed.
    fn or_name_at(self, bytes: Bytes) -> Self {
        if matches!(self.form, Form::Name(_)) { Self { bytes, ..self } } else { self }
    }
}

/// Texts in a row are one, so that a long one can go on over several lines.
fn texts(input: &mut Input) -> Parsed<Expression> {
    let all: Vec<Token> = repeat(1.., of_kind(TokenKind::Text)).parse_next(input)?;
    let mut whole = String::new();
    for Token { text, bytes, .. } in &all {
        match text[1..].strip_suffix(&text[..1]) {
            Some(inside) => whole += inside,
            None => return refuse(Error::new(bytes.clone(), "this text has no closing quote")),
        }
    }
    Ok(finished(input, all[0].bytes.start, Form::Text(whole.into())))
}

/// A list or a comprehension, up to its closing bracket, and its bytes without the brackets.
fn items(input: &mut Input, closer: &'static str) -> Parsed<(Form, Bytes)> {
    let mut all = Vec::new();
    let mut inside = input[0].bytes.start..input[0].bytes.start;
    while input[0].text != closer {
        let element = expression(input)?;
        if all.is_empty() && input[0].text == "for" {
            let (clauses, is_generator) = (nested(input, clauses)?, closer == ")");
            inside.end = input.state.end;
            expect(input, closer)?;
            return Ok((
                Form::Comprehension(Comprehension { element, clauses, is_generator }.into()),
                inside,
            ));
        }
        inside = element.bytes.clone();
        all.push(element);
        if !takes(input, ",")? {
            break;
        }
        inside.end = input.state.end;
    }
    expect(input, closer)?;
    Ok((Form::List(all), inside))
}

fn clauses(input: &mut Input) -> Parsed<Vec<Clause>> {
    let mut all = Vec::new();
    loop {
        if takes(input, "for")? {
            let target = targets(input)?;
            expect(input, "in")?;
            all.push(Clause::For { target, items: disjunction(input)? });
        } else if takes(input, "if")? {
            all.push(Clause::If(disjunction(input)?));
        } else {
            return Ok(all);
        }
        descend(input)?;
    }
}

fn targets(input: &mut Input) -> Parsed<Expression> {
    let target = |input: &mut Input| {
        if !takes(input, "(")? {
            return Ok(Expression { bytes: name(input)?.bytes, form: Form::Name(Referent::Unresolved) });
        }
        let inner = nested(input, targets)?;
        expect(input, ")").map(|()| inner)
    };
    joined(input, ",", target, Form::List)
}

pub(super) struct Head {
    pub name: Bytes,
    /// Each with whether it has a star.
    pub parameters: Vec<(Bytes, bool)>,
}

fn head(input: &mut Input) -> Parsed<Head> {
    let own = name(input)?.bytes;
    let mut parameters = Vec::new();
    if takes(input, "(")? {
        while input[0].text != ")" {
            let has_star = takes(input, "*")?;
            parameters.push((name(input)?.bytes, has_star));
            if !takes(input, ",")? {
                break;
            }
        }
        expect(input, ")")?;
    }
    expect(input, "=")?;
    Ok(Head { name: own, parameters })
}

fn whole(input: &mut Input) -> Parsed<Expression> {
    let body = expression(input)?;
    if input[0].kind == TokenKind::End { Ok(body) } else { unexpected(input, "an operator") }
}

/// A requirement has no head.
pub(super) fn parse(code: &str, is_definition: bool) -> Result<(Option<Head>, Expression), Error> {
    let tokens = tokens(code, is_definition);
    let mut input = Input { input: &tokens, state: Progress::default() };
    let parsed = (cond(is_definition, head), whole).parse_next(&mut input);
    parsed.map_err(|mismatch| match mismatch.into_inner() {
        Ok(Mismatch(Some(error))) => *error,
        _ => Error::new(0..code.len(), "this cannot be read"),
    })
}
