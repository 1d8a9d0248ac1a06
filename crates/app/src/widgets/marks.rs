//! What a finished game is marked with.

use kamionem_pastimes::book::Record;

use crate::services::language::{Language, t};

pub fn marks(language: Language, record: &Record) -> Vec<String> {
    let all = [
        (record.hinted, "mark-hinted"),
        (record.taken_back, "mark-taken-back"),
        (record.cut_short, "mark-cut-short"),
    ];
    all.into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, key)| t!(language, key))
        .collect()
}
