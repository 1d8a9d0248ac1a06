use super::*;
use crate::services::language::Language;

/// The lines of each section, in one language.
fn texts(language: Language) -> Vec<(&'static str, Vec<String>)> {
    let text = |name| t!(language, &format!("manual-{name}"));
    sections()
        .map(|(name, _)| (name, text(name).lines().map(String::from).collect()))
        .collect()
}

#[test]
fn every_section_has_a_title_and_a_text_whose_marks_pair_up() {
    for language in Language::ALL {
        for (name, lines) in texts(language) {
            assert!(
                !title(language, name).starts_with("manual-"),
                "{name} has no title"
            );
            for line in lines {
                assert!(!line.starts_with("manual-"), "{name} has no text");
                for part in line.split('~') {
                    assert_eq!(part.matches('_').count() % 2, 0, "{line}");
                }
                assert_eq!(line.matches('~').count() % 2, 0, "{line}");
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_blocks_and_mark_as_many_rulings() {
    let outline = |line: &String| {
        let opening = line
            .split(' ')
            .next()
            .filter(|word| word.starts_with(['@', '=']));
        (opening.map(String::from), line.matches('~').count())
    };
    let [czech, english] = Language::ALL.map(texts);
    for ((name, czech), (_, english)) in czech.iter().zip(&english) {
        let [czech, english] =
            [czech, english].map(|lines| lines.iter().map(outline).collect::<Vec<_>>());
        assert_eq!(czech, english, "{name}");
    }
}
