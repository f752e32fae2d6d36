//! HEIC, a tile at a time on several cores.

mod container;
mod grid;
mod tile;

use std::sync::OnceLock;

use container::Contents;
use grid::Grid;
use heifer_isobmff::HeifFile;

use super::{Decoder, Opened, Purpose};
use crate::{
    Job, PhotoError,
    limits::{self, MEGABYTE},
    pixels::{self, Pixels},
    resample::{Request, Resampler},
};

/// Holds the tiles of a 50 MP photo between its preview and its cut.
const KEPT_MEMORY: u64 = 160 * MEGABYTE;

struct Heic {
    picture: Grid,
    alpha: Option<Grid>,
    threads: usize,
    /// A place for each decoded tile, or none at all if they would not fit.
    kept: Vec<OnceLock<Vec<u8>>>,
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

    let spare = limits::spare_memory(file) - shared;
    // A lone tile is kept only once its decoder has gone.
    let to_keep = if picture.tiles.len() == 1 { 0 } else { picture.decoded_bytes() };
    let keeps = to_keep <= KEPT_MEMORY.min(spare - per_thread);
    let threads = ((spare - if keeps { to_keep } else { 0 }) / per_thread) as usize;
    let kept = vec![OnceLock::new(); if keeps { picture.tiles.len() } else { 0 }];
    Ok(Opened { view, colour, decoder: Box::new(Heic { picture, alpha, threads, kept }) })
}

impl Heic {
    /// The grid at half size, if that is sharp enough and full tiles are neither kept nor to be kept.
    fn halved_for(&self, request: Request, purpose: Purpose) -> Option<Grid> {
        let uses_kept = self.kept.iter().any(|tile| purpose == Purpose::Preview || tile.get().is_some());
        if uses_kept || self.alpha.is_some() || !request.is_sharp_at(0.5) {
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
            Ok(tile::decode_halved(container, &self.picture, index)?.into())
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

    fn decode(
        &self,
        file: &[u8],
        request: Request,
        purpose: Purpose,
        job: &Job,
    ) -> Result<Pixels, PhotoError> {
        let container = container::parse(file)?;
        if let Some(halved) = self.halved_for(request, purpose) {
            return self.decode_halved(&container, &halved, request, job);
        }
        let mut resampler =
            Resampler::new(self.picture.width as usize, self.picture.height as usize, request);
        let (columns, rows) = (resampler.columns(), resampler.rows());

        let mut opacity = Vec::new();
        if let Some(alpha) = &self.alpha {
            opacity.reserve_exact(columns.len() * rows.len());
            let decode = |index: usize| {
                job.check().and_then(|()| tile::decode(&container, alpha, index, false)).map(Into::into)
            };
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
            let place = self.kept.get(index);
            if let Some(samples) = place.and_then(OnceLock::get) {
                return Ok(samples.into());
            }
            let keep_in = place.filter(|_| purpose == Purpose::Preview);
            let is_to_be_shrunk = keep_in.is_none() && request.is_sharp_at(2.0 / 3.0);
            let samples = tile::decode(&container, &self.picture, index, is_to_be_shrunk)?;
            Ok(match keep_in {
                Some(place) => place.get_or_init(|| samples).into(),
                None => samples.into(),
            })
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
