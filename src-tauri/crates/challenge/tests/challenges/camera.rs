use photoslide_challenge::{is_link, read_code};
use photoslide_photo::Picture;
use qrcode::{Color, QrCode};

use crate::support::*;

/// A camera's frame of a code that is turned, leans away, is lit from one side and is a little blurred.
fn filmed(code: &QrCode, degrees: f64, lean: f64) -> Picture {
    let modules = 0.0..code.width() as f64;
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let sharp = drawn(720, 720, |x, y| {
        let (across, down) = (f64::from(x) - 360.0, f64::from(y) - 360.0);
        let module = 6.5 * (1.0 + lean * down / 360.0);
        let column = (across * cosine + down * sine) / module + modules.end / 2.0;
        let row = (down * cosine - across * sine) / module + modules.end / 2.0;
        let is_inside = modules.contains(&column) && modules.contains(&row);
        let is_dark = is_inside && code[(column as usize, row as usize)] == Color::Dark;
        [if is_dark { 40 } else { 120 } + (x / 12) as u8; 4]
    });
    decoded(squeezed(sharp.jpeg(), 560, 70), 560)
}

#[test]
fn a_dense_code_is_read_tilted_and_in_poor_light() {
    let text = format!("photoslide://join/{}", "0123456789abcdefghij".repeat(12));
    let code = QrCode::new(&text).unwrap();
    let poses = [0.0, 3.0, 17.0, 45.0, 100.0, 200.0, 310.0]
        .map(|degrees| [0.0, 0.06, -0.12].map(|lean| (degrees, lean)));
    let is_missed =
        |&&(degrees, lean): &&(f64, f64)| read_code(&filmed(&code, degrees, lean)).as_ref() != Some(&text);
    let missed: Vec<_> = poses.as_flattened().iter().filter(is_missed).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn the_smallest_code_is_read_and_a_frame_without_one_gives_nothing() {
    assert_eq!(read_code(&filmed(&QrCode::new("Hello").unwrap(), 30.0, 0.0)).as_deref(), Some("Hello"));
    assert_eq!(read_code(&decoded(HARBOUR.to_vec(), 720)), None);
    assert_eq!(read_code(&drawn(1, 1, |_, _| [0; 4])), None);
}

#[test]
fn a_camera_reads_a_challenges_code_as_a_link_to_the_site_or_the_app() {
    let sent = challenge("4x4");
    let picture = cut(HARBOUR, sent.board.size());
    let site = Some("https://example.org/play/");
    for (site, start) in [(site, "https://example.org/play/#challenge/"), (None, "photoslide://challenge/")] {
        let link = read_code(&photoslide_challenge::make(&sent, &picture, None, site).unwrap()).unwrap();
        assert!(link.starts_with(start) && is_link(&link), "{link}");
    }
}
