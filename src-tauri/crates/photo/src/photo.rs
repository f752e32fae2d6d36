use std::{fmt, fs::File};

use photoslide_puzzle::Size;

use crate::{
    Crop, Job, PhotoError, Picture,
    colour::{Colour, Conversion},
    crop,
    formats::{self, Format, Opened},
    geometry::{Region, View},
    limits, panics, read_file,
    resample::Request,
};

/// Larger previews would not fit in the memory that decoding leaves.
const MAX_PREVIEW_SIDE: u32 = 2560;

/// A photo that is still encoded, checked as far as it can be without decoding its pixels.
pub struct Photo {
    bytes: Vec<u8>,
    opened: Opened,
    /// The constructor chooses it, so that a program that opens only the game's own files holds no colour management.
    managed: fn(&Colour) -> Option<Conversion>,
}

impl Photo {
    /// Reads a file or a pipe. The format is told by content.
    pub fn read(file: File) -> Result<Self, PhotoError> {
        Self::from_bytes(read_file(file)?)
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, PhotoError> {
        let format = formats::recognise(&bytes)?;
        Self::open(bytes, |file| format.open(file)).map(Self::with_colour_management)
    }

    /// Refuses any other format, so a program that calls only this holds no other decoder.
    pub fn from_jpeg(bytes: Vec<u8>) -> Result<Self, PhotoError> {
        Self::from_own_jpeg(bytes).map(Self::with_colour_management)
    }

    /// Like [`Self::from_jpeg`], for one that the game wrote, and so is in sRGB.
    pub fn from_own_jpeg(bytes: Vec<u8>) -> Result<Self, PhotoError> {
        if formats::recognise(&bytes)? != Format::Jpeg {
            return Err(PhotoError::Damaged);
        }
        Self::open(bytes, formats::jpeg::open)
    }

    fn open(
        mut bytes: Vec<u8>,
        open: impl FnOnce(&mut Vec<u8>) -> Result<Opened, PhotoError>,
    ) -> Result<Self, PhotoError> {
        limits::check_length(bytes.len() as u64)?;
        let opened = panics::contain(|| open(&mut bytes))?;
        // Opening drops what follows the picture, such as a motion photo's video.
        bytes.shrink_to_fit();
        Ok(Self { bytes, opened, managed: |_| None })
    }

    fn with_colour_management(self) -> Self {
        Self { managed: Colour::managed, ..self }
    }

    /// The upright width and height.
    pub fn dimensions(&self) -> (u32, u32) {
        self.opened.view.dimensions()
    }

    pub fn turned_dimensions(&self, quarter_turns: u8) -> (u32, u32) {
        self.opened.view.turned_clockwise(quarter_turns).dimensions()
    }

    /// The whole photo, no longer than `long_side` or 2560 pixels, and never enlarged.
    pub fn preview(&self, long_side: u32, job: &Job) -> Result<Picture, PhotoError> {
        self.turned_preview(0, long_side, job)
    }

    /// Like [`Self::preview`], and turned clockwise.
    pub fn turned_preview(
        &self,
        quarter_turns: u8,
        long_side: u32,
        job: &Job,
    ) -> Result<Picture, PhotoError> {
        let view = self.opened.view.turned_clockwise(quarter_turns);
        let (width, height) = view.dimensions();
        self.shrunk(view, Region::whole(width, height), long_side, job)
    }

    /// Like [`Self::preview`], of what a board would show.
    pub fn framed(&self, crop: Crop, size: Size, long_side: u32, job: &Job) -> Result<Picture, PhotoError> {
        let view = self.opened.view.turned_clockwise(crop.quarter_turns);
        self.shrunk(view, crop.frame(view.dimensions(), size), long_side, job)
    }

    /// The small copy that a camera stores in a HEIC, to show while the photo itself is decoded.
    pub fn thumbnail(&self) -> Option<Picture> {
        let opened = panics::contain(|| Ok(self.opened.decoder.thumbnail(&self.bytes))).ok()??;
        let (width, height) = opened.view.dimensions();
        // An editor may turn or crop the photo and leave its thumbnail, and some cameras pad theirs.
        let shape = |(width, height): (u32, u32)| f64::from(width) / f64::from(height);
        if (shape((width, height)) / shape(self.dimensions()) - 1.0).abs() > 0.03 {
            return None;
        }
        let whole = Region::whole(width, height);
        self.render(&opened, opened.view, whole, (width, height), &Job::default()).ok()
    }

    /// The board's picture, cut from the original: whole square tiles, about 1536 pixels on the long side
    /// if the frame has that many.
    pub fn cut(&self, crop: Crop, size: Size, job: &Job) -> Result<Picture, PhotoError> {
        let view = self.opened.view.turned_clockwise(crop.quarter_turns);
        let frame = crop.frame(view.dimensions(), size);
        self.render(&self.opened, view, frame, crop::board_dimensions(frame, size), job)
    }

    fn shrunk(&self, view: View, shown: Region, long_side: u32, job: &Job) -> Result<Picture, PhotoError> {
        let scale = (f64::from(long_side.min(MAX_PREVIEW_SIDE)) / shown.width.max(shown.height)).min(1.0);
        let shrink = |side: f64| ((side * scale).round() as u32).max(1);
        self.render(&self.opened, view, shown, (shrink(shown.width), shrink(shown.height)), job)
    }

    fn render(
        &self,
        opened: &Opened,
        view: View,
        shown: Region,
        dimensions: (u32, u32),
        job: &Job,
    ) -> Result<Picture, PhotoError> {
        let _turn = (!opened.decoder.is_light()).then(limits::take_turn);
        job.check()?;
        let (width, height) = view.orientation.swap(dimensions);
        let request = Request { region: view.stored(shown), width: width as usize, height: height as usize };
        let decoded = panics::contain(|| opened.decoder.decode(&self.bytes, request, job));
        // Some decoders are stopped by failing their reads, and call that damage.
        job.check()?;
        let to_srgb = opened.colour.to_srgb((self.managed)(&opened.colour));
        let picture = Picture::new(decoded?.oriented(view.orientation, to_srgb));
        job.check()?;
        job.finish();
        Ok(picture)
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Photo").field(&self.dimensions()).finish()
    }
}
