//! Built-in and saved pictures, and the boards, tiles and thumbnails that are cut from them.

pub mod cache;
pub mod choice;
pub mod copies;
pub mod framing;
pub mod pictures;
pub mod thumbnails;

use cache::{LayPattern, MakeThumbnail, Slice};
use choice::next_picture;
use framing::{ChooseFraming, Framing, crop_for, read_framing, set_framing, shape_framing, turn_framing};
use photoslide_photo::{Crop, Shape};
use photoslide_store::PictureId;

use crate::{
    ground::{command::commands, work::Performer},
    play::types::Size,
};

commands! {
    next_picture[player](after: PictureId) -> PictureId;
    read_framing[player](picture: PictureId) -> Option<Framing>;
    set_framing(picture: PictureId, framing: Framing, side: Option<u8>) -> ();
    turn_framing[player](picture: PictureId) -> Option<Framing>;
    shape_framing[player](picture: PictureId, shape: Shape) -> Option<Framing>;
    crop_for[player](picture: PictureId, size: Size) -> Crop;
}

pub const TASKS: &[Performer] = &[Performer::of::<Slice>(), Performer::of::<MakeThumbnail>()];
pub const FACE_TASKS: &[Performer] = &[Performer::of::<LayPattern>(), Performer::of::<ChooseFraming>()];
