//! Inserts an empty grid.

use model::Shape;
use syntax::Layout;

use super::generate::size_name;
use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct InsertEmpty {
    pub size: usize,
}

impl Handler for InsertEmpty {
    const KIND: &str = kind!("generate");
    const INSERTS: bool = true;
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let is_about_the_text = listing.is_on_cell() || listing.selected_count > 1;
        let action = |shape: Shape| {
            let action =
                Self { size: shape.size() }.titled(format!("Insert an empty {} grid", size_name(shape)));
            let is_hidden = shape != listing.preferences.shape || is_about_the_text;
            action
                .part("empty")
                .on_request_if(is_hidden)
                .part(size_name(shape))
                .under(Subject::EmptyGrids, "Empty grid of a size")
        };
        Some(listing.shapes_to_insert().map(action).collect())
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let grid = Grid::empty(Shape::of_size(self.size).map_err(|_| Refusal::Inapplicable)?);
        Ok(context.insert(grid.clone(), &Layout::Grid.print(&grid)))
    }
}
