//! Flaws that cameras and editors leave, and that a gallery shows without a word.

mod support;

use image::{RgbImage, imageops};
use photoslide_photo::PhotoError;
use support::*;

fn jpeg_codings(image: &RgbImage) -> [(&'static str, Vec<u8>); 4] {
    [
        ("baseline", jpeg(image)),
        ("restarts", jpeg_with(image, |encoder| encoder.set_restart_interval(3))),
        ("three scans", jpeg_with(image, |encoder| encoder.set_optimized_huffman_tables(true))),
        ("progressive", jpeg_with(image, |encoder| encoder.set_progressive(true))),
    ]
}

fn inserted(file: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    [&file[..offset], bytes, &file[offset..]].concat()
}

#[test]
fn harmless_faults_in_a_jpeg_change_no_pixel() {
    for (coding, file) in jpeg_codings(&mosaic(96, 64, 4)) {
        let (end, tables, scan) = (file.len() - 2, find(&file, b"\xff\xdb"), find(&file, b"\xff\xda"));
        let broken_xmp = b"\xff\xe1\0\x28http://ns.adobe.com/xmp/extension/\0abc";
        let faults = [
            ("a video attached", [&file[..], b"\0\0\0\x18ftypmp42", &[0xff, 0xc9].repeat(500)].concat()),
            ("a gain map attached", [file.clone(), jpeg(&flat(RED))].concat()),
            ("no end marker", file[..end].to_vec()),
            ("zeros for an end marker", [&file[..end], &[0; 500]].concat()),
            ("a gain map for an end marker", [&file[..end], &jpeg(&flat(RED))].concat()),
            ("bytes before the end marker", inserted(&file, end, b"stray")),
            ("bytes between segments", inserted(&file, tables, b"stray")),
            (
                "bytes after each of many segments",
                inserted(&file, tables, &b"\xff\xfe\0\x02stray".repeat(99)),
            ),
            ("bytes after the start marker", inserted(&file, 2, b"\0\x01\x02")),
            ("a doubled start marker", inserted(&file, 2, b"\xff\xd8")),
            ("a start marker among the segments", inserted(&file, tables, b"\xff\xd8")),
            ("markers with no content", inserted(&file, tables, b"\xff\x01\xff\xd3")),
            ("a comment of length 0", inserted(&file, tables, b"\xff\xfe\0\0")),
            ("a line count before the scan", inserted(&file, scan, b"\xff\xdc\0\x04\0\x40")),
            ("a wrong line count after it", inserted(&file, end, b"\xff\xdc\0\x04\0\x07")),
            ("a short Adobe segment", inserted(&file, tables, b"\xff\xee\0\x08Adobe\0")),
            ("broken XMP", inserted(&file, 2, broken_xmp)),
        ];
        for (fault, faulty) in faults {
            let shown = try_preview(&faulty).unwrap_or_else(|error| panic!("{coding}, {fault}: {error}"));
            assert!(pixels(&shown) == preview(&file), "{coding}, {fault}");
        }
    }
}

#[test]
fn repeated_component_ids_and_a_wrong_spectral_range_change_no_pixel() {
    let file = jpeg(&quadrants(96, 64));
    let (frame, scan) = (find(&file, b"\xff\xc0"), find(&file, b"\xff\xda"));
    for ids in [[1, 1, 1], [0, 1, 1], [2, 1, 2]] {
        let mut faulty = file.clone();
        for (index, id) in ids.into_iter().enumerate() {
            faulty[frame + 10 + 3 * index] = id;
            faulty[scan + 5 + 2 * index] = id;
        }
        assert!(preview(&faulty) == preview(&file), "{ids:?}");
    }
    let mut faulty = file.clone();
    faulty[scan + 11..scan + 14].copy_from_slice(&[70, 0, 0xee]);
    assert!(preview(&faulty) == preview(&file));
}

#[test]
fn a_progressive_scan_may_name_any_table_that_it_does_not_use() {
    let file = fixture("refined.jpg");
    let mut faulty = file.clone();
    for scan in memchr::memmem::find_iter(&file, b"\xff\xda") {
        let is_dc = file[scan + 7] == 0;
        faulty[scan + 6] |= if is_dc { 0x0f } else { 0xf0 };
    }
    assert!(faulty != file && preview(&faulty) == preview(&file));
}

#[test]
fn any_video_may_stand_where_the_end_marker_belongs() {
    for (coding, file) in jpeg_codings(&mosaic(96, 64, 4)) {
        // Whatever marker the video's bytes happen to spell first.
        for marker in 0..=255 {
            let video = (0..300).map(|index| random(index + u64::from(marker)) as u8 & 0x7f);
            let mut panorama =
                [&file[..file.len() - 2], b"\0\0\xe0\x08Motion_Panorama\xff", &[marker]].concat();
            panorama.extend(video);
            let shown = try_preview(&panorama).unwrap_or_else(|error| panic!("{coding}, {marker}: {error}"));
            assert!(shown.pixels() == try_preview(&file).unwrap().pixels(), "{coding}, {marker}");
        }
    }
}

#[test]
fn a_jpeg_may_lose_its_last_bytes_but_not_its_last_tenth() {
    let mut image = mosaic(488, 360, 3);
    // Colour, so that the last of three scans has something to lose.
    image.pixels_mut().zip(0..).for_each(|(pixel, index)| pixel[0] = random(index / 5) as u8);
    let above_last_row = |image: &RgbImage| imageops::crop_imm(image, 0, 0, 488, 320).to_image();
    let sequential = jpeg_codings(&image).into_iter().take(3);
    for (coding, file) in sequential.chain([("refined", fixture("refined.jpg"))]) {
        let whole = preview(&file);
        for lost in [3, 4, 5, 17, 42] {
            for ending in [b"".as_slice(), b"\xff\xd9"] {
                let short = [&file[..file.len() - lost], ending].concat();
                let shown = try_preview(&short).unwrap_or_else(|error| panic!("{coding}, {lost}: {error}"));
                if coding == "refined" {
                    assert!(mean_difference(&pixels(&shown), &whole) < 3.0, "{lost}");
                } else {
                    assert!(above_last_row(&pixels(&shown)) == above_last_row(&whole), "{coding}, {lost}");
                }
            }
        }
        for tenths in 1..10 {
            let part = &file[..file.len() * tenths / 10];
            assert!(matches!(try_preview(part), Err(PhotoError::Incomplete)), "{coding}, {tenths} tenths");
            assert!(try_preview(&[part, b"\xff\xd9"].concat()).is_err() || coding == "refined", "{coding}");
        }
    }
}

#[test]
fn a_png_needs_all_of_its_pixels_but_no_end_chunk() {
    let file = png(&mosaic(96, 64, 4));
    let unended = &file[..file.len() - 12];
    for ending in [&[][..], &[0; 40], b"\0\0\0\0IE", b"\0\0\0\0IEND", b"\0\0\0\x20tEXtcut short"] {
        assert!(preview(&[unended, ending].concat()) == preview(&file), "{ending:?}");
    }
    // Whole chunks, but only those of the picture's upper half.
    let mut half = png(&mosaic(96, 32, 4));
    half.truncate(half.len() - 12);
    half[..33].copy_from_slice(&file[..33]);
    assert!(matches!(try_preview(&half), Err(PhotoError::Incomplete)));
}
