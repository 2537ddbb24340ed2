//! A sum of cells with factors.

use model::Digits;
use model::constraints::{SplitSum, SumPart};

use super::peers::Peers;

/// With no more blanks than this, every way to fill them is tried. With more, a sum goes by its bounds.
pub(super) const MOST_BLANKS_TRIED: usize = 3;

#[derive(Clone)]
pub(super) struct Sum {
    pub split: SplitSum,
    pub peers: Peers,
}

impl Sum {
    pub fn narrow(&self, values: &mut [Digits]) -> bool {
        let (mut blanks, mut count, mut owed) = ([(0, 0); MOST_BLANKS_TRIED], 0, self.split.total);
        for SumPart { cells, factor } in &self.split.parts {
            for &cell in cells {
                match values[cell].only_value() {
                    Some(value) => owed -= factor * i32::from(value),
                    None if count == MOST_BLANKS_TRIED => return self.narrow_by_bounds(values),
                    None => (blanks[count], count) = ((cell, *factor), count + 1),
                }
            }
        }
        let mut left = [Digits::NONE; MOST_BLANKS_TRIED];
        let has_way =
            self.try_ways(&blanks[..count], owed, values, &mut [(0, 0); MOST_BLANKS_TRIED], 0, &mut left);
        blanks[..count].iter().zip(left).for_each(|(&(cell, _), left)| values[cell] = left);
        has_way
    }

    /// Adds to `left` the values of each way to fill the blanks from the one at `depth` on.
    fn try_ways(
        &self,
        blanks: &[(usize, i32)],
        owed: i32,
        values: &[Digits],
        chosen: &mut [(usize, u8)],
        depth: usize,
        left: &mut [Digits],
    ) -> bool {
        let Some(&(cell, factor)) = blanks.get(depth) else { return owed == 0 };
        let seen = chosen[..depth].iter().filter(|(other, _)| self.peers.see(cell, *other));
        let mut options = values[cell] - seen.map(|&(_, value)| value).collect();
        if depth + 1 == blanks.len() {
            options = options & Digits::within(owed / factor, owed / factor);
        }
        let mut has_way = false;
        for value in options.iter() {
            chosen[depth] = (cell, value);
            if self.try_ways(blanks, owed - factor * i32::from(value), values, chosen, depth + 1, left) {
                left[depth] |= Digits::only(value);
                has_way = true;
            }
        }
        has_way
    }

    fn narrow_by_bounds(&self, values: &mut [Digits]) -> bool {
        let scaled = |[low, high]: [i32; 2], factor: i32| {
            if factor > 0 { [low * factor, high * factor] } else { [high * factor, low * factor] }
        };
        let mut whole = [0; 2];
        for SumPart { cells, factor } in &self.split.parts {
            let Some(own) = bounds(cells.iter().map(|&cell| values[cell])) else { return false };
            let [low, high] = scaled(own, *factor);
            whole = [whole[0] + low, whole[1] + high];
        }
        for SumPart { cells, factor } in &self.split.parts {
            let Some(own) = bounds(cells.iter().map(|&cell| values[cell])) else { return false };
            let [low, high] = scaled(own, *factor);
            let room = scaled(
                [self.split.total - whole[1] + high, self.split.total - whole[0] + low],
                factor.signum(),
            );
            let (least, most) = (-(-room[0]).div_euclid(factor.abs()), room[1].div_euclid(factor.abs()));
            if least <= own[0] && own[1] <= most {
                continue;
            }
            for &cell in cells {
                let fits = |value: &u8| {
                    let only = Digits::only(*value);
                    let each =
                        cells.iter().map(|&other| if other == cell { only } else { values[other] - only });
                    bounds(each).is_some_and(|[low, high]| low <= most && least <= high)
                };
                values[cell] = values[cell].iter().filter(fits).collect();
                if values[cell].is_empty() {
                    return false;
                }
            }
        }
        true
    }
}

/// The least and the greatest sum of different values, one from each set. `None` if they are too few.
pub(super) fn bounds(sets: impl Iterator<Item = Digits> + Clone) -> Option<[i32; 2]> {
    extremes(sets)
        .try_fold([0; 2], |[low, high], own| own.map(|[a, b]| [low + i32::from(a), high + i32::from(b)]))
}

/// The value that each set has in the least sum, and in the greatest.
pub(super) fn extremes(sets: impl Iterator<Item = Digits> + Clone) -> impl Iterator<Item = Option<[u8; 2]>> {
    let all = sets.clone().fold(Digits::NONE, |all, own| all | own);
    let (mut for_lows, mut for_highs) = (all, all);
    sets.map(move |own| Some([take_extreme(&mut for_lows, own, 0)?, take_extreme(&mut for_highs, own, 1)?]))
}

/// Takes the lowest free value that is not below the set, or for side 1 the highest that is not above it.
pub(super) fn take_extreme(free: &mut Digits, own: Digits, side: usize) -> Option<u8> {
    let value = if side == 0 {
        (*free - Digits::up_to(usize::from(own.lowest()?) - 1)).lowest()?
    } else {
        (*free & Digits::up_to(own.highest()?.into())).highest()?
    };
    *free = *free - Digits::only(value);
    Some(value)
}
