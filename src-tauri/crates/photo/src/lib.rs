//! Turns a gallery photo into an upright sRGB picture and its tiles.
//!
//! A [`Photo`] holds the encoded file. Each preview or cut decodes only as much of it as that picture needs,
//! and shrinks the rows as they arrive. Colour conversion and turning come last, on the small result.

mod colour;
mod crop;
mod day;
mod encode;
mod error;
mod file;
mod foreign;
mod formats;
mod frame;
mod geometry;
mod job;
mod limits;
mod lookalike;
mod panics;
mod parallel;
mod pattern;
mod photo;
mod picture;
mod pixels;
mod resample;

pub use crop::Crop;
pub use day::{is_true_day, taken_on};
pub use error::PhotoError;
pub use file::{check_avif, is_avif, is_jpeg, jpeg_dimensions, may_have_thumbnail, read_file};
pub use foreign::Foreign;
pub use frame::{Focus, Frame, Shape};
pub use geometry::Region;
pub use job::Job;
pub use limits::MAX_BYTES as MAX_FILE_BYTES;
pub use photo::Photo;
pub use picture::Picture;
