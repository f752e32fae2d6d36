use photoslide_puzzle as puzzle;
use photoslide_store as store;

use crate::{
    Core, Reply,
    boundary::milliseconds,
    games::{
        score::Best,
        types::{Level, Size},
    },
};

const TREND_WINS: u32 = 20;
const AVERAGED_WINS: usize = 5;

for_page! { Serialize:
    pub struct Score {
        moves: u32,
        time_ms: u32,
    }

    pub struct LevelRecord {
        level: Level,
        wins: u32,
        best: Option<Best>,
        /// The latest unassisted wins, oldest first.
        recent: Vec<Score>,
        /// Of the last five of those.
        average: Option<Score>,
    }

    pub struct SizeRecord {
        size: Size,
        wins: u32,
        /// Among full shuffles.
        best: Option<Best>,
        /// The levels that have been won.
        levels: Vec<LevelRecord>,
    }
}

pub async fn records(core: &Core) -> Reply<Vec<SizeRecord>> {
    core.saves(|saves| {
        let mut records = Vec::new();
        for store::Record { size, wins, best } in saves.store.records()? {
            let mut levels = Vec::new();
            for level in puzzle::Level::ALL {
                levels.push(LevelRecord::new(level, saves.store.level_record(size, level, TREND_WINS)?));
            }
            levels.retain(|level| level.wins > 0);
            records.push(SizeRecord { size: size.into(), wins, best: best.map(Best::from), levels });
        }
        Ok(records)
    })
}

impl LevelRecord {
    fn new(level: puzzle::Level, record: store::LevelRecord) -> Self {
        let recent: Vec<_> = record
            .recent
            .iter()
            .map(|&(moves, time)| Score { moves: moves.0, time_ms: milliseconds(time) })
            .collect();
        let last = &recent[recent.len().saturating_sub(AVERAGED_WINS)..];
        let mean = |part: fn(&Score) -> u32| {
            (last.iter().map(|score| f64::from(part(score))).sum::<f64>() / last.len() as f64).round() as u32
        };
        let average = (!last.is_empty())
            .then(|| Score { moves: mean(|score| score.moves), time_ms: mean(|score| score.time_ms) });
        Self { level: level.into(), wins: record.wins, best: record.best.map(Best::from), recent, average }
    }
}
