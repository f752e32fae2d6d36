//! A GIF's 256 colours: most are the photo's, and a few are kept exact for what is drawn around it.

use color_quant::NeuQuant;
use photoslide_photo::Picture;

use super::Award;
use crate::{
    Caption,
    canvas::Colour,
    layout::{CREAM, TRAY},
};

/// Stands for a pixel that is as it was in the frame before.
pub const UNCHANGED: u8 = 255;

/// The tray and the caption are drawn on cream, and their edges take this many shades.
const DARK_INK: (Colour, usize) = (TRAY, 15);
const PHOTO_COLOURS: usize = 231;
/// What is further than this from every ink, squared, is an emoji, and takes one of the photo's colours.
const INK_REACH: u32 = 600;
/// The quantiser learns from one pixel in this many.
const SAMPLING: i32 = 3;
/// A faint fixed pattern hides the bands in a sky, and packs far better than diffused error does.
const DITHER: [[i8; 2]; 2] = [[-3, 1], [3, -1]];

pub struct Palette {
    photo: NeuQuant,
    inks: Vec<Colour>,
}

impl Palette {
    pub fn of(photo: &Picture, award: Award, caption: Option<&Caption>) -> Self {
        let lettering = caption.into_iter().flat_map(Caption::opaque_pixels);
        let opaque: Vec<_> = photo
            .pixels()
            .iter()
            .chain(lettering)
            .map(|&[red, green, blue, _]| [red, green, blue, 255])
            .collect();
        let shades = [DARK_INK].iter().chain(award.inks()).flat_map(|&(ink, shades)| {
            (1..=shades).map(move |shade| {
                let mixed =
                    |at: usize| usize::from(ink[at]) * shade + usize::from(CREAM[at]) * (shades - shade);
                std::array::from_fn(|at| (mixed(at) / shades) as u8)
            })
        });
        Self {
            photo: NeuQuant::new(SAMPLING, PHOTO_COLOURS, opaque.as_flattened()),
            inks: shades.chain([CREAM]).collect(),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        [&self.photo.color_map_rgb(), self.inks.as_flattened(), &CREAM].concat()
    }

    pub fn index_photo(&self, photo: &Picture) -> Vec<u8> {
        let width = photo.dimensions().0 as usize;
        let index = |(at, pixel): (usize, &[u8; 4])| {
            let nudge = DITHER[at / width % 2][at % width % 2];
            let [red, green, blue, _] = pixel.map(|channel| channel.saturating_add_signed(nudge));
            self.photo.index_of(&[red, green, blue, 255]) as u8
        };
        photo.pixels().iter().enumerate().map(index).collect()
    }

    pub fn index_drawing(&self, drawing: &Picture) -> Vec<u8> {
        let mut indices = Vec::new();
        for run in drawing.pixels().chunk_by(|one, next| one == next) {
            let distance = |ink: &Colour| -> u32 {
                ink.iter().zip(run[0]).map(|(&ink, wanted)| u32::from(ink.abs_diff(wanted)).pow(2)).sum()
            };
            let nearest =
                (0..self.inks.len()).min_by_key(|&ink| distance(&self.inks[ink])).unwrap_or_default();
            let is_ink = distance(&self.inks[nearest]) <= INK_REACH;
            let index = if is_ink { PHOTO_COLOURS + nearest } else { self.photo.index_of(&run[0]) };
            indices.resize(indices.len() + run.len(), index as u8);
        }
        indices
    }
}
