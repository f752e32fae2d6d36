//! What a film ends with, between its picture and its caption.

use serde::{Deserialize, Serialize};

use crate::{
    canvas::{Canvas, Colour},
    layout::VERMILION,
    shape::{Point, Shape},
};

const GOLD: Colour = [249, 174, 31];
const UNEARNED: Colour = [221, 213, 204];
const STAR_RADIUS: f64 = 30.0;
const HEART_RADIUS: f64 = 34.0;
/// A star's size in each frame of its arrival.
const STAR_GROWTH: [f64; 4] = [0.5, 1.0, 1.2, 1.0];
/// The heart arrives, and beats twice.
const HEART_GROWTH: [f64; 14] = [0.3, 0.7, 1.1, 1.2, 1.1, 1.0, 1.0, 1.1, 1.2, 1.0, 1.1, 1.2, 1.1, 1.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Award {
    /// Out of three.
    Stars(u8),
    /// The answer to a gift.
    Heart,
}

impl Award {
    pub(super) const HEIGHT: usize = 84;

    /// Each colour that it is drawn in, and how many shades its edges take. They come to eight.
    pub(super) fn inks(self) -> &'static [(Colour, usize)] {
        match self {
            Self::Stars(_) => &[(GOLD, 6), (UNEARNED, 2)],
            Self::Heart => &[(VERMILION, 8)],
        }
    }

    /// For each frame of its arrival, the sizes of the shapes that have come.
    pub(super) fn arrival(self) -> Vec<Vec<f64>> {
        match self {
            Self::Stars(earned) => (0..usize::from(earned.min(3)))
                .flat_map(|star| STAR_GROWTH.map(|growth| [vec![1.0; star], vec![growth]].concat()))
                .collect(),
            Self::Heart => HEART_GROWTH.map(|growth| vec![growth]).into(),
        }
    }

    /// Draws one of those frames, or with no `sizes` what comes before them.
    pub(super) fn draw(self, canvas: &mut Canvas, (middle, top): Point, sizes: &[f64]) {
        let level = top + Self::HEIGHT as f64 * 0.55;
        match self {
            Self::Stars(_) => {
                for star in 0..3 {
                    let centre = (middle + (star as f64 - 1.0) * STAR_RADIUS * 2.3, level);
                    let (size, colour) = sizes.get(star).map_or((1.0, UNEARNED), |&size| (size, GOLD));
                    canvas.fill(&Shape::star(centre, STAR_RADIUS * size), colour);
                }
            }
            Self::Heart => {
                if let Some(size) = sizes.first() {
                    canvas.fill(&Shape::heart((middle, level), HEART_RADIUS * size), VERMILION);
                }
            }
        }
    }
}
