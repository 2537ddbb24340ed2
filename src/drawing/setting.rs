//! What only a setter's board shows: regions that are half painted, and where the fog will be.

use model::rules::{Bounds, CELL, Color, Figure, Geometry, Ink};
use syntax::{Fog, RegionMap};

use crate::puzzle::{Drawing, borders};

/// Bluish, so that grey rules show on it.
const HAZE: Color = Color([0x78, 0x90, 0xc8, 0x48]);

impl Drawing {
    /// The borders follow the map, whatever the sizes of its regions.
    pub fn with_regions(self, map: &RegionMap, shape: &model::GridShape) -> Self {
        Self { borders: borders(shape, |cell| map.region_of[cell]), ..self }
    }

    /// Pale, and below all else, so that it hides nothing. Each square draws the `rule` with that index.
    pub fn with_fog_to_come(mut self, fog: &Fog, geometry: &Geometry, rule: usize) -> Self {
        let square = |cell| {
            let square =
                Figure::filled(Bounds::around(geometry.centre(cell), [CELL / 2; 2]).outline(), Ink::Fog);
            Figure { fill_color: Some(HAZE), rule: Some(rule), ..square }
        };
        self.figures.splice(..0, (0..self.places.len()).filter(|&cell| !fog.is_lit(cell)).map(square));
        self
    }
}
