//! The words on a challenge, set in the system's fonts.

use std::{collections::BTreeMap, sync::LazyLock};

use cosmic_text::{
    Align, Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache, Weight, fontdb::Database,
};
use photoslide_challenge::{Caption, Challenge};
use serde::Deserialize;

use crate::card::SITE;

/// `npm run format` writes the file from the page's layout and words.
static CARD: LazyLock<Card> =
    LazyLock::new(|| serde_json::from_str(include_str!("card-words.json")).expect("the file is generated"));

const FAMILIES: [&str; 5] = ["Noto Sans", "Segoe UI", "Helvetica Neue", "Liberation Sans", "DejaVu Sans"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Card {
    line_height: f32,
    /// A paragraph is set smaller by this much at a time, until it fits its slot.
    step: f32,
    smallest: f32,
    /// For the title, the facts, how to play and where.
    slots: [Slot; 4],
    /// By language tag.
    words: BTreeMap<String, Words>,
}

#[derive(Deserialize)]
struct Slot {
    size: f32,
    top: f32,
    bottom: f32,
}

/// What is in braces is filled in.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Words {
    is_right_to_left: bool,
    from: String,
    from_someone: String,
    set_from: String,
    set_from_someone: String,
    size: String,
    part: String,
    part_of_set: String,
    at_site: String,
    in_app: String,
}

pub fn languages() -> impl Iterator<Item = &'static str> {
    CARD.words.keys().map(String::as_str)
}

pub struct Letterer<'a> {
    language: &'a str,
    fonts: FontSystem,
    glyphs: SwashCache,
}

impl<'a> Letterer<'a> {
    /// `None` on a machine with no fonts, where the shaper would panic.
    pub fn new(language: &'a str) -> Option<Self> {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts.faces().next()?;
        let is_installed =
            |family: &&str| fonts.faces().flat_map(|face| &face.families).any(|(name, _)| name == family);
        if let Some(family) = FAMILIES.into_iter().find(is_installed) {
            fonts.set_sans_serif_family(family);
        }
        // The shaper knows Traditional Chinese by a region, not by its script.
        let fonts = FontSystem::new_with_locale_and_db(language.replace("-Hant", "-TW"), fonts);
        Some(Self { language, fonts, glyphs: SwashCache::new() })
    }

    /// Never draws a box for a letter that no font has: it leaves that out of a name, then falls back to English.
    pub fn caption(&mut self, challenge: &Challenge) -> Option<Caption> {
        let names = [challenge.from.as_str(), challenge.set.as_ref().map_or("", |set| &set.name)];
        let [from, set_name] = names.map(|name| drawable_part(&mut self.fonts, name));
        [self.language, "en"].into_iter().find_map(|language| {
            let words = CARD.words.get(language)?;
            self.draw(paragraphs(words, challenge, from.trim(), set_name.trim()), words.is_right_to_left)
        })
    }

    fn draw(&mut self, paragraphs: [String; 4], is_right_to_left: bool) -> Option<Caption> {
        let mut caption = Caption::blank(Caption::ON_CARD);
        // The mark keeps a sentence that begins with a name in the language's direction.
        let (align, mark) =
            if is_right_to_left { (Align::Right, '\u{200f}') } else { (Align::Left, '\u{200e}') };
        for (text, Slot { size, top, bottom }) in paragraphs.iter().zip(&CARD.slots) {
            let text = format!("{mark}{}", with_korean_words_joined(text));
            let mut sizes = std::iter::successors(Some(*size), |size| Some(size - CARD.step));
            let (mut buffer, height) = sizes.find_map(|size| {
                let buffer = shaped(&mut self.fonts, &text, size, align);
                let height = buffer.layout_runs().count() as f32 * size * CARD.line_height;
                (height <= bottom - top || size <= CARD.smallest).then_some((buffer, height))
            })?;
            if !missing(&buffer).is_empty() {
                return None;
            }
            let top = ((top + bottom - height) / 2.0) as i32;
            buffer.draw(
                &mut self.fonts,
                &mut self.glyphs,
                Color::rgb(255, 255, 255),
                |x, y, _, _, colour| {
                    if let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(top + y)) {
                        caption.put(x, y, colour.as_rgba());
                    }
                },
            );
        }
        Some(caption)
    }
}

fn paragraphs(words: &Words, challenge: &Challenge, from: &str, set_name: &str) -> [String; 4] {
    let fill = |text: &str, slots: [(&str, usize); 2]| {
        slots.iter().fold(text.to_owned(), |text, (slot, number)| text.replace(slot, &number.to_string()))
    };
    let named = |text: &str, name: &str| text.replace("{name}", &format!("\u{2068}{name}\u{2069}"));
    let (title, facts) = if let Some(set) = &challenge.set {
        let part = if set_name.is_empty() { &words.part } else { &words.part_of_set };
        let part = fill(part, [("{part}", set.part.into()), ("{parts}", set.parts.into())]);
        (if from.is_empty() { &words.set_from_someone } else { &words.set_from }, named(&part, set_name))
    } else {
        let size = challenge.board.size();
        let size = fill(&words.size, [("{columns}", size.columns()), ("{rows}", size.rows())]);
        (if from.is_empty() { &words.from_someone } else { &words.from }, size)
    };
    let (how, place) = match SITE.filter(|site| !site.is_empty()) {
        Some(site) => (&words.at_site, site.trim_start_matches("https://").trim_end_matches('/')),
        None => (&words.in_app, "Photoslide"),
    };
    [named(title, from), facts, how.clone(), named("{name}", place)]
}

/// Unicode lets a line end after any Korean syllable, and readers expect it to end at a space.
fn with_korean_words_joined(text: &str) -> String {
    let is_syllable = |letter: char| ('가'..='힣').contains(&letter);
    let mut joined = String::new();
    for letter in text.chars() {
        if is_syllable(letter) && joined.ends_with(is_syllable) {
            joined.push('\u{2060}');
        }
        joined.push(letter);
    }
    joined
}

fn shaped(fonts: &mut FontSystem, text: &str, size: f32, align: Align) -> Buffer {
    let mut buffer = Buffer::new(fonts, Metrics::relative(size, CARD.line_height));
    buffer.set_size(Some(Caption::ON_CARD.0 as f32), None);
    buffer.set_text(text, &Attrs::new().weight(Weight::BOLD), Shaping::Advanced, Some(align));
    buffer.shape_until_scroll(fonts, false);
    buffer
}

/// The bytes of the text that no font has a letter for.
fn missing(buffer: &Buffer) -> Vec<std::ops::Range<usize>> {
    let glyphs = buffer.layout_runs().flat_map(|run| run.glyphs);
    glyphs.filter(|glyph| glyph.glyph_id == 0).map(|glyph| glyph.start..glyph.end).collect()
}

fn drawable_part(fonts: &mut FontSystem, name: &str) -> String {
    let missing = missing(&shaped(fonts, name, 40.0, Align::Left));
    let letters = name.char_indices().filter(|(at, _)| !missing.iter().any(|range| range.contains(at)));
    letters.map(|(_, letter)| letter).collect()
}
