use std::cmp::Ordering;

use crate::{Moves, Slide, SlideCount};

/// A sequence of slides, written like `R2D3L`.
///
/// `collect` and [`Path::push`] join neighbours along one line, as a solution wants. `From<Vec>` and
/// parsing keep every slide, as a player's log wants.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(Vec<Slide>);

impl Path {
    pub fn slides(&self) -> &[Slide] {
        &self.0
    }

    pub fn moves(&self) -> Moves {
        Moves::of(&self.0)
    }

    pub fn slide_count(&self) -> SlideCount {
        SlideCount(self.0.len() as u32)
    }

    /// Appends a slide, which extends or cancels the last one if both run along one line.
    pub fn push(&mut self, slide: Slide) {
        match self.0.last().copied() {
            _ if slide.tiles == 0 => {}
            Some(last) if last.direction == slide.direction => {
                self.0.pop();
                self.0.push(Slide { tiles: last.tiles.saturating_add(slide.tiles), ..last });
            }
            Some(last) if last.direction == slide.direction.opposite() => {
                self.0.pop();
                let tiles = last.tiles.abs_diff(slide.tiles);
                match last.tiles.cmp(&slide.tiles) {
                    Ordering::Greater => self.0.push(Slide { tiles, ..last }),
                    _ => self.push(Slide { tiles, ..slide }),
                }
            }
            _ => self.0.push(slide),
        }
    }

    /// The path that takes this one back.
    pub fn inverse(&self) -> Self {
        Self(self.0.iter().rev().map(|slide| slide.inverse()).collect())
    }
}

impl From<Vec<Slide>> for Path {
    fn from(slides: Vec<Slide>) -> Self {
        Self(slides)
    }
}

impl FromIterator<Slide> for Path {
    fn from_iter<I: IntoIterator<Item = Slide>>(slides: I) -> Self {
        let mut path = Self::default();
        slides.into_iter().for_each(|slide| path.push(slide));
        path
    }
}
