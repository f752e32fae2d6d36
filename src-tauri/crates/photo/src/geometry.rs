use photoslide_puzzle::Size;

/// A rectangle in pixels, whose edges may fall inside a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Region {
    pub fn whole(width: u32, height: u32) -> Self {
        Self { left: 0.0, top: 0.0, width: width.into(), height: height.into() }
    }

    pub fn centre(self) -> (f64, f64) {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    /// The largest board inside it, with its centre as near to a spot as can be.
    pub fn largest_part(self, size: Size, (x, y): (f64, f64)) -> Self {
        let (columns, rows) = (size.columns() as f64, size.rows() as f64);
        let tile = (self.width / columns).min(self.height / rows);
        let (width, height) = (tile * columns, tile * rows);
        let left = (x - width / 2.0).min(self.left + self.width - width).max(self.left);
        let top = (y - height / 2.0).min(self.top + self.height - height).max(self.top);
        Self { left, top, width, height }
    }

    pub fn scaled(self, by: f64) -> Self {
        Self { left: self.left * by, top: self.top * by, width: self.width * by, height: self.height * by }
    }
}

/// One of the eight ways to show stored pixels: swap the axes or not, then flip the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub transposed: bool,
    pub flip_x: bool,
    pub flip_y: bool,
}

impl Orientation {
    /// From a TIFF-structured EXIF block. A missing or broken one means upright.
    pub fn from_exif(exif: Option<&[u8]>) -> Self {
        // Some writers keep the prefix that only JPEG should have.
        let tiff = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
        let tag = tiff.and_then(image::metadata::Orientation::from_exif_chunk).map_or(1, |tag| tag.to_exif());
        Self {
            transposed: tag >= 5,
            flip_x: matches!(tag, 2 | 3 | 6 | 7),
            flip_y: matches!(tag, 3 | 4 | 7 | 8),
        }
    }

    pub fn turned_clockwise(self, quarter_turns: u8) -> Self {
        (0..quarter_turns % 4).fold(self, |before, _| Self {
            transposed: !before.transposed,
            flip_x: !before.flip_y,
            flip_y: before.flip_x,
        })
    }

    /// Turns a stored width and height into shown ones, or back.
    pub fn swap<T>(self, (width, height): (T, T)) -> (T, T) {
        if self.transposed { (height, width) } else { (width, height) }
    }
}

/// The part of the stored pixels that a gallery shows, and which way up.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub window: Region,
    pub orientation: Orientation,
}

impl View {
    pub fn whole(width: u32, height: u32, orientation: Orientation) -> Self {
        Self { window: Region::whole(width, height), orientation }
    }

    pub fn turned_clockwise(self, quarter_turns: u8) -> Self {
        Self { orientation: self.orientation.turned_clockwise(quarter_turns), ..self }
    }

    pub fn dimensions(self) -> (u32, u32) {
        self.orientation.swap((self.window.width as u32, self.window.height as u32))
    }

    /// Where a region of the shown picture lies in the stored pixels.
    pub fn stored(self, shown: Region) -> Region {
        let (width, height) = self.orientation.swap((self.window.width, self.window.height));
        let left = if self.orientation.flip_x { width - shown.left - shown.width } else { shown.left };
        let top = if self.orientation.flip_y { height - shown.top - shown.height } else { shown.top };
        let (left, top) = self.orientation.swap((left, top));
        let (width, height) = self.orientation.swap((shown.width, shown.height));
        Region { left: self.window.left + left, top: self.window.top + top, width, height }
    }
}
