//! From the bytes of a file to its text.

use std::borrow::Cow;

use super::Problem;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    // JSON starts with an ASCII character, so a zero byte gives away UTF-16 without a mark.
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
            let (good, _) = bytes.split_at(error.valid_up_to());
            undecodable(&String::from_utf8_lossy(good), error.error_len().is_none())
        }),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Problem> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|error| {
            let is_first_half = error.unpaired_surrogate() < 0xDC00;
            let is_last = text.encode_utf16().count() + 1 == pairs.len();
            undecodable(&text, is_first_half && is_last)
        })?);
    }
    if odd_byte.is_empty() {
        Ok(Cow::Owned(text))
    } else {
        Err(undecodable(&text, true))
    }
}

fn undecodable(before: &str, ends_within_a_character: bool) -> Problem {
    let line = before.split('\n').count();
    if ends_within_a_character {
        let column = before
            .rsplit('\n')
            .next()
            .map_or(0, |line| line.chars().count());
        Problem::CutOff { line, column }
    } else {
        Problem::NotText { line }
    }
}
