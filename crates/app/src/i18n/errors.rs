//! The engine's errors in the player's language. One without a message keeps the engine's English.

use kamionem::{Kind, Problem, RuleError, Shape};

use super::{money, t};

/// Why the rules do not allow an action, as a sentence.
pub fn refusal(error: RuleError) -> String {
    match error {
        RuleError::GameOver => t!("refusal-game-over"),
        RuleError::NoSuchSeat => t!("refusal-no-such-seat"),
        RuleError::NotToAct => t!("refusal-not-to-act"),
        RuleError::WrongPhase => t!("refusal-wrong-phase"),
        RuleError::NoSuchSpace => t!("refusal-no-such-space"),
        RuleError::SpaceIsCity => t!("refusal-space-is-city"),
        RuleError::SpaceTaken => t!("refusal-space-taken"),
        RuleError::SpaceClosed => t!("refusal-space-closed"),
        RuleError::HeadingNeeded => t!("refusal-heading-needed"),
        RuleError::HeadingUnwanted => t!("refusal-heading-unwanted"),
        RuleError::NotANeighbour => t!("refusal-not-a-neighbour"),
        RuleError::FaceNotRolled => t!("refusal-face-not-rolled"),
        RuleError::NotAStop => t!("refusal-not-a-stop"),
        RuleError::MustLoad => t!("refusal-must-load"),
        RuleError::NotInHand => t!("refusal-not-in-hand"),
        RuleError::NotAtOrigin => t!("refusal-not-at-origin"),
        RuleError::NoRoom { crates, free } => t!("refusal-no-room", crates = crates, free = free),
        RuleError::NoTrailersInThisGame => t!("refusal-no-trailers-in-this-game"),
        RuleError::TrailersSoldOut => t!("refusal-trailers-sold-out"),
        RuleError::NotEnoughCash { price, cash } => t!(
            "refusal-not-enough-cash",
            price = money(price.hp()),
            cash = money(cash.hp())
        ),
        RuleError::NotAParty => t!("refusal-not-a-party"),
        RuleError::NoSuchTrailer => t!("refusal-no-such-trailer"),
        RuleError::TrailerInUse => t!("refusal-trailer-in-use"),
        RuleError::BadPrice => t!("refusal-bad-price"),
        RuleError::NotInMarket => t!("refusal-not-in-market"),
        RuleError::NoExactStop => t!("refusal-no-exact-stop"),
        RuleError::MustOpenAtFirstStep => t!("refusal-must-open-at-first-step"),
        RuleError::Pledged => t!("refusal-pledged"),
        RuleError::BidTooLow { .. } => t!("refusal-bid-too-low"),
        RuleError::OpenerOnlyMatches { .. } => t!("refusal-opener-only-matches"),
        RuleError::RecordFull { limit } => t!("refusal-record-full", limit = limit),
        _ => error.to_string(),
    }
}

/// What is wrong at one place in a file, and how to mend it.
pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::TooLarge { limit } => t!("problem-too-large", megabytes = limit >> 20),
        Problem::TooManyValues { limit } => t!("problem-too-many-values", limit = limit),
        Problem::Empty => t!("problem-empty"),
        Problem::NotText { line } => t!("problem-not-text", line = line),
        Problem::Syntax { line, column } => t!("problem-syntax", line = line, column = column),
        Problem::CutOff { line, column } => t!("problem-cut-off", line = line, column = column),
        Problem::TooDeep {
            limit,
            line,
            column,
        } => t!(
            "problem-too-deep",
            limit = limit,
            line = line,
            column = column
        ),
        Problem::RepeatedField { name, line } => {
            t!("problem-repeated-field", name = name.as_str(), line = line)
        }
        Problem::NotAGame => t!("problem-not-a-game"),
        Problem::NotAnEdition => t!("problem-not-an-edition"),
        Problem::Newer { found, known } => t!("problem-newer", found = found, known = known),
        Problem::NeedsRevision { needed } => t!("problem-needs-revision", needed = needed),
        Problem::Missing => t!("problem-missing"),
        Problem::UnknownField { known } => t!("problem-unknown-field", known = known.join(", ")),
        Problem::OutOfRange { min, max } => t!("problem-out-of-range", min = min, max = max),
        Problem::NotHundreds => t!("problem-not-hundreds"),
        Problem::NotOneOf { found, choices } => t!(
            "problem-not-one-of",
            found = found.as_str(),
            choices = choices.join(", ")
        ),
        Problem::TooMany { found, limit } => t!("problem-too-many", found = found, limit = limit),
        Problem::TooFew { found, least } => t!("problem-too-few", found = found, least = least),
        Problem::TooLong { limit } => t!("problem-too-long", limit = limit),
        Problem::NoText => t!("problem-no-text"),
        Problem::BadId(id) => t!("problem-bad-id", id = id.as_str()),
        Problem::Repeated(id) => t!("problem-repeated", id = id.as_str()),
        Problem::LeavesOut(id) => t!("problem-leaves-out", id = id.as_str()),
        Problem::SameEnds => t!("problem-same-ends"),
        Problem::SecondRoad => t!("problem-second-road"),
        Problem::TooManyRoads { id, limit } => {
            t!("problem-too-many-roads", id = id.as_str(), limit = limit)
        }
        Problem::TooManySpaces { found, limit } => {
            t!("problem-too-many-spaces", found = found, limit = limit)
        }
        Problem::TooFewSpaces { found, least } => {
            t!("problem-too-few-spaces", found = found, least = least)
        }
        Problem::Unreachable(id) => t!("problem-unreachable", id = id.as_str()),
        Problem::NotRising => t!("problem-not-rising"),
        Problem::AllRollAgain => t!("problem-all-roll-again"),
        Problem::TooFewContracts {
            players,
            least,
            found,
        } => t!(
            "problem-too-few-contracts",
            players = players,
            least = least,
            found = found
        ),
        Problem::NoRandomness => t!("problem-no-randomness"),
        Problem::Expected(Shape::Object) => t!("problem-expected-object"),
        Problem::Expected(Shape::List) => t!("problem-expected-list"),
        Problem::Expected(Shape::String) => t!("problem-expected-string"),
        Problem::Expected(Shape::Number) => t!("problem-expected-number"),
        Problem::Expected(Shape::WholeNumber) => t!("problem-expected-whole-number"),
        Problem::Expected(Shape::Boolean) => t!("problem-expected-boolean"),
        Problem::NoSuch { kind, id } => match kind {
            Kind::City => t!("problem-no-city", id = id.as_str()),
            Kind::Place => t!("problem-no-place", id = id.as_str()),
            Kind::Space => t!("problem-no-space", id = id.as_str()),
            Kind::Contract => t!("problem-no-contract", id = id.as_str()),
            Kind::ChanceCard => t!("problem-no-chance-card", id = id.as_str()),
            _ => problem.to_string(),
        },
        _ => problem.to_string(),
    }
}
