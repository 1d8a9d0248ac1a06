use std::fmt;

/// Why an edition, a setup, an action or a saved game could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    faults: Vec<Fault>,
    unlisted: usize,
}

impl InputError {
    /// Beyond this many faults, a file is not a mistyped one and a list helps nobody.
    const MOST_LISTED: usize = 1000;

    pub(crate) fn at(path: impl Into<String>, problem: Problem) -> Self {
        Self {
            faults: vec![Fault {
                path: path.into(),
                problem,
            }],
            unlisted: 0,
        }
    }

    pub(super) fn add(&mut self, path: String, problem: Problem) {
        if self.faults.len() < Self::MOST_LISTED {
            self.faults.push(Fault { path, problem });
        } else {
            self.unlisted += 1;
        }
    }

    /// The same faults, in a value that stands in the field `parent`.
    pub(crate) fn within(mut self, parent: &str) -> Self {
        for fault in &mut self.faults {
            fault.path = format!("{parent}.{}", fault.path);
        }
        self
    }

    /// The faults found: at least one, and at most the first thousand.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.faults.iter().enumerate() {
            let separator = if index == 0 { "" } else { "\n" };
            write!(f, "{separator}{fault}")?;
        }
        if self.unlisted > 0 {
            write!(f, "\nand {} more", self.unlisted)?;
        }
        Ok(())
    }
}

impl std::error::Error for InputError {}

/// One thing that is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The way to the value, such as `roads[12].to`. It is empty for the input as a whole.
    pub path: String,
    /// What is wrong there.
    pub problem: Problem,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        self.problem.fmt(f)
    }
}

/// What is wrong with a value. The message of each says how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant and fields")]
pub enum Problem {
    #[error("the file is larger than the limit of {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the file holds more than the limit of {limit} values")]
    TooManyValues { limit: usize },
    #[error("the file is empty")]
    Empty,
    #[error(
        "line {line} is not in UTF-8; open the file in a text editor and save it with the encoding UTF-8"
    )]
    NotText { line: usize },
    #[error(
        "not valid JSON at line {line}, column {column}; check the commas, quotes and brackets there"
    )]
    Syntax { line: usize, column: usize },
    #[error("the file is cut off at line {line}, column {column}; copy all of it again")]
    CutOff { line: usize, column: usize },
    #[error("nested deeper than {limit} levels at line {line}, column {column}")]
    TooDeep {
        limit: usize,
        line: usize,
        column: usize,
    },
    #[error("the field '{name}' stands twice at line {line}; keep one")]
    RepeatedField { name: String, line: usize },
    #[error("this is not a saved game of Kamionem po Evropě")]
    NotAGame,
    #[error("this is an edition, not a saved game; start a new game with it")]
    EditionForGame,
    #[error("this is a saved game, not an edition; open it as a game")]
    NotAnEdition,
    #[error("version {found} is newer than this release knows ({known}); update the program")]
    Newer { found: u32, known: u32 },
    #[error("these options need a rulesRevision of {needed}, so the file was edited")]
    NeedsRevision { needed: u32 },
    #[error("this field is missing; add it")]
    Missing,
    #[error("unknown field; remove it or use one of: {}", known.join(", "))]
    UnknownField { known: Vec<&'static str> },
    #[error("expected {0}")]
    Expected(Shape),
    #[error("must be from {min} to {max}")]
    OutOfRange { min: i64, max: i64 },
    #[error("money comes in hundreds; round it")]
    NotHundreds,
    #[error("'{found}' is not one of: {}", choices.join(", "))]
    NotOneOf {
        found: String,
        choices: Vec<&'static str>,
    },
    #[error("has {found} entries; at most {limit} are allowed")]
    TooMany { found: usize, limit: usize },
    #[error("has {found} entries; at least {least} are needed")]
    TooFew { found: usize, least: usize },
    #[error("longer than {limit} characters; shorten it")]
    TooLong { limit: usize },
    #[error("has no text; write some in 'cs' or 'en'")]
    NoText,
    #[error("'{0}' is no id; use lower-case letters a to z, digits and _")]
    BadId(String),
    #[error("'{0}' is used twice; change or remove one")]
    Repeated(String),
    #[error("no {kind} '{id}'; use the id of one that the edition has")]
    NoSuch { kind: Kind, id: String },
    #[error("leaves out '{0}'; list every id once")]
    LeavesOut(String),
    #[error("starts and ends in the same place; change one end")]
    SameEnds,
    #[error("these two places already have a road; remove one, or lead it through a junction")]
    SecondRoad,
    #[error("more than {limit} roads meet at '{id}'; lead some through a junction")]
    TooManyRoads { id: String, limit: usize },
    #[error("the map has {found} spaces and at most {limit} are allowed; shorten some roads")]
    TooManySpaces { found: usize, limit: usize },
    #[error("only {found} spaces are no city and {least} are needed; lengthen some roads")]
    TooFewSpaces { found: usize, least: usize },
    #[error("'{0}' cannot be reached from the rest of the map; add a road to it")]
    Unreachable(String),
    #[error("each price must be higher than the one before")]
    NotRising,
    #[error("every card is roll_again, so a turn might never end; add another effect")]
    AllRollAgain,
    #[error("{players} players need {least} contracts and the edition has {found}")]
    TooFewContracts {
        players: usize,
        least: usize,
        found: usize,
    },
    #[error("the system gave no random seed; pass one")]
    NoRandomness,
    #[error("this edition uses something that came with format {needed}; write that number here")]
    NeedsFormat { needed: u32 },
    #[error("no effect may follow '{0}'; put it last")]
    NotLast(&'static str),
    #[error("the width and the height must be above 0")]
    NoArea,
    #[error(
        "this is no JPEG picture in a data: URL; export the edition again, or remove the field"
    )]
    NotAPhoto,
}

/// The kind of JSON value that a place calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are JSON's")]
pub enum Shape {
    Object,
    List,
    String,
    Number,
    WholeNumber,
    Boolean,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Object => "an object in { }",
            Self::List => "a list in [ ]",
            Self::String => "text in quotes",
            Self::Number => "a number without quotes",
            Self::WholeNumber => "a whole number without quotes",
            Self::Boolean => "true or false",
        })
    }
}

/// What an id was meant to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A city.
    City,
    /// A city or a junction.
    Place,
    /// Any space of the map.
    Space,
    /// A contract card.
    Contract,
    /// A chance card.
    ChanceCard,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::City => "city",
            Self::Place => "city or junction",
            Self::Space => "space",
            Self::Contract => "contract",
            Self::ChanceCard => "chance card",
        })
    }
}
