//! Whatever the phone saved comes out upright and in the right colours.

mod support;

use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, codecs::webp::WebPEncoder};
use jpeg_encoder::{ColorType, Encoder};
use moxcms::ColorProfile;
use photoslide_photo::{Job, Picture};
use support::*;

fn webp_with(image: &RgbImage, configure: impl FnOnce(&mut WebPEncoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = WebPEncoder::new_lossless(&mut file);
    configure(&mut encoder);
    encoder.encode(image, image.width(), image.height(), image::ExtendedColorType::Rgb8).unwrap();
    file
}

fn flat_jpeg(pixel: &[u8], colour_type: ColorType, profile: Option<ColorProfile>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 95);
    if let Some(profile) = profile {
        encoder.add_icc_profile(&profile.encode().unwrap()).unwrap();
    }
    encoder.encode(&pixel.repeat(64 * 64), 64, 64, colour_type).unwrap();
    file
}

#[test]
fn all_eight_orientations_come_out_upright() {
    let image = quadrants(96, 64);
    for (tag, expected) in (1..).zip(ORIENTED) {
        let files = [
            jpeg_with(&image, |encoder| encoder.add_exif_metadata(&exif(tag)).unwrap()),
            png_with((96, 64), &image, |info| info.exif_metadata = Some(exif(tag).into())),
            webp_with(&image, |encoder| encoder.set_exif_metadata(exif(tag)).unwrap()),
        ];
        for file in files {
            assert_eq!(open(&file).dimensions(), if tag < 5 { (96, 64) } else { (64, 96) });
            assert_quadrants(&preview(&file), expected, &format!("orientation {tag}"));
        }
    }
}

#[test]
fn profiles_in_png_and_webp_are_applied() {
    let (image, profile) = (flat(P3_ORANGE), ColorProfile::new_display_p3().encode().unwrap());
    let png = png_with((64, 64), &image, |info| info.icc_profile = Some(profile.clone().into()));
    assert_quadrants(&preview(&png), [SRGB_ORANGE; 4], "PNG");
    let webp = webp_with(&image, |encoder| encoder.set_icc_profile(profile).unwrap());
    assert_quadrants(&preview(&webp), [SRGB_ORANGE; 4], "WebP");
}

#[test]
fn a_broken_profile_is_ignored() {
    let whole = ColorProfile::new_display_p3().encode().unwrap();
    for profile in [&whole[..40], &whole[..200], &[7; 600]] {
        let file = jpeg_with(&flat(P3_ORANGE), |encoder| encoder.add_icc_profile(profile).unwrap());
        assert_quadrants(&preview(&file), [P3_ORANGE; 4], "broken profile");
    }
}

#[test]
fn grey_follows_its_profile() {
    assert_quadrants(&preview(&flat_jpeg(&[128], ColorType::Luma, None)), [[128; 3]; 4], "no profile");
    // Half of white's light is 188 in sRGB.
    let linear = flat_jpeg(&[128], ColorType::Luma, Some(ColorProfile::new_gray_with_gamma(1.0)));
    assert_quadrants(&preview(&linear), [[188; 3]; 4], "linear");
}

#[test]
fn cmyk_with_no_profile_follows_the_plain_formula() {
    for coding in [ColorType::Cmyk, ColorType::CmykAsYcck] {
        let photo = open(&flat_jpeg(&[0, 128, 255, 51], coding, None));
        for long_side in [64, 16] {
            let shown = pixels(&photo.preview(long_side, &Job::default()).unwrap());
            assert_quadrants(&shown, [[204, 102, 0]; 4], &format!("{coding:?} at {long_side}"));
        }
    }
}

#[test]
fn transparency_goes_over_white() {
    let image = RgbaImage::from_fn(64, 64, |x, _| Rgba([0, 0, 255, if x < 32 { 255 } else { 0 }]));
    let png = png_with((64, 64), &image, |info| info.color_type = png::ColorType::Rgba);
    let others =
        [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp].map(|format| encoded(image.clone(), format));
    for file in others.iter().chain([&png]) {
        assert_quadrants(&preview(file), [BLUE, WHITE, BLUE, WHITE], "half clear");
    }
    let quarter_black_in_16_bits = png_with((8, 8), &[0, 0, 64, 0].repeat(64), |info| {
        (info.color_type, info.bit_depth) = (png::ColorType::GrayscaleAlpha, png::BitDepth::Sixteen);
    });
    assert_quadrants(&preview(&quarter_black_in_16_bits), [[191; 3]; 4], "grey and alpha");
}

#[test]
fn our_jpegs_keep_the_colours_at_any_size_and_edge() {
    // The long ones have their colour at half resolution.
    for (width, height) in [(1, 1), (33, 17), (1000, 32), (1001, 1), (1003, 19), (2, 1001)] {
        let wave = |at: u32| (at % 510).abs_diff(255) as u8;
        let image = RgbImage::from_fn(width, height, |x, y| Rgb([wave(x), wave(y + 255), wave(x + y + 99)]));
        let given = image.pixels().map(|&Rgb([red, green, blue])| [red, green, blue, 7]).collect();
        let picture = Picture::from_pixels(width, height, given).unwrap();
        assert_eq!(picture.pixels()[0], [255, 0, 156, 7]);
        let worst =
            pixels(&picture).iter().zip(image.iter()).map(|(found, drawn)| found.abs_diff(*drawn)).max();
        assert!(worst <= Some(8), "{width} x {height}: {worst:?}");
    }
    assert!(Picture::from_pixels(2, 2, vec![[0; 4]; 3]).is_err());
    assert!(Picture::from_pixels(0, 0, Vec::new()).is_err());
}

#[test]
fn no_metadata_reaches_the_board_or_its_tiles() {
    let file = jpeg_with(&quadrants(96, 96), |encoder| {
        encoder.add_exif_metadata(&[exif(1), b"secret place".to_vec()].concat()).unwrap();
        encoder.add_app_segment(1, b"http://ns.adobe.com/xap/1.0/\0secret place".to_vec()).unwrap();
    });
    let picture = try_preview(&file).unwrap();
    let (board, tiles) = picture.jpeg_and_tiles(size(3, 3));
    for output in tiles.into_iter().chain([board, picture.jpeg()]) {
        for text in [b"secret".as_slice(), b"Exif", b"adobe"] {
            assert_eq!(memchr::memmem::find(&output, text), None);
        }
    }
}
