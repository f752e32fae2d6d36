//! A photo's one frame, and the boards of other shapes that are cut from inside it.

use photoslide_puzzle::Size;
use serde::{Deserialize, Serialize};

use crate::Crop;

const LEAST_SIDE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Square,
    Portrait,
    Landscape,
}

impl Shape {
    /// The board whose shorter side has this many tiles.
    pub fn size(self, side: usize) -> Option<Size> {
        let side_if = |longer| side.saturating_add(usize::from(self == longer));
        Size::new(side_if(Self::Landscape), side_if(Self::Portrait)).ok()
    }

    pub fn smallest(self) -> Size {
        self.size(LEAST_SIDE.into()).expect("it is a board's size")
    }

    fn turned(self) -> Self {
        match self {
            Self::Square => Self::Square,
            Self::Portrait => Self::Landscape,
            Self::Landscape => Self::Portrait,
        }
    }
}

/// All that is shown of a photo: `crop`, on the board of `shape` and `side`.
///
/// The album holds this as JSON, in which earlier releases wrote only the first two fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub crop: Crop,
    pub shape: Shape,
    #[serde(default)]
    pub side: Option<u8>,
    /// The shape that the player has asked for since they moved the frame.
    #[serde(default)]
    pub played_as: Option<Shape>,
    /// The player has never moved it, so the game may.
    #[serde(default)]
    pub is_automatic: bool,
    /// `None` until the photo has been looked at with this frame.
    #[serde(default)]
    pub focus: Option<Focus>,
}

/// The spot on which other shapes are centred, as far as the frame allows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    /// The turned photo's width and height.
    pub photo: (u32, u32),
    /// In shares of those.
    pub at: (f64, f64),
}

impl Frame {
    /// As a player has laid it.
    pub fn moved(crop: Crop, shape: Shape, side: Option<u8>) -> Self {
        Self { crop, shape, side, played_as: None, is_automatic: false, focus: None }
    }

    pub fn size(self) -> Size {
        self.side.and_then(|side| self.shape.size(side.into())).unwrap_or_else(|| self.shape.smallest())
    }

    /// The shape of its boards, where a game leaves that open.
    pub fn board_shape(self) -> Shape {
        self.played_as.unwrap_or(self.shape)
    }

    /// A quarter turn clockwise, round the same part of the photo.
    pub fn turned(self) -> Self {
        let Crop { quarter_turns, x, y, zoom } = self.crop;
        let crop = Crop { quarter_turns: (quarter_turns % 4 + 1) % 4, x: 1.0 - y, y: x, zoom };
        let played_as = self.played_as.map(Shape::turned);
        Self { crop, shape: self.shape.turned(), played_as, focus: None, ..self }
    }

    /// A frame that the player has moved stays as it is, so that trying the shapes does not wear it away.
    pub fn reshaped(self, shape: Shape) -> Self {
        if self.is_automatic {
            Self { shape, focus: None, ..self }
        } else {
            Self { played_as: Some(shape), ..self }
        }
    }

    /// A board that shows nothing from outside the frame.
    pub fn crop_for(self, size: Size) -> Crop {
        let own = self.size();
        let (wide, tall) = (size.columns() * own.rows(), size.rows() * own.columns());
        match self.focus.filter(|focus| focus.photo.0.min(focus.photo.1) > 0) {
            _ if wide == tall => self.crop,
            Some(Focus { photo, at: (x, y) }) => {
                let (width, height) = (f64::from(photo.0), f64::from(photo.1));
                let board = self.crop.frame(photo, own).largest_part(size, (x * width, y * height));
                Crop::showing(board, photo, self.crop.quarter_turns)
            }
            // This much closer, it fits whatever the photo's own shape is.
            None => {
                let closer = wide.max(tall) as f64 / wide.min(tall) as f64;
                Crop { zoom: self.crop.zoom.max(1.0) * closer, ..self.crop }
            }
        }
    }
}
