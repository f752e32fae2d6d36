//! Frames into a GIF that loops. Each holds only what has changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::UNCHANGED;

const IN_MEMORY: &str = "a frame of the film's size can be written to memory";

pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    shown: Vec<u8>,
}

impl Reel {
    pub fn new((width, height): (usize, usize), palette: Vec<u8>) -> Self {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, width, shown: vec![UNCHANGED; width * height] }
    }

    /// Shows these palette indices for `time` hundredths of a second.
    pub fn add(&mut self, pixels: Vec<u8>, time: usize) {
        let rows = || pixels.chunks(self.width).zip(self.shown.chunks(self.width));
        let top = rows().position(|(new, old)| new != old).unwrap_or_default();
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or_default() + 1;
        let band = top * self.width..bottom * self.width;
        let changes = pixels[band.clone()].iter().zip(&self.shown[band]);
        let frame = Frame {
            delay: time as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            buffer: changes.map(|(&new, &old)| if new == old { UNCHANGED } else { new }).collect(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.shown = pixels;
    }

    /// Holds the last frame for `time` more.
    pub fn finish(mut self, time: usize) -> Vec<u8> {
        self.add(self.shown.clone(), time);
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}
