//! Converts decoded samples to sRGB.

use moxcms::{
    CicpColorPrimaries, CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients, ToneReprCurve,
    TransferCharacteristics, TransformOptions,
};

use crate::{panics, pixels::Pixel};

/// What a file says its samples mean.
#[derive(Clone, Debug, Default)]
pub struct Colour {
    /// The samples are amounts of cyan, magenta, yellow and black.
    pub inks: bool,
    pub icc: Option<Vec<u8>>,
    /// Used when there is no profile that works.
    pub code_points: Option<CodePoints>,
}

/// Numbers from ITU-T H.273, as in HEIF's `nclx` and PNG's `cICP`.
#[derive(Clone, Copy, Debug)]
pub struct CodePoints {
    pub primaries: u8,
    pub transfer: u8,
}

pub type Conversion = Box<dyn Fn(&mut [Pixel]) + Sync>;

const PIXELS_AT_A_TIME: usize = 16_384;

impl Colour {
    /// By what the file says. Galleries show a photo whose profile is broken as if it had none.
    pub fn managed(&self) -> Option<Conversion> {
        panics::contain(|| Ok(self.by_profile().or_else(|| self.by_code_points()))).ok()?
    }

    /// A function that converts any run of pixels, by `managed` if there is one.
    pub fn to_srgb(&self, managed: Option<Conversion>) -> impl Fn(&mut [Pixel]) + Sync {
        let plain = || self.inks.then(|| Box::new(inks_by_formula) as Conversion);
        let conversion = managed.or_else(plain);
        move |pixels| {
            let Some(convert) = &conversion else { return };
            for pixels in pixels.chunks_mut(PIXELS_AT_A_TIME) {
                // Likewise if the profile breaks only now: these pixels stay as they are.
                let _ = panics::contain(|| {
                    convert(pixels);
                    Ok(())
                });
            }
        }
    }

    fn by_profile(&self) -> Option<Conversion> {
        let mut profile = ColorProfile::new_from_slice(self.icc.as_ref()?).ok()?;
        if let Some(curve) = profile.cicp.and_then(|tag| hdr_curve(tag.transfer_characteristics)) {
            profile = with_curve(profile, curve);
        }
        match (profile.color_space, self.inks) {
            (DataColorSpace::Rgb, false) => conversion(&profile),
            (DataColorSpace::Cmyk, true) => conversion(&profile).map(with_true_black),
            (DataColorSpace::Gray, false) => {
                conversion(&with_curve(ColorProfile::new_srgb(), profile.gray_trc?))
            }
            _ => None,
        }
    }

    fn by_code_points(&self) -> Option<Conversion> {
        let CodePoints { primaries, transfer } = self.code_points?;
        let color_primaries = CicpColorPrimaries::try_from(primaries).ok()?;
        let transfer = TransferCharacteristics::try_from(transfer).ok()?;
        let mut profile = ColorProfile::new_srgb();
        // Cameras tag sRGB stills with any of the video curves, and galleries show them all as sRGB.
        profile.update_rgb_colorimetry_from_cicp(CicpProfile {
            color_primaries,
            transfer_characteristics: TransferCharacteristics::Srgb,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        });
        match hdr_curve(transfer) {
            Some(curve) => conversion(&with_curve(profile, curve)),
            None if matches!(
                color_primaries,
                CicpColorPrimaries::Bt709 | CicpColorPrimaries::Unspecified
            ) =>
            {
                None
            }
            None => conversion(&profile),
        }
    }
}

fn conversion(profile: &ColorProfile) -> Option<Conversion> {
    let options = TransformOptions { allow_use_cicp_transfer: false, ..TransformOptions::default() };
    // `Rgba` is also how moxcms spells four inks.
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &ColorProfile::new_srgb(), Layout::Rgba, options).ok()?;
    Some(Box::new(move |pixels| {
        let source = pixels.to_vec();
        transform.transform(source.as_flattened(), pixels.as_flattened_mut()).expect("the lengths are equal");
    }))
}

/// Black point compensation, which moxcms lacks: the darkest that ink can print is shown as black, not grey.
fn with_true_black(convert: Conversion) -> Conversion {
    let srgb = TransferCharacteristics::Srgb;
    let light = |sample: usize| srgb.linearize(sample as f64 / 255.0);
    let mut darkest = [[255; 4]];
    convert(&mut darkest);
    let curves: [[u8; 256]; 4] = darkest[0].map(|black| {
        // No press has a black lighter than this, so a broken profile cannot wipe the picture out.
        let black = light(black.min(96).into());
        std::array::from_fn(|sample| {
            (srgb.gamma((light(sample) - black).max(0.0) / (1.0 - black)) * 255.0).round() as u8
        })
    });
    Box::new(move |pixels| {
        convert(pixels);
        for pixel in pixels {
            *pixel = std::array::from_fn(|channel| curves[channel][usize::from(pixel[channel])]);
        }
    })
}

fn with_curve(mut profile: ColorProfile, curve: ToneReprCurve) -> ColorProfile {
    profile.red_trc = Some(curve.clone());
    profile.green_trc = Some(curve.clone());
    profile.blue_trc = Some(curve);
    profile
}

fn inks_by_formula(pixels: &mut [Pixel]) {
    for pixel in pixels {
        let [cyan, magenta, yellow, black] = pixel.map(|ink| u16::from(255 - ink));
        let light = |left: u16| ((left * black + 127) / 255) as u8;
        *pixel = [light(cyan), light(magenta), light(yellow), 255];
    }
}

/// For PQ and HLG: a curve that puts paper white near sRGB's white and rolls off the highlights above it.
/// Mapping their peak to white instead would leave the whole photo dark.
fn hdr_curve(transfer: TransferCharacteristics) -> Option<ToneReprCurve> {
    const PAPER_WHITE_NITS: f64 = 203.0;
    const KNEE: f64 = 0.6;
    let nits = match transfer {
        TransferCharacteristics::Smpte2084 => pq_nits,
        TransferCharacteristics::Hlg => hlg_nits,
        _ => return None,
    };
    let entry = |sample: u8| {
        let light = nits(f64::from(sample) / 255.0) / PAPER_WHITE_NITS;
        let excess = (light - KNEE).max(0.0);
        let shown = light.min(KNEE) + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE);
        (shown * f64::from(u16::MAX)).round() as u16
    };
    Some(ToneReprCurve::Lut((0..=255).map(entry).collect()))
}

/// The constants here and below are those of ITU-R BT.2100.
fn pq_nits(signal: f64) -> f64 {
    let power = signal.powf(1.0 / 78.84375);
    10_000.0 * ((power - 0.8359375).max(0.0) / (18.8515625 - 18.6875 * power)).powf(1.0 / 0.1593017578125)
}

/// On a display of 1,000 nits.
fn hlg_nits(signal: f64) -> f64 {
    let scene = if signal <= 0.5 {
        signal * signal / 3.0
    } else {
        (((signal - 0.55991073) / 0.17883277).exp() + 0.28466892) / 12.0
    };
    1000.0 * scene.powf(1.2)
}
