//! Packs a saved game into a few thousand characters, by LZW with one character for each code.
//!
//! LZW suits a text that only grows at its end: what is packed stays packed, so a save costs only
//! its new bytes. And it unpacks in ten lines, which the rescue view needs in plain JavaScript.

use std::collections::BTreeMap;

/// Added to each code, to keep clear of control characters.
const FIRST_CHARACTER: u32 = 32;
/// The first codes are the single bytes.
const BYTES: usize = 256;
/// The table stops growing here, short of the surrogates, so each code is one UTF-16 unit.
const MOST_CODES: usize = 0xD800 - FIRST_CHARACTER as usize;
/// Far more than the engine would load. Damage must not unpack into gigabytes.
const MOST_BYTES: usize = 64 << 20;

/// Packs one text after another, redoing only what follows their common start.
#[derive(Default)]
pub struct Packer {
    text: Vec<u8>,
    /// The code for a known word followed by a byte.
    table: BTreeMap<(u16, u8), u16>,
    /// Each finished code, and the position of the byte that ended its word.
    words: Vec<(u16, usize)>,
    /// The finished codes as characters.
    packed: String,
}

impl Packer {
    pub fn pack(&mut self, text: String) -> String {
        let text = text.into_bytes();
        self.forget_from(common_start(&self.text, &text));
        self.text = text;

        let start = self.words.last().map_or(0, |&(_, end)| end);
        let Some(&first) = self.text.get(start) else {
            return String::new();
        };
        let mut word = u16::from(first);
        for (position, &byte) in self.text.iter().enumerate().skip(start + 1) {
            if let Some(&longer) = self.table.get(&(word, byte)) {
                word = longer;
                continue;
            }
            let next_code = BYTES + self.words.len();
            if next_code < MOST_CODES {
                self.table.insert((word, byte), next_code as u16);
            }
            self.words.push((word, position));
            self.packed.push(character(word));
            word = byte.into();
        }
        format!("{}{}", self.packed, character(word))
    }

    /// Takes back every word that depends on a byte from `position` on.
    fn forget_from(&mut self, position: usize) {
        while let Some((word, end)) = self.words.pop_if(|(_, end)| *end >= position) {
            self.table.remove(&(word, self.text[end]));
            self.packed.pop();
        }
    }
}

fn character(code: u16) -> char {
    char::from_u32(u32::from(code) + FIRST_CHARACTER).expect("codes stay below the surrogates")
}

fn common_start(old: &[u8], new: &[u8]) -> usize {
    // Whole blocks compare much faster than single bytes, and redoing one costs little.
    const BLOCK: usize = 64;
    let blocks = old.chunks_exact(BLOCK).zip(new.chunks_exact(BLOCK));
    blocks.take_while(|(old, new)| old == new).count() * BLOCK
}

/// The text that was packed, or `None` if this cannot have come from a [`Packer`].
pub fn unpack(packed: &str) -> Option<String> {
    let mut text = Vec::new();
    // The table's n-th entry is the n-th word and one byte more, so it can be read off the text.
    let mut starts = Vec::new();
    for character in packed.chars() {
        let code = u32::from(character).checked_sub(FIRST_CHARACTER)? as usize;
        starts.push(text.len());
        match code.checked_sub(BYTES) {
            None => text.push(code as u8),
            Some(entry) => {
                let (start, last) = (*starts.get(entry)?, *starts.get(entry + 1)?);
                text.extend_from_within(start..last);
                text.push(text[last]);
            }
        }
        if text.len() > MOST_BYTES {
            return None;
        }
    }
    String::from_utf8(text).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pack(text: &str) -> String {
        Packer::default().pack(text.to_owned())
    }

    /// Numbers that repeat little, so that they use up codes quickly.
    fn noise(numbers: u32) -> String {
        let scatter = |number: u32| number.wrapping_mul(2_654_435_761).to_string();
        (0..numbers).map(scatter).collect()
    }

    #[test]
    fn any_text_comes_back() {
        for text in ["", "a", "aaaaaaaaaa", "abababab", "Žofie \0 🚚\n"] {
            assert_eq!(unpack(&pack(text)).as_deref(), Some(text));
        }
    }

    #[test]
    fn a_text_that_fills_the_table_comes_back() {
        let text = noise(40_000);
        let packed = pack(&text);
        assert!(packed.chars().count() > MOST_CODES);
        assert_eq!(packed.chars().count(), packed.encode_utf16().count());
        assert_eq!(unpack(&packed), Some(text));
    }

    #[test]
    fn packing_after_other_texts_equals_packing_afresh() {
        let log = noise(40_000);
        let mut packer = Packer::default();
        for length in [0, 10, 900, 1000, 640, 641, 5, 380_000, 370_000, 3000] {
            let text = format!("[{}]", &log[..length]);
            assert!(packer.pack(text.clone()) == pack(&text), "at {length}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for packed in ["\n", "\u{120}", "a\u{5000}", "\u{11f}"] {
            assert_eq!(unpack(packed), None);
        }
    }
}
