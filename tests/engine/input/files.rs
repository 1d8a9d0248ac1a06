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
fn a_file_in_windows_1250_is_told_how_to_be_saved() {
    assert_eq!(
        Edition::parse(b"{\n\"name\": \"Plze\xF2\"}")
            .unwrap_err()
            .to_string(),
        "line 2 is not in UTF-8; open the file in a text editor and save it with the encoding UTF-8"
    );
}

#[test]
fn a_column_counts_characters() {
    let cut_within_a_character = &"[\n\"Žofie 🚚".as_bytes()[..12];
    let cases = [
        (
            "[\n\"Žofie 🚚\" ž]".as_bytes(),
            Problem::Syntax {
                line: 2,
                column: 11,
            },
        ),
        (
            "[\n\"Žofie 🚚".as_bytes(),
            Problem::CutOff { line: 2, column: 8 },
        ),
        (
            cut_within_a_character,
            Problem::CutOff { line: 2, column: 7 },
        ),
    ];
    for (file, problem) in cases {
        assert_eq!(load_fault(file), at("", problem));
    }
}

#[test]
fn the_log_is_held_to_the_same_rules_as_the_rest() {
    let spoiled = |field: &str| load_fault(game().save().replacen("\"seat\":1", field, 1)).1;
    let repeated = Problem::RepeatedField {
        name: "seat".into(),
        line: 1,
    };
    assert_eq!(spoiled("\"seat\":1,\"seat\":1"), repeated);
    let nested = format!("\"seat\":{}{}", "[".repeat(100_000), "]".repeat(100_000));
    assert!(matches!(spoiled(&nested), Problem::TooDeep { .. }));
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
