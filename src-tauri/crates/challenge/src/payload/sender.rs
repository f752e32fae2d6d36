//! Who a link says it is from. A link is often cut short or run into the words after it, so this reads only as
//! far as the name.

use data_encoding::{BASE32_NOPAD, HEXLOWER_PERMISSIVE};

use super::{Payload, Reader, encoded_part};
use crate::challenge::{Challenge, MAX_NAME_LENGTH, is_one_line};

const BEFORE_NAME: &str = "challenge/from/";
/// A mail program's guard may encode a link, and another guard that one.
const MOST_ENCODINGS: usize = 3;

impl Challenge {
    /// The name in the link that goes beside a picture, which holds nothing else.
    pub fn sender_in_short_link(link: &str) -> Option<String> {
        let mut encodings = std::iter::successors(Some(link.to_owned()), |link| {
            // What follows `&` is the guard's own.
            let wrapped = link.split('&').find(|part| part.contains("challenge"))?;
            percent_decoded(wrapped)
        })
        .take(MOST_ENCODINGS);
        let rest = encodings.find_map(|link| Some(link.split_once(BEFORE_NAME)?.1.to_owned()))?;
        let is_past_name = |letter: char| letter.is_whitespace() || "&?#/)>\",".contains(letter);
        let name = percent_decoded(rest.split(is_past_name).next()?.trim_end_matches('.'))?;
        is_one_line(&name, MAX_NAME_LENGTH).then(|| name.trim().to_owned())
    }

    /// The name in the link of a picture's code, in either case.
    pub fn sender_in_code(link: &str) -> Option<String> {
        let letters = encoded_part(link)?.bytes().map(|letter| letter.to_ascii_uppercase());
        let mut letters: Vec<_> =
            letters.take_while(|letter| matches!(letter, b'A'..=b'Z' | b'2'..=b'7')).collect();
        // Base 32 has five bytes to eight letters, and only whole groups decode whatever their last bits are.
        let whole_bytes = letters.len() * 5 / 8;
        letters.resize(letters.len().next_multiple_of(8), b'A');
        let bytes = BASE32_NOPAD.decode(&letters).ok()?;
        let challenge = Payload::as_far_as_name(&mut Reader::new(&bytes[..whole_bytes]))?.challenge;
        challenge.check().is_ok().then_some(challenge.from)
    }
}

/// `None` if an escape or a character is incomplete.
fn percent_decoded(text: &str) -> Option<String> {
    let mut parts = text.as_bytes().split(|&byte| byte == b'%');
    let mut bytes = parts.next()?.to_vec();
    for part in parts {
        let (digits, rest) = part.split_at_checked(2)?;
        bytes.extend(HEXLOWER_PERMISSIVE.decode(digits).ok()?);
        bytes.extend(rest);
    }
    String::from_utf8(bytes).ok()
}
