use crate::{Board, IllegalSlide, Moves, Path, Slide};

/// A start board and a log of slides. Undone slides stay in the log until another slide replaces them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    board: Board,
    log: Vec<Slide>,
    played: usize,
    /// Kept as a running count, so that a slide costs the same however long the log is.
    moves: Moves,
}

impl Game {
    pub fn new(start: Board) -> Self {
        Self { board: start.clone(), start, log: Vec::new(), played: 0, moves: Moves(0) }
    }

    /// Replays the first `played` slides of a log, and keeps the rest to redo.
    pub fn resume(start: Board, log: &Path, played: usize) -> Result<Self, IllegalSlide> {
        let mut board = start.clone();
        board.follow(log)?;
        let (moves, log) = (log.moves(), log.slides().to_vec());
        let mut game = Self { start, board, played: log.len(), log, moves };
        while game.played > played {
            game.undo();
        }
        Ok(game)
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The slides that lead from the start to the board.
    pub fn played(&self) -> &[Slide] {
        &self.log[..self.played]
    }

    /// The slides that can be redone, next first.
    pub fn undone(&self) -> &[Slide] {
        &self.log[self.played..]
    }

    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Slides the line between `cell` and the gap, or returns `None` if there is none.
    pub fn slide_from(&mut self, cell: usize) -> Option<Slide> {
        let slide = self.board.slide_from(cell)?;
        self.log.truncate(self.played);
        self.log.push(slide);
        self.played += 1;
        self.moves.0 += u32::from(slide.tiles);
        Some(slide)
    }

    /// Takes the last slide back, moves and all, and returns the slide that did so.
    pub fn undo(&mut self) -> Option<Slide> {
        let slide = self.played().last()?.inverse();
        self.board.apply(slide).ok()?;
        self.played -= 1;
        self.moves.0 -= u32::from(slide.tiles);
        Some(slide)
    }

    pub fn redo(&mut self) -> Option<Slide> {
        let slide = *self.undone().first()?;
        self.board.apply(slide).ok()?;
        self.played += 1;
        self.moves.0 += u32::from(slide.tiles);
        Some(slide)
    }
}
