//! A deal as the end of a link: JSON, compressed by zlib, in Base64 for URLs.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use kamionem::{Edition, Game, InputError, Problem, Seat, Setup};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde_json::{Value, json};

use super::{Deal, written_setup};

const FORMAT: u64 = 1;
/// In characters. An edition of one's own travels within the link.
pub const LONGEST_CODE: usize = 100_000;
const LONGEST_NAME: usize = 24;
/// No game's score has more digits.
const MOST_SCORE: i64 = 999_999_999_999;

/// A deal, and the score to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub deal: Deal,
    pub sender: Sender,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    pub name: String,
    pub score: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    Damaged,
    /// A later release made it.
    Newer,
    /// This release would deal other cards.
    Changed,
}

impl Challenge {
    /// The deal of `game`, with the score that `seat` made in it.
    pub fn of(game: &Game, seat: Seat) -> Self {
        let sender = Sender {
            name: game.players()[seat.index()]
                .name
                .chars()
                .take(LONGEST_NAME)
                .collect(),
            score: game.view(None).score(seat).unwrap_or_default().hp(),
        };
        Self {
            deal: Deal::of_game(game, seat),
            sender,
        }
    }

    /// Leaves out what the receiver can work out: a built-in edition, and the order that the seed gives.
    ///
    /// # Errors
    /// If the edition is too large for a link.
    pub fn code(&self) -> Result<String, LinkError> {
        let game = self.deal.start(|_| String::new());
        let (mut setup, mut shuffled) = (written_setup(&game), self.deal.clone());
        (shuffled.setup.contract_order, shuffled.setup.chance_order) = (None, None);
        if shuffled.check() == self.deal.check() {
            setup["order"].take();
        }
        if Edition::built_in().contains(game.edition()) {
            setup["edition"] = game.edition().id().into();
        }
        let Sender { name, score } = &self.sender;
        let all = json!({ "format": FORMAT, "setup": setup, "check": self.deal.check(), "name": name, "score": score });
        let code = BASE64.encode(compress_to_vec_zlib(all.to_string().as_bytes(), 9));
        (code.len() <= LONGEST_CODE)
            .then_some(code)
            .ok_or(LinkError::TooLong)
    }

    /// # Errors
    /// Says why the code deals no game.
    pub fn read(code: &str) -> Result<Self, LinkError> {
        if code.len() > LONGEST_CODE {
            return Err(LinkError::TooLong);
        }
        let mut all = unpack(code).ok_or(LinkError::Damaged)?;
        if all["format"].as_u64().ok_or(LinkError::Damaged)? > FORMAT {
            return Err(LinkError::Newer);
        }
        let deal = read_deal(all["setup"].take())?;
        let sender = Sender {
            name: all["name"]
                .as_str()
                .unwrap_or_default()
                .chars()
                .take(LONGEST_NAME)
                .collect(),
            score: all["score"]
                .as_i64()
                .unwrap_or_default()
                .clamp(-MOST_SCORE, MOST_SCORE),
        };
        (all["check"] == deal.check())
            .then_some(Self { deal, sender })
            .ok_or(LinkError::Changed)
    }
}

fn unpack(code: &str) -> Option<Value> {
    let packed = BASE64.decode(code).ok()?;
    let text = decompress_to_vec_zlib_with_limit(&packed, Edition::MAX_FILE_SIZE).ok()?;
    serde_json::from_str(str::from_utf8(&text).ok()?).ok()
}

fn read_deal(mut written: Value) -> Result<Deal, LinkError> {
    if let Some(id) = written["edition"].as_str() {
        let built_in = Edition::built_in()
            .into_iter()
            .find(|edition| edition.id() == id);
        written["edition"] = json!(*built_in.ok_or(LinkError::Newer)?);
    }
    let refusal = |error: InputError| match error.faults()[0].problem {
        Problem::Newer { .. } | Problem::UnknownField { .. } | Problem::NotOneOf { .. } => {
            LinkError::Newer
        }
        _ => LinkError::Damaged,
    };
    let setup = Setup::from_json(&written).map_err(refusal)?;
    let person = setup
        .players
        .iter()
        .position(|player| player.computer.is_none());
    let seat = person.and_then(Seat::new).filter(|_| setup.seed.is_some());
    Ok(Deal::of_game(
        &Game::new(setup).map_err(refusal)?,
        seat.ok_or(LinkError::Damaged)?,
    ))
}
