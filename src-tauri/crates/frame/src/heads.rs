//! Where the heads are. The detector finds faces that look toward the camera, and nothing of them is kept.

use photoslide_photo::{Picture, Region};
use rustface::ImageData;

const SMALLEST_FACE: u32 = 20;
/// Low, since keeping something that is no face costs little. The detector's score for a sure face is about 10.
const LEAST_SCORE: f64 = 0.5;
const SURE_SCORE: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Head {
    pub face: Region,
    /// From 0 to 1: how likely it is a head.
    pub weight: f64,
}

impl Head {
    /// With the hair, the ears and the chin, and `room` faces' widths all round.
    pub fn outline(self, room: f64) -> Region {
        let Region { left, top, width, height } = self.face;
        let (beside, above, below) = (width * (0.15 + room), height * (0.5 + room), height * (0.1 + room));
        Region {
            left: left - beside,
            top: top - above,
            width: width + 2.0 * beside,
            height: height + above + below,
        }
    }
}

/// Finds none if `model` is not the face model.
pub fn find(picture: &Picture, model: &[u8]) -> Vec<Head> {
    let (width, height) = picture.dimensions();
    let Some(model) = rustface::read_model(model).ok().filter(|_| width.min(height) >= 4 * SMALLEST_FACE)
    else {
        return Vec::new();
    };
    let mut detector = rustface::create_detector_with_model(model);
    detector.set_min_face_size(SMALLEST_FACE);
    detector.set_score_thresh(LEAST_SCORE);
    detector.set_pyramid_scale_factor(0.8);
    detector.set_slide_window_step(4, 4);
    let grey = |&[red, green, blue, _]: &[u8; 4]| {
        ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
    };
    let grey: Vec<_> = picture.pixels().iter().map(grey).collect();
    let head = |found: rustface::FaceInfo| {
        let at = found.bbox();
        let face = Region {
            left: at.x().into(),
            top: at.y().into(),
            width: at.width().into(),
            height: at.height().into(),
        };
        Head { face, weight: (found.score() / SURE_SCORE).clamp(0.2, 1.0) }
    };
    detector.detect(&ImageData::new(&grey, width, height)).into_iter().map(head).collect()
}
