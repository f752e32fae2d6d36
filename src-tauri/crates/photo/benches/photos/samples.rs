//! Files as large as phones make, drawn with enough grain to compress about as a photo does.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
};

use jpeg_encoder::{Encoder, ImageBuffer, JpegColorType};

use crate::Outcome;

pub fn write(folder: &Path) -> Outcome {
    let jpegs = [
        ("012mp.jpg", Drawing(4032, 3024), false),
        ("050mp.jpg", Drawing(8160, 6120), false),
        ("050mp-progressive.jpg", Drawing(8160, 6120), true),
        ("072mp-panorama.jpg", Drawing(20_000, 3600), false),
        ("200mp.jpg", Drawing(16_320, 12_240), false),
    ];
    for (name, drawing, progressive) in jpegs {
        let mut encoder = Encoder::new_file(folder.join(name), 89)?;
        encoder.set_progressive(progressive);
        encoder.encode_image(drawing)?;
    }
    write_png(&folder.join("024mp.png"), 6000, 4000)?;
    #[cfg(feature = "heic")]
    write_heics(folder, &[("012mp.heic", 4032, 3024), ("048mp.heic", 8064, 6048)])?;
    Ok(())
}

fn sample(x: u32, y: u32, channel: u32) -> u8 {
    let noise = |x: u32, y: u32| {
        (x.wrapping_mul(0x9e37_79b9) ^ y.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0xc2b2_ae35)
    };
    let patches = noise(x / 61 + channel * 1000, y / 47) >> 26;
    let grain = if channel == 0 { noise(x, y) >> 29 } else { 0 };
    (96 + patches + grain) as u8
}

fn rgb_row(width: u32, y: u32) -> Vec<u8> {
    (0..width)
        .flat_map(|x| [0, 1, 2].map(|channel| sample(x, y, 0) / 2 + sample(x, y, channel) / 2))
        .collect()
}

/// Drawn a row at a time, because the largest would be 600 MB.
struct Drawing(u16, u16);

impl ImageBuffer for Drawing {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.0
    }

    fn height(&self) -> u16 {
        self.1
    }

    fn fill_buffers(&self, y: u16, buffers: &mut [Vec<u8>; 4]) {
        for (channel, buffer) in (0..3).zip(buffers) {
            buffer.extend((0..self.0).map(|x| sample(x.into(), y.into(), channel)));
        }
    }
}

fn write_png(path: &Path, width: u32, height: u32) -> Outcome {
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    (0..height).try_for_each(|y| stream.write_all(&rgb_row(width, y)))?;
    Ok(stream.finish()?)
}

/// Grids that repeat one tile: encoding each would take minutes, and decoding costs the same.
#[cfg(feature = "heic")]
fn write_heics(folder: &Path, files: &[(&str, u32, u32)]) -> Outcome {
    use heifer::heifer_isobmff::{
        HeifFile,
        writer::{HeifWriter, ImageSpec},
    };
    const TILE: u32 = 512;

    let pixels: Vec<_> = (0..TILE).flat_map(|y| rgb_row(TILE, y)).collect();
    let options = heifer::EncodeOptions { quality: 90, ..Default::default() };
    let encoded = heifer::encode_rgb8(TILE, TILE, &pixels, &options)?;
    let single = HeifFile::parse(&encoded)?;
    let config = single.hevc_config(single.primary_id)?.ok_or("the tile has no HEVC configuration")?;
    // The tile is one slice, after four bytes of length.
    let slices = [single.item_data(single.primary_id)?[4..].to_vec()];
    let tile = ImageSpec { hidden: true, ..ImageSpec::new(TILE, TILE, config.clone(), &slices) };
    for &(name, width, height) in files {
        let (mut writer, columns, rows) = (HeifWriter::new(), width.div_ceil(TILE), height.div_ceil(TILE));
        let tiles: Vec<_> = (0..columns * rows).map(|_| writer.add_image(&tile)).collect();
        let grid = writer.add_grid(rows as u16, columns as u16, width, height, &tiles, None, None);
        writer.set_primary(grid);
        std::fs::write(folder.join(name), writer.finish())?;
    }
    Ok(())
}
