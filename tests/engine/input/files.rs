//! From bytes to JSON, for saves and editions alike.

use kamionem::{Edition, Game, Problem};

use super::{at, edition, game, load_fault, save};

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

/// The ways in which editors, mail and clipboards hand a text back.
fn respellings(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.to_owned(),
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r").replace("  ", "\t"),
        format!("\n\n {text}\r\n\0\u{1a}"),
        text.replace('…', r"\u2026").replace('🚚', r"\ud83d\ude9a"),
        text.replace("3000", "3.0e3"),
    ];
    let encodings = |text: String| {
        [
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            text.into_bytes(),
        ]
    };
    texts.into_iter().flat_map(encodings).collect()
}

#[test]
fn any_spelling_of_a_save_reads_like_the_clean_one() {
    for file in respellings(&format!("{:#}", save())) {
        assert_eq!(Game::load(file).unwrap(), game());
    }
}

#[test]
fn any_spelling_of_an_edition_reads_like_the_clean_one() {
    let clean = Edition::from_json(&edition()).unwrap();
    for file in respellings(&format!("{:#}", edition())) {
        assert_eq!(Edition::parse(file).unwrap(), clean);
    }
}

#[test]
fn a_save_cut_off_anywhere_says_so() {
    let save = game().save();
    for file in [utf16(&save, u16::to_le_bytes), save.into_bytes()] {
        for length in 1..file.len() {
            let (_, problem) = load_fault(&file[..length]);
            assert!(
                matches!(problem, Problem::CutOff { line: 1, .. }),
                "{length}: {problem}"
            );
        }
    }
}

#[test]
fn what_is_not_json_is_refused_with_the_place() {
    let name = "a".to_owned();
    let cases: [(&[u8], Problem); 7] = [
        (b"", Problem::Empty),
        (b"\xEF\xBB\xBF \r\n", Problem::Empty),
        (b"{\n\"name\": \"\x8Eofie\"}", Problem::NotText { line: 2 }),
        (b"\x89PNG\r\n", Problem::NotText { line: 1 }),
        (b"{\n\"a\": 1,\n}", Problem::Syntax { line: 3, column: 1 }),
        (b"{} {}", Problem::Syntax { line: 1, column: 4 }),
        (
            b"{\"a\": 1,\n\"a\": 2}",
            Problem::RepeatedField { name, line: 2 },
        ),
    ];
    for (file, problem) in cases {
        assert_eq!(load_fault(file), at("", problem));
    }
}
