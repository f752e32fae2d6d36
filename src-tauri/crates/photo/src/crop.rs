use photoslide_puzzle::Size;
use serde::{Deserialize, Serialize};

use crate::geometry::Region;

const BOARD_LONG_SIDE: usize = 1536;
/// One JPEG block. Only a photo too small to fill this is enlarged.
const MIN_TILE_SIDE: usize = 8;

/// The upright photo is turned clockwise, then a frame of the board's shape is laid on it.
///
/// Values that are out of range or not finite are clamped, so the frame always lies inside the photo.
/// Saved puzzles hold this as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Crop {
    pub quarter_turns: u8,
    /// The frame's centre, as a fraction of the turned photo's width.
    pub x: f64,
    /// The frame's centre, as a fraction of the turned photo's height.
    pub y: f64,
    /// 1 is the largest frame that fits, and 2 is half as wide.
    pub zoom: f64,
}

impl Default for Crop {
    /// The centre crop.
    fn default() -> Self {
        Self { quarter_turns: 0, x: 0.5, y: 0.5, zoom: 1.0 }
    }
}

impl Crop {
    /// The crop whose frame is `region`, on a board of that region's shape.
    pub(crate) fn showing(region: Region, (width, height): (u32, u32), quarter_turns: u8) -> Self {
        let (width, height, (x, y)) = (f64::from(width), f64::from(height), region.centre());
        let zoom = (width / region.width).min(height / region.height);
        Self { quarter_turns, x: x / width, y: y / height, zoom }
    }

    /// The frame on a photo of these dimensions, which is already turned.
    pub fn frame(self, (width, height): (u32, u32), size: Size) -> Region {
        let (photo_width, photo_height) = (f64::from(width), f64::from(height));
        let (columns, rows) = (size.columns() as f64, size.rows() as f64);
        let largest_tile = (photo_width / columns).min(photo_height / rows);
        // Zoom ends where a tile is one pixel of the photo.
        let zoom = clamp(self.zoom, 1.0, largest_tile.max(1.0), 1.0);
        let tile = largest_tile / zoom;
        let (width, height) = ((tile * columns).min(photo_width), (tile * rows).min(photo_height));
        let start = |centre: f64, length: f64, whole: f64| {
            (clamp(centre, 0.0, 1.0, 0.5) * whole - length / 2.0).clamp(0.0, whole - length)
        };
        let (left, top) = (start(self.x, width, photo_width), start(self.y, height, photo_height));
        Region { left, top, width, height }
    }
}

/// The board's width and height in pixels for a frame: whole square tiles.
pub fn board_dimensions(frame: Region, size: Size) -> (u32, u32) {
    let full = BOARD_LONG_SIDE / size.columns().max(size.rows());
    // The nudge keeps a rounding error from costing a pixel when a board is cut again.
    let available = (frame.width / size.columns() as f64 + 1e-6) as usize;
    let tile = available.clamp(MIN_TILE_SIDE, full);
    ((tile * size.columns()) as u32, (tile * size.rows()) as u32)
}

fn clamp(value: f64, least: f64, most: f64, if_not_a_number: f64) -> f64 {
    if value.is_nan() { if_not_a_number } else { value.clamp(least, most) }
}
