//! Random programs in the language, which have the right types but may well go past a list's end or divide by zero.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// In each, `#` stands for a number, `?` for a truth, `@` for a list, `$` for a small constant and `&` for a cell.
/// The loops bind `x` and `y`, which the whole program binds too. A `¦` is a bar in the code.
const NUMBERS: &str = "# + #|# - #|# * #|# // #|# % #|-#|abs(# - #)|sum(@)|prod(@[:3])|len(@)|min(@)|max(@)|min(#, #)|@[#]|@[$]|@[-1]\
    |(# if ? else #)|?|len(set(@))|sum(? for x in @)|&.row|&.column|&.box|(# or #)|(# and #)|# ** 2|cells[# - 1].column\
    |sorted(@)[$]|sum(x * y for x, y in enumerate(@))|count(#, @)|len(set(@) - set(@))";
const TRUTHS: &str = "# == #|# != #|# < #|# <= # < #|# >= #|# in @|# not in @|? and ?|? or ?|not ?|all(? for x in @)\
    |any(? for x in @)|all([? for x in @ if ?])|any(? for x, y in pairwise(@))|all(? for x, y in zip(@, @))|distinct(@)\
    |all(? for x, y in combinations(@, 2))|@ == @|@ < @|set(@) <= set(@)|set(@) == set(@)|matches(@, '[12]*(3.¦4)+')\
    |splits(@, $ + 3)|accepts(@, 'start 1-2>0 3>1; end 0-9>1 4>0')|(#, #) in [(1, 2), (3, 1), (2, 2), (4, 3), (0, 1)]\
    |cells[#] is &|(? if ? else ?)|thermo(cells[:3])|cage($ + 4, cells[1:3])|x_sum($ + 4, rows[$])|sum(cells) == #|distinct(cells) and ?";
const LISTS: &str = "@[#:]|@[:#]|@[#:#:-1]|@[#::2]|@[#::-2]|[# for x in @]|[x for x in @ if ?]|@ + @|sorted(@)|[#, #]\
    |list(range(& - $))|(@ if ? else @)|sorted(set(@))|rows[# - 1]";

fn pick<'a>(forms: &'a str, rng: &mut ChaCha8Rng) -> &'a str {
    Vec::from_iter(forms.split('|')).choose(rng).copied().unwrap_or_default()
}

fn filled_in(form: &str, depth: u32, rng: &mut ChaCha8Rng) -> String {
    let piece = |c: char| {
        let is_leaf = depth == 0 || rng.random_ratio(1, 3);
        let forms = match (c, is_leaf) {
            ('$', _) => "0|1|2|3",
            ('&', _) => "cells[0]|cells[1]|cells[-1]|r2c2",
            ('#', true) => "x|y|n|$|&|&",
            ('?', true) => "x < y|& % 2|& == $ + 1|x + & > n",
            ('@', true) => "cells|cells|cells[1:]|neighbours(cells[0])|rows[1][:4]",
            ('#', _) => NUMBERS,
            ('?', _) => TRUTHS,
            ('@', _) => LISTS,
            _ => return if c == '¦' { "|".to_owned() } else { c.to_string() },
        };
        format!("({})", filled_in(pick(forms, rng), depth.saturating_sub(1), rng))
    };
    form.chars().map(piece).collect()
}

/// The headers of a definition, and of one use of it on a grid of that size.
pub fn random_program(size: usize, rng: &mut ChaCha8Rng) -> String {
    let (depth, count) = (rng.random_range(1..=3), rng.random_range(3..=size + 1));
    let body = filled_in(pick(TRUTHS, rng), depth, rng);
    let cells = String::from_iter(
        (0..count).map(|_| format!(" r{}c{}", rng.random_range(1..=size), rng.random_range(1..=size))),
    );
    let number = rng.random_range(0..=2 * size);
    format!(
        "# define: own(n, cells) = all({body} for x, y in [(cells[1], cells[2])])\n# own: {number}{cells}"
    )
}
