use photoslide_photo::Picture;

/// The side of a patch, in pixels.
pub const PATCH: usize = 8;

/// A picture as the mean colours of small squares, in which grain and weave average out.
pub struct Patches {
    pub columns: usize,
    pub rows: usize,
    /// In reading order.
    pub colours: Vec<[f64; 3]>,
}

impl Patches {
    pub fn of(picture: &Picture) -> Self {
        let (width, height) = picture.dimensions();
        let (columns, rows) = (width as usize / PATCH, height as usize / PATCH);
        let colour = |patch: usize| {
            let start = (patch / columns * width as usize + patch % columns) * PATCH;
            let pixels = (0..PATCH).flat_map(|y| &picture.pixels()[start + y * width as usize..][..PATCH]);
            let sum = pixels.fold([0; 3], |sum, pixel| [0, 1, 2].map(|at| sum[at] + u32::from(pixel[at])));
            sum.map(|sum| f64::from(sum) / (PATCH * PATCH) as f64)
        };
        Self { columns, rows, colours: (0..columns * rows).map(colour).collect() }
    }
}
