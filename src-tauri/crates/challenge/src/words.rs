//! What the cards say. After a change, run glyphs/extract.py, which reads its letters from this file.

use serde::{Deserialize, Serialize};

use crate::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    Korean,
}

pub struct Words {
    pub solve_it: &'static str,
    pub beat_me: &'static str,
    pub how_to_play: [&'static str; 2],
    pub no_app: &'static str,
    pub solved: &'static str,
    pub to_beat: &'static str,
    with_help: &'static str,
    one_move: &'static str,
    moves: &'static str,
}

const ENGLISH: Words = Words {
    solve_it: "Can you solve it?",
    beat_me: "Can you beat me?",
    how_to_play: ["Save this picture, then choose it", "in Photoslide to play."],
    no_app: "No app? Scan the code, or go to",
    solved: "Solved!",
    to_beat: "Score to beat:",
    with_help: "with help",
    one_move: " move",
    moves: " moves",
};

const KOREAN: Words = Words {
    solve_it: "맞출 수 있을까요?",
    beat_me: "제 기록을 깨 보세요!",
    how_to_play: ["이 사진을 저장한 다음", "Photoslide에서 고르면 시작돼요."],
    no_app: "앱이 없으면 코드를 찍거나 여기로:",
    solved: "완성!",
    to_beat: "도전한 기록:",
    with_help: "도움 받음",
    one_move: "수",
    moves: "수",
};

impl Language {
    pub(crate) fn words(self) -> &'static Words {
        match self {
            Self::English => &ENGLISH,
            Self::Korean => &KOREAN,
        }
    }
}

impl Words {
    /// Like `42 moves · 1:10`.
    pub fn score(&self, Score { moves, time_ms, assisted }: Score) -> String {
        let unit = if moves == 1 { self.one_move } else { self.moves };
        let (hours, minutes, seconds) = (time_ms / 3_600_000, time_ms / 60_000 % 60, time_ms / 1000 % 60);
        let time = if hours > 0 {
            format!("{hours}:{minutes:02}:{seconds:02}")
        } else {
            format!("{minutes}:{seconds:02}")
        };
        if assisted {
            format!("{moves}{unit} · {time} · {}", self.with_help)
        } else {
            format!("{moves}{unit} · {time}")
        }
    }
}

pub fn size(size: photoslide_puzzle::Size) -> String {
    format!("{} × {}", size.columns(), size.rows())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_letter_here_has_an_outline() {
        let letters = include_str!("words.rs").chars().filter(|letter| !letter.is_control());
        let missing: String = letters.filter(|&letter| crate::lettering::glyph(letter).is_none()).collect();
        assert_eq!(missing, "");
    }
}
