//! Finds tiles that a player could not tell apart.

use crate::{picture::part, pixels::Pixels};

/// A tile is seen as this many patches a side: coarse enough that grain and weave average out.
const PATCHES: usize = 6;
/// Two tiles look alike if no patch differs by this much, out of 255, in any channel. Taking the largest
/// difference lets one small feature, such as a bird, set a tile apart.
const VISIBLE_DIFFERENCE: u8 = 26;

pub fn any(tiles: impl Iterator<Item = Pixels>) -> bool {
    let looks: Vec<_> = tiles.map(|tile| patch_colours(&tile)).collect();
    looks.iter().enumerate().any(|(index, look)| looks[..index].iter().any(|other| alike(look, other)))
}

fn alike(first: &[u8], second: &[u8]) -> bool {
    first.iter().zip(second).all(|(first, second)| first.abs_diff(*second) < VISIBLE_DIFFERENCE)
}

/// The mean red, green and blue of each patch.
fn patch_colours(tile: &Pixels) -> Vec<u8> {
    let mean = |patch: usize| {
        let (columns, rows) =
            (part(tile.width, PATCHES, patch % PATCHES), part(tile.height, PATCHES, patch / PATCHES));
        let count = columns.len() * rows.len();
        let pixels = rows.flat_map(|y| &tile.row(y)[columns.clone()]);
        let sums = pixels
            .fold([0; 3], |sums, pixel| [0, 1, 2].map(|channel| sums[channel] + usize::from(pixel[channel])));
        sums.map(|sum| (sum / count) as u8)
    };
    (0..PATCHES * PATCHES).flat_map(mean).collect()
}
