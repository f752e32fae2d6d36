//! Weighs frames. Each is judged with the square, the upright and the sideways board that would be cut from it.

use photoslide_photo::{Crop, Picture, Region, Shape};
use photoslide_puzzle::Size;

use crate::{
    detail::Detail,
    heads::Head,
    patches::Patches,
    regions::{area, overlap, padded, union},
    subject,
};

const BOARDS: [(usize, usize); 3] = [(4, 4), (3, 4), (4, 3)];
/// Centres are tried this far apart, as a share of the picture.
const STEPS: u32 = 50;
const ZOOMS: [f64; 7] = [1.1, 1.2, 1.35, 1.5, 1.7, 1.95, 2.2];
/// A frame with fewer along its longer side would be a blur, so a small photo is left as it is.
const FEWEST_PIXELS: f64 = 240.0;
/// What is left round a subject, as a share of its longer side.
const ROOM: f64 = 0.06;
/// A closer frame holds at least this much of the detail, since the subject may be only a part of what there is to see.
const DETAIL_KEPT: f64 = 0.4;
/// Heads that the detector misses are most often near the top. This share of what is cut comes off there.
const CUT_FROM_TOP: f64 = 0.15;

// What each fault costs, where a head that is cut costs 1 to 2.
const CRAMPED_HEAD: f64 = 0.8;
const FACE_UNDER_GAP: f64 = 0.3;
const LOST_DETAIL: f64 = 0.3;
const DETAIL_ABOVE: f64 = 0.5;
const OFF_CENTRE: f64 = 0.6;
const CUT_SUBJECT: f64 = 2.0;

/// In shares of the picture's width and height.
type Spot = (f64, f64);

pub struct Scene<'a> {
    picture: &'a Picture,
    whole: Region,
    heads: Vec<Head>,
    patches: Patches,
    detail: Detail,
    boards: [Size; 3],
}

impl<'a> Scene<'a> {
    pub fn new(picture: &'a Picture, heads: Vec<Head>) -> Self {
        let boards =
            BOARDS.map(|(columns, rows)| Size::new(columns, rows).expect("they are sizes of boards"));
        let ((width, height), patches) = (picture.dimensions(), Patches::of(picture));
        Self {
            picture,
            whole: Region::whole(width, height),
            heads,
            detail: Detail::of(&patches),
            patches,
            boards,
        }
    }

    /// The focus of a picture that is all frame.
    pub fn focus(&self) -> Spot {
        self.best(|spot| self.cost(self.whole, spot, self.whole, None))
    }

    /// The widest frame and its focus, unless its tiles look alike and a closer one still holds the subject.
    pub fn frame(&self, shape: Shape) -> (Crop, Spot) {
        let region = |crop: Crop| crop.frame(self.picture.dimensions(), shape.smallest());
        let widest = |(x, y)| Crop { x, y, ..Crop::default() };
        let spot = self.best(|spot| self.cost(region(widest(spot)), spot, self.whole, None));
        let mut chosen = (widest(spot), spot);
        let Some(subject) = self.subject() else { return chosen };
        let (x, y) = subject.centre();
        // A board that cannot hold it all takes the top, where a head may be.
        let upper = Region { height: subject.height / 3.0, ..subject };
        for zoom in ZOOMS {
            let crop = Crop { zoom, ..widest((x / self.whole.width, y / self.whole.height)) };
            let frame = region(crop);
            if !self.has_lookalikes(region(chosen.0), shape) || !self.holds(frame, subject) {
                break;
            }
            let spot = self.best(|spot| self.cost(frame, spot, frame, Some(upper)));
            if !self.boards.iter().all(|&size| self.has_whole_heads(self.board(frame, size, spot))) {
                break;
            }
            chosen = (crop, spot);
        }
        chosen
    }

    fn subject(&self) -> Option<Region> {
        let subject = subject::find(&self.patches)?;
        Some(self.heads.iter().fold(subject, |subject, head| union(subject, head.outline(0.0))))
    }

    fn holds(&self, frame: Region, subject: Region) -> bool {
        let longer = subject.width.max(subject.height);
        frame.width.max(frame.height) >= FEWEST_PIXELS
            && self.share_cut(padded(subject, ROOM * longer), frame) == 0.0
            && self.detail.share_in(frame) >= DETAIL_KEPT
    }

    fn has_whole_heads(&self, board: Region) -> bool {
        self.heads.iter().all(|head| self.share_cut(head.outline(0.25), board) == 0.0)
    }

    fn best(&self, cost: impl Fn(Spot) -> f64) -> Spot {
        let shares = || (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS));
        let spots = shares().flat_map(|x| shares().map(move |y| (x, y)));
        let best = spots.map(|spot| (cost(spot), spot)).min_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or((0.5, 0.5), |(_, spot)| spot)
    }

    fn board(&self, frame: Region, size: Size, (x, y): Spot) -> Region {
        frame.largest_part(size, (x * self.whole.width, y * self.whole.height))
    }

    /// Of the boards that `focus` gives in `frame`. All else being equal, they lie in the middle of `around`.
    fn cost(&self, frame: Region, focus: Spot, around: Region, subject: Option<Region>) -> f64 {
        let of_board = |&size: &Size| {
            let board = self.board(frame, size, focus);
            let across = (board.left - around.left - (around.width - board.width) / 2.0).abs();
            let down = (board.top - around.top - (around.height - board.height) * CUT_FROM_TOP).abs();
            // What sticks out at the top may be a head that was missed.
            let above =
                self.detail.share_in(Region { top: around.top, height: board.top - around.top, ..board });
            self.heads.iter().map(|head| self.cost_to(head, board, size)).sum::<f64>()
                + subject.map_or(0.0, |subject| CUT_SUBJECT * self.share_cut(subject, board))
                + DETAIL_ABOVE * above.max(0.0).sqrt()
                + LOST_DETAIL * (1.0 - self.detail.share_in(board))
                + OFF_CENTRE * (across / around.width + down / around.height)
        };
        self.boards.iter().map(of_board).sum()
    }

    fn cost_to(&self, head: &Head, board: Region, size: Size) -> f64 {
        let tile = board.width / size.columns() as f64;
        let (left, top) = (board.left + board.width - tile, board.top + board.height - tile);
        let gap = Region { left, top, width: tile, height: tile };
        let cut = self.share_cut(head.outline(0.0), board);
        let cut = if cut > 0.0 { 1.0 + cut } else { 0.0 };
        let cramped = CRAMPED_HEAD * self.share_cut(head.outline(0.5), board);
        head.weight * (cut + cramped + FACE_UNDER_GAP * area(overlap(head.face, gap)) / area(head.face))
    }

    fn has_lookalikes(&self, Region { left, top, width, height }: Region, shape: Shape) -> bool {
        const TILE: u32 = 36;
        let Some(size) = shape.size(4) else { return false };
        let dimensions = (size.columns() as u32 * TILE, size.rows() as u32 * TILE);
        let board = self.picture.resized([left, top, width, height], dimensions);
        board.is_ok_and(|board| board.has_lookalike_tiles(size))
    }

    /// How much of `region` is in the picture and not in the frame. A sliver is only rounding.
    fn share_cut(&self, region: Region, frame: Region) -> f64 {
        let shown = overlap(region, self.whole);
        Some(1.0 - area(overlap(shown, frame)) / area(shown)).filter(|&cut| cut > 1e-6).unwrap_or(0.0)
    }
}
