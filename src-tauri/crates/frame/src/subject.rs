//! Finds what stands out from a background.
//!
//! A background is whatever can be reached from the picture's edge with little change of colour: a wall, but also
//! the floor, the skirting board between them and the horizon, however much detail those have. A patch's barrier is
//! the least range of colours on any way to it from the edge (Zhang and others, "Minimum Barrier Salient Object
//! Detection at 80 FPS", 2015). The bottom edge does not count, since a subject is often cut by it.

use photoslide_photo::Region;

use crate::patches::{PATCH, Patches};

/// Sweeps in alternate directions. More change little.
const SWEEPS: usize = 4;
/// A lower barrier, out of 255, is only shading or texture.
const LEAST_BARRIER: f64 = 28.0;
/// So is one that is less than this share of the highest.
const FAINT: f64 = 0.22;
/// A part with less than this share of the main part's weight, such as a light switch, is not of the subject.
const MINOR: f64 = 0.3;
/// This share of the subject's weight is left off each side, where it may be only a leash or a line on the floor.
const STRAY: f64 = 0.025;
/// A subject covers at least this share of the picture.
const SMALLEST: f64 = 0.01;

pub fn find(patches: &Patches) -> Option<Region> {
    let barriers = barriers(patches);
    let least = (barriers.iter().copied().fold(0.0, f64::max) * FAINT).max(LEAST_BARRIER);
    let parts = parts(barriers.iter().map(|barrier| (barrier - least).max(0.0)).collect(), patches.columns);
    let weight_of = |part: &Part| part.iter().map(|(_, weight)| weight).sum::<f64>();
    let heaviest = parts.iter().map(weight_of).fold(0.0, f64::max);
    let subject: Part =
        parts.into_iter().filter(|part| weight_of(part) >= MINOR * heaviest).flatten().collect();
    let (mut across, mut down) = (vec![0.0; patches.columns], vec![0.0; patches.rows]);
    for (patch, weight) in &subject {
        across[patch % patches.columns] += weight;
        down[patch / patches.columns] += weight;
    }
    let ((left, width), (top, height)) = (span(&across)?, span(&down)?);
    (subject.len() as f64 >= SMALLEST * barriers.len() as f64).then_some(Region { left, top, width, height })
}

/// Patches that touch, each with its weight.
type Part = Vec<(usize, f64)>;

fn parts(mut weights: Vec<f64>, columns: usize) -> Vec<Part> {
    let mut parts = Vec::new();
    for start in 0..weights.len() {
        let (mut part, mut waiting) = (Part::new(), vec![start]);
        while let Some(patch) = waiting.pop() {
            // The top and the sides have no weight, so these neighbours never wrap round.
            if let Some(weight) = weights.get_mut(patch).map(std::mem::take).filter(|&weight| weight > 0.0) {
                part.push((patch, weight));
                waiting.extend(
                    [patch - columns, patch, patch + columns].into_iter().flat_map(|at| at - 1..=at + 1),
                );
            }
        }
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}

/// The start and length, in pixels, of all but the strays.
fn span(weights: &[f64]) -> Option<(f64, f64)> {
    let stray = STRAY * weights.iter().sum::<f64>();
    let is_past_strays = || {
        let mut sum = 0.0;
        move |weight: &f64| {
            sum += weight;
            sum > stray
        }
    };
    let (first, last) =
        (weights.iter().position(is_past_strays())?, weights.iter().rposition(is_past_strays())?);
    Some(((first * PATCH) as f64, ((last + 1 - first) * PATCH) as f64))
}

/// The lowest and the highest of each channel along a way.
#[derive(Clone, Copy)]
struct Way([[f64; 2]; 3]);

impl Way {
    fn on_to(self, colour: [f64; 3]) -> Self {
        Self([0, 1, 2].map(|at| [self.0[at][0].min(colour[at]), self.0[at][1].max(colour[at])]))
    }

    fn barrier(self) -> f64 {
        self.0.iter().map(|[lowest, highest]| highest - lowest).fold(0.0, f64::max)
    }
}

fn barriers(&Patches { columns, ref colours, .. }: &Patches) -> Vec<f64> {
    let start = |(patch, colour): (usize, &[f64; 3])| {
        let is_edge = patch < columns || [0, columns - 1].contains(&(patch % columns));
        Way(colour.map(|level| if is_edge { [level; 2] } else { [0.0, f64::INFINITY] }))
    };
    let mut ways: Vec<_> = colours.iter().enumerate().map(start).collect();
    for sweep in 0..SWEEPS {
        for step in 0..ways.len() {
            let (patch, neighbours) = if sweep % 2 == 0 {
                (step, [step.wrapping_sub(1), step.wrapping_sub(columns)])
            } else {
                let patch = ways.len() - 1 - step;
                (patch, [patch + 1, patch + columns])
            };
            // A neighbour round the end of a row is harmless, since no way improves on an edge's own.
            for neighbour in neighbours {
                let way = ways.get(neighbour).map(|way| way.on_to(colours[patch]));
                ways[patch] = way.filter(|way| way.barrier() < ways[patch].barrier()).unwrap_or(ways[patch]);
            }
        }
    }
    ways.into_iter().map(Way::barrier).collect()
}
