//! HEIC, a tile at a time on several cores.

mod container;
mod grid;
mod tile;

use container::Contents;
use grid::Grid;
use heifer_isobmff::HeifFile;

use super::{Decoder, Opened};
use crate::{
    Job, PhotoError, limits,
    pixels::{self, Pixels},
    resample::{Request, Resampler},
};

struct Heic {
    picture: Grid,
    alpha: Option<Grid>,
    threads: usize,
}

pub fn open(file: &mut Vec<u8>) -> Result<Opened, PhotoError> {
    file.truncate(container::length_of_whole_boxes(file));
    let container = container::parse(file)?;
    open_contents(file, Contents::of(&container, container.primary_id)?)
}

fn open_contents(
    file: &[u8],
    Contents { picture, alpha, view, colour }: Contents,
) -> Result<Opened, PhotoError> {
    let grids = || [Some(&picture), alpha.as_ref()].into_iter().flatten();
    let per_thread = grids().map(Grid::memory_per_thread).max().unwrap_or(1);
    let opacity = alpha.as_ref().map_or(0, |alpha| limits::area(alpha.width, alpha.height));
    let shared = opacity + grids().map(Grid::memory_for_assembly).max().unwrap_or(0);
    limits::check_memory(file, shared + per_thread, picture.width, picture.height)?;

    let threads = ((limits::spare_memory(file) - shared) / per_thread) as usize;
    Ok(Opened { view, colour, decoder: Box::new(Heic { picture, alpha, threads }) })
}

impl Heic {
    /// The grid at half size, if that is sharp enough.
    fn halved_for(&self, request: Request) -> Option<Grid> {
        if self.alpha.is_some() || !request.is_sharp_at(0.5) {
            return None;
        }
        self.picture.halved()
    }

    fn decode_halved(
        &self,
        container: &HeifFile,
        halved: &Grid,
        request: Request,
        job: &Job,
    ) -> Result<Pixels, PhotoError> {
        let request = Request { region: request.region.scaled(0.5), ..request };
        let mut resampler = Resampler::new(halved.width as usize, halved.height as usize, request);
        let decode = |index: usize| {
            job.check()?;
            tile::decode_halved(container, &self.picture, index)
        };
        let progress = |done, total| job.advance(done, total);
        halved.stream(resampler.columns(), resampler.rows(), self.threads, decode, progress, |samples| {
            resampler.push(|row| pixels::unpack(samples, tile::CHANNELS, row))
        })?;
        resampler.finish()
    }
}

impl Decoder for Heic {
    fn thumbnail(&self, file: &[u8]) -> Option<Opened> {
        let container = container::parse(file).ok()?;
        open_contents(file, Contents::of(&container, container::thumbnail(&container)?).ok()?).ok()
    }

    fn decode(&self, file: &[u8], request: Request, job: &Job) -> Result<Pixels, PhotoError> {
        let container = container::parse(file)?;
        if let Some(halved) = self.halved_for(request) {
            return self.decode_halved(&container, &halved, request, job);
        }
        let mut resampler =
            Resampler::new(self.picture.width as usize, self.picture.height as usize, request);
        let (columns, rows) = (resampler.columns(), resampler.rows());

        let mut opacity = Vec::new();
        if let Some(alpha) = &self.alpha {
            opacity.reserve_exact(columns.len() * rows.len());
            let decode =
                |index: usize| job.check().and_then(|()| tile::decode(&container, alpha, index, false));
            alpha.stream(
                columns.clone(),
                rows.clone(),
                self.threads,
                decode,
                |_, _| job.check(),
                |samples| {
                    opacity.extend(samples.iter().step_by(tile::CHANNELS));
                    Ok(())
                },
            )?;
        }
        let mut opacity = opacity.chunks_exact(columns.len());

        let decode = |index: usize| {
            job.check()?;
            tile::decode(&container, &self.picture, index, request.is_sharp_at(2.0 / 3.0))
        };
        let progress = |done, total| job.advance(done, total);
        self.picture.stream(columns, rows, self.threads, decode, progress, |samples| {
            resampler.push(|row| {
                pixels::unpack(samples, tile::CHANNELS, row);
                for (pixel, &alpha) in row.iter_mut().zip(opacity.next().unwrap_or_default()) {
                    *pixel = pixels::over_white([pixel[0], pixel[1], pixel[2], alpha]);
                }
            })
        })?;
        resampler.finish()
    }
}
