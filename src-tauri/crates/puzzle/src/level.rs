/// How far from solved a shuffle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub enum Level {
    /// Two to three times the board's shorter side, in moves.
    Gentle,
    /// About half as many moves as a full shuffle.
    Medium,
    /// Any solvable board that is not nearly solved.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is gentle, medium or full")]
pub struct LevelError;

impl Level {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Medium, Self::Full];
}
