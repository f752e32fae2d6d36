//! A challenge as bytes, and as the link that its code holds.

mod sender;

use data_encoding::{BASE32_NOPAD, HEXLOWER};
use photoslide_puzzle::{Board, Level, Size};

use crate::{Challenge, ChallengeError, InSet, Score, SetTag};

// The versions. A card has the lowest that can hold it, so that as many builds as possible read it.
const SINGLE: u8 = 1;
const IN_SET: u8 = 2;

pub const MAX_SITE_BYTES: usize = 100;
const APP_PREFIX: &str = "photoslide://challenge/";
const SITE_FRAGMENT: &str = "#challenge/";

/// The two lowest flags index this.
const LEVELS: [Option<Level>; 4] = [None, Some(Level::Gentle), Some(Level::Medium), Some(Level::Full)];
const HAS_SCORE: u8 = 1 << 2;
const ASSISTED: u8 = 1 << 3;
/// Set where that is shorter than UTF-8, as it is for Korean.
const UTF_16: u8 = 1 << 4;

/// Tells apart two photos that were sent with the same board and words.
pub type PictureTag = [u8; 6];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payload {
    pub challenge: Challenge,
    pub tag: PictureTag,
}

/// Whether this is a challenge's link, or the start of one. The puzzle cannot be played from it alone.
pub fn is_link(text: &str) -> bool {
    [APP_PREFIX, SITE_FRAGMENT].iter().any(|start| text.contains(start.trim_end_matches('/')))
}

fn encoded_part(link: &str) -> Option<&str> {
    [APP_PREFIX, SITE_FRAGMENT].iter().find_map(|start| Some(link.split_once(start)?.1))
}

impl Payload {
    pub fn link(&self, site: Option<&str>) -> Result<String, ChallengeError> {
        self.challenge.check()?;
        // Base 32 is within the characters that a QR code packs most tightly.
        let encoded = BASE32_NOPAD.encode(&self.bytes());
        match site {
            Some(site) if site.len() > MAX_SITE_BYTES => Err(ChallengeError::LongSite),
            Some(site) => Ok(format!("{site}{SITE_FRAGMENT}{encoded}")),
            None => Ok(format!("{APP_PREFIX}{encoded}")),
        }
    }

    pub fn from_link(link: &str) -> Result<Self, ChallengeError> {
        let encoded = encoded_part(link).ok_or(ChallengeError::Unreadable)?;
        let bytes = BASE32_NOPAD.decode(encoded.as_bytes()).map_err(|_| ChallengeError::Unreadable)?;
        match bytes.first() {
            Some(&version) if version > IN_SET => Err(ChallengeError::Newer),
            _ => Self::parse(&bytes).ok_or(ChallengeError::Unreadable),
        }
    }

    /// The same for every copy of a challenge, whatever was done to its pixels.
    pub fn id(&self) -> String {
        HEXLOWER.encode(&blake3::hash(&self.bytes()).as_bytes()[..12])
    }

    fn bytes(&self) -> Vec<u8> {
        let Challenge { board, level, from, note, to_beat, set } = &self.challenge;
        let mut flags = LEVELS.iter().position(|known| known == level).unwrap_or_default() as u8;
        let mut score_bytes = Vec::new();
        if let Some(score) = to_beat {
            flags |= if score.assisted { HAS_SCORE | ASSISTED } else { HAS_SCORE };
            score_bytes = [score.moves.to_be_bytes(), score.time_ms.to_be_bytes()].concat();
        }
        let words = [from.as_str(), note, set.as_ref().map_or("", |set| &set.name)];
        let mut texts = words.map(|text| text.as_bytes().to_vec());
        let wide = words.map(|text| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        if wide.concat().len() < texts.concat().len() {
            flags |= UTF_16;
            texts = wide;
        }
        let [from, note, set_name] = texts.map(|text| [vec![text.len() as u8], text].concat());
        let (version, size) = (if set.is_some() { IN_SET } else { SINGLE }, board.size());
        let mut bytes = vec![version, (size.columns() * 16 + size.rows()) as u8, flags];
        bytes.extend(self.tag);
        bytes.extend(board.tiles());
        bytes.extend([score_bytes, from, note].concat());
        if let Some(set) = set {
            bytes.extend([&set.id.0[..], &[set.part, set.parts], &set_name].concat());
        }
        bytes
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader::new(bytes);
        let mut payload = Self::as_far_as_name(&mut reader)?;
        payload.challenge.note = reader.text()?;
        if bytes[0] == IN_SET {
            let (id, [part, parts]) = (SetTag(reader.array()?), reader.array()?);
            payload.challenge.set = Some(InSet { id, part, parts, name: reader.text()? });
        }
        payload.challenge.check().ok()?;
        // A challenge has one spelling, which rules out unknown flags and spare bytes.
        (payload.bytes() == bytes).then_some(payload)
    }

    /// Reads what both versions begin with, and leaves it unchecked.
    fn as_far_as_name(reader: &mut Reader) -> Option<Self> {
        let [SINGLE | IN_SET, sides, flags] = reader.array()? else { return None };
        reader.is_wide = flags & UTF_16 != 0;
        let tag = reader.array()?;
        let size = Size::new(usize::from(sides / 16), usize::from(sides % 16)).ok()?;
        let board = Board::new(size, reader.take(size.cells())?).ok()?;
        let mut to_beat = None;
        if flags & HAS_SCORE != 0 {
            let moves = u32::from_be_bytes(reader.array()?);
            let time_ms = u32::from_be_bytes(reader.array()?);
            to_beat = Some(Score { moves, time_ms, assisted: flags & ASSISTED != 0 });
        }
        let (level, from) = (LEVELS[usize::from(flags & 0b11)], reader.text()?);
        Some(Self {
            challenge: Challenge { board, level, from, note: String::new(), to_beat, set: None },
            tag,
        })
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    /// Whether text is in UTF-16.
    is_wide: bool,
}

impl<'a> Reader<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, is_wide: false }
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }

    fn array<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        self.take(COUNT)?.try_into().ok()
    }

    fn text(&mut self) -> Option<String> {
        let [length] = self.array()?;
        let bytes = self.take(length.into())?;
        if self.is_wide {
            let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect();
            String::from_utf16(&units).ok()
        } else {
            String::from_utf8(bytes.to_vec()).ok()
        }
    }
}

#[cfg(test)]
mod tests;
