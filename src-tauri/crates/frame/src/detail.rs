//! Where in a picture there is something to see.

use photoslide_photo::Region;

use crate::patches::{PATCH, Patches};

/// A smaller step between patches, out of 255, is only shading.
const SHADING: f64 = 12.0;

/// The strength of the edges, summed from the top left corner to each patch.
pub struct Detail {
    columns: usize,
    rows: usize,
    sums: Vec<f64>,
}

impl Detail {
    pub fn of(&Patches { columns, rows, ref colours }: &Patches) -> Self {
        let step =
            |a: usize, b: usize| (0..3).map(|at| (colours[a][at] - colours[b][at]).abs()).fold(0.0, f64::max);
        let mut sums = vec![0.0; (columns + 1) * (rows + 1)];
        for patch in 0..columns * rows {
            let (x, y) = (patch % columns, patch / columns);
            let (before, above) = (patch - usize::from(x > 0), patch - usize::from(y > 0) * columns);
            let edge = (step(patch, before).max(step(patch, above)) - SHADING).max(0.0);
            let corner = y * (columns + 1) + x;
            sums[corner + columns + 2] = edge + sums[corner + columns + 1] + sums[corner + 1] - sums[corner];
        }
        Self { columns, rows, sums }
    }

    /// How much of it lies in `region`, from 0 to 1. A blank picture has none anywhere.
    pub fn share_in(&self, region: Region) -> f64 {
        let patches = |pixels: f64, most: usize| ((pixels / PATCH as f64).round() as usize).min(most);
        let up_to = |x, y| self.sums[patches(y, self.rows) * (self.columns + 1) + patches(x, self.columns)];
        let (left, top, right, bottom) =
            (region.left, region.top, region.left + region.width, region.top + region.height);
        let inside = up_to(right, bottom) - up_to(left, bottom) - up_to(right, top) + up_to(left, top);
        inside / self.sums[self.sums.len() - 1].max(1.0)
    }
}
