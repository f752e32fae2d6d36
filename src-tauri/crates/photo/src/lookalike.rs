//! Finds tiles that a player could not place by eye: two that are the same, or many that are all just sky.

use crate::{picture::part, pixels::Pixels};

/// A tile is seen as this many patches a side: coarse enough that grain and weave average out.
const PATCHES: usize = 6;
/// Two tiles are twins if no patch differs by this much, out of 255, in any channel. Taking the largest
/// difference lets one small feature, such as a bird, set a tile apart.
const VISIBLE_DIFFERENCE: u8 = 26;
/// A step this large between neighbouring patches is an edge, and between two tiles it is another colour.
/// Clouds differ side by side, but stay below it, and give no line to follow from tile to tile.
const CLEAR_DIFFERENCE: u8 = 48;
/// Plain tiles of one colour are a trouble once they are one tile in this many, and at least three.
const PLAIN_SHARE: usize = 5;

type Colour = [u8; 3];

pub fn any(tiles: impl Iterator<Item = Pixels>) -> bool {
    let looks: Vec<_> = tiles.map(|tile| patch_colours(&tile)).collect();
    has_twins(&looks) || has_plain_expanse(&looks)
}

fn has_twins(looks: &[Vec<Colour>]) -> bool {
    let are_twins = |first: &[Colour], second: &[Colour]| {
        first.iter().zip(second).all(|(&first, &second)| difference(first, second) < VISIBLE_DIFFERENCE)
    };
    looks.iter().enumerate().any(|(index, look)| looks[..index].iter().any(|other| are_twins(look, other)))
}

fn has_plain_expanse(looks: &[Vec<Colour>]) -> bool {
    let plain = looks.iter().filter(|look| is_plain(look));
    let colours: Vec<_> = plain.map(|look| mean(look.iter().copied())).collect();
    let too_many = (looks.len() / PLAIN_SHARE).max(3);
    colours.iter().any(|&colour| {
        colours.iter().filter(|&&other| difference(colour, other) < CLEAR_DIFFERENCE).count() >= too_many
    })
}

fn is_plain(look: &[Colour]) -> bool {
    let across = look.chunks(PATCHES).flat_map(|row| row.iter().zip(&row[1..]));
    let down = look.iter().zip(&look[PATCHES..]);
    across.chain(down).all(|(&first, &second)| difference(first, second) < CLEAR_DIFFERENCE)
}

fn difference(first: Colour, second: Colour) -> u8 {
    (0..3).map(|channel| first[channel].abs_diff(second[channel])).fold(0, u8::max)
}

fn patch_colours(tile: &Pixels) -> Vec<Colour> {
    let colour = |patch: usize| {
        let columns = part(tile.width, PATCHES, patch % PATCHES);
        let rows = part(tile.height, PATCHES, patch / PATCHES);
        mean(
            rows.flat_map(|y| &tile.row(y)[columns.clone()]).map(|&[red, green, blue, _]| [red, green, blue]),
        )
    };
    (0..PATCHES * PATCHES).map(colour).collect()
}

fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let mut sums = [0u64; 3];
    let mut count = 0;
    colours.for_each(|colour| {
        sums.iter_mut().zip(colour).for_each(|(sum, value)| *sum += u64::from(value));
        count += 1;
    });
    sums.map(|sum| (sum / count) as u8)
}
