//! Packs a saved game into a few thousand characters, by LZW with one character for each code.
//!
//! LZW suits a text that only grows at its end: what is packed stays packed, so a save costs only
//! its new bytes. And it unpacks in ten lines, which the rescue view needs in plain JavaScript.

use std::iter::successors;

/// Added to each code, to keep clear of control characters.
const FIRST_CHARACTER: u32 = 32;
/// The first codes are the single bytes.
const BYTES: usize = 256;
/// The table stops growing here, short of the surrogates, so each code is one UTF-16 unit.
const MOST_CODES: usize = 0xD800 - FIRST_CHARACTER as usize;
/// Far more than the engine would load. Damage must not unpack into gigabytes.
const MOST_BYTES: usize = 64 << 20;

/// Packs one text after another, redoing only what follows their common start.
pub struct Packer {
    text: Vec<u8>,
    /// The finished words. The n-th, with the byte after it, makes the code `BYTES + n`.
    words: Vec<Word>,
    /// For each code, the newest code that is one byte longer.
    newest_longer: Vec<Option<u16>>,
    /// The finished words' codes as characters.
    packed: String,
}

struct Word {
    code: u16,
    /// The position of the byte after it.
    end: usize,
    /// What `newest_longer` held for its code before, which chains all of them together.
    older: Option<u16>,
}

impl Default for Packer {
    fn default() -> Self {
        Self {
            text: Vec::new(),
            words: Vec::new(),
            newest_longer: vec![None; MOST_CODES],
            packed: String::new(),
        }
    }
}

impl Packer {
    pub fn pack(&mut self, text: String) -> String {
        let text = text.into_bytes();
        self.forget_from(common_start(&self.text, &text));
        self.text = text;

        let start = self.words.last().map_or(0, |word| word.end);
        let Some(&first) = self.text.get(start) else {
            return String::new();
        };
        let mut code = u16::from(first);
        for position in start + 1..self.text.len() {
            let byte = self.text[position];
            code = self.longer(code, byte).unwrap_or_else(|| {
                self.finish_word(code, position);
                byte.into()
            });
        }
        format!("{}{}", self.packed, character(code))
    }

    /// The code for the word `code` followed by `byte`, if there is one yet.
    fn longer(&self, code: u16, byte: u8) -> Option<u16> {
        let maker = |longer: u16| &self.words[usize::from(longer) - BYTES];
        successors(self.newest_longer[usize::from(code)], |&longer| {
            maker(longer).older
        })
        .find(|&longer| self.text[maker(longer).end] == byte)
    }

    fn finish_word(&mut self, code: u16, end: usize) {
        let older = self.newest_longer[usize::from(code)];
        let new_code = BYTES + self.words.len();
        if new_code < MOST_CODES {
            self.newest_longer[usize::from(code)] = Some(new_code as u16);
        }
        self.words.push(Word { code, end, older });
        self.packed.push(character(code));
    }

    /// Takes back every word that depends on a byte from `position` on.
    fn forget_from(&mut self, position: usize) {
        while let Some(word) = self.words.pop_if(|word| word.end >= position) {
            self.newest_longer[usize::from(word.code)] = word.older;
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
