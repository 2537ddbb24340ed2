//! Where the pencil marks go in a cell, in hundredths of a cell from its top left.

use model::Symbols;
use model::rules::Spot;
use serde::Serialize;

/// The font size that the marks which stand side by side share among them.
const ROOM_FOR_MARKS: i32 = 80;
const ROOM_FOR_MARKS_OF_TWO_DIGITS: i32 = 64;
/// Across and down, where the slots begin and end. They keep off the borders, and off any sums and dots there.
type SlotArea = [[i32; 2]; 2];
const WIDE_AREA: SlotArea = [[6, 94], [6, 94]];
const NARROW_AREA: SlotArea = [[16, 84], [25, 88]];
const WIDE_BLOCK: MarkBlock = MarkBlock { centre: [50, 50], width: 92, height: 88, largest_size: 40 };
const NARROW_BLOCK: MarkBlock = MarkBlock { centre: [50, 57], width: 76, height: 64, largest_size: 30 };

/// Where the marks go in any cell, from its top left. A board needs it for marks that the drawing does not have.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MarkLayout {
    /// The centre of the slot of each value, from 1.
    pub places: Vec<Spot>,
    /// Of their font.
    pub size: i32,
    pub block: MarkBlock,
}

/// The room for a cell's marks on a screen where their slots would be too small, so that they are packed together.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MarkBlock {
    centre: Spot,
    width: i32,
    height: i32,
    /// Of their font.
    largest_size: i32,
}

impl MarkLayout {
    /// A grid `is_crowded` if it has sums or dots.
    pub(crate) fn new(
        symbols: &Symbols,
        value_count: usize,
        [rows, columns]: [usize; 2],
        is_crowded: bool,
    ) -> Self {
        let (area, block) = if is_crowded { (NARROW_AREA, NARROW_BLOCK) } else { (WIDE_AREA, WIDE_BLOCK) };
        let has_two_digits = symbols.spell(value_count as u8).chars().count() > 1;
        let room = if has_two_digits { ROOM_FOR_MARKS_OF_TWO_DIGITS } else { ROOM_FOR_MARKS };
        let height = |[_, [top, bottom]]: SlotArea| bottom - top;
        let centre = |[start, end]: [i32; 2], slot: usize, count: usize| {
            start + (end - start) * (2 * slot as i32 + 1) / (2 * count as i32)
        };
        let place = |slot| [centre(area[0], slot % columns, columns), centre(area[1], slot / columns, rows)];
        Self {
            places: (0..value_count).map(place).collect(),
            size: room * height(area) / height(WIDE_AREA) / rows.max(columns) as i32,
            block,
        }
    }
}
