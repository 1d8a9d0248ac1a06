//! A view as plain data, for JSON.

use serde::Serialize;

use super::{Colour, Game, Hands, Level, Player};
use crate::{
    edition::{ChanceId, ContractId, Money, Space},
    rules::{
        Auction, ContractSet, Countdown, Dice, Drive, Haulier, Offer, Outcome, Phase, Pips, Rules,
        Seat, SeatSet, Trailer, View,
    },
};

/// What one seat may know of a game, or what everyone may.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "View"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot<'a> {
    /// Whose view it is.
    seat: Option<Seat>,
    rules: Rules,
    dice: Dice,
    hands: Hands,
    #[cfg_attr(test, ts(as = "Phase"))]
    phase: &'static str,
    /// Whose turn it is.
    turn: Seat,
    to_act: SeatSet,
    /// From 1.
    round: u32,
    /// How many turns have ended, skipped ones included.
    turns_played: u32,
    /// The latest roll of this turn.
    pips: Option<Pips>,
    /// The two dice that the engine rolled, while one is to be kept.
    faces: Option<[Pips; 2]>,
    /// Where the truck is pointed, until it moves.
    heading: Option<Space>,
    /// The move to be made.
    drive: Option<Drive>,
    /// The truck stopped early for a load, which comes before anything else.
    must_load: bool,
    /// The whole roll led here, and no auction has been opened on the strength of it.
    arrived: bool,
    market: &'a [ContractId],
    /// The contracts still face down.
    deck_size: usize,
    trailers_in_bank: Vec<Trailer>,
    no_entry: Option<Space>,
    detour: Option<Space>,
    /// The present turn included.
    detour_turns_left: Option<u32>,
    /// The ending that the clocks bring first.
    countdown: Option<Countdown>,
    /// Each once, in the order in which they will come again.
    chance_seen: &'a [ChanceId],
    chance_draws: u32,
    offer: Option<Offer>,
    auction: Option<Auction>,
    result: Option<Outcome>,
    players: Vec<PlayerSnapshot<'a>>,
}

/// What a view shows of one player.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PlayerView"))]
#[serde(rename_all = "camelCase")]
struct PlayerSnapshot<'a> {
    name: &'a str,
    colour: Colour,
    computer: Option<Level>,
    space: Option<Space>,
    balance: Money,
    trailers: Vec<Trailer>,
    /// The crates that the truck and its trailers hold.
    capacity: u8,
    /// The crates aboard.
    crates: u8,
    carrying: ContractSet,
    deliveries: usize,
    delivered: ContractSet,
    /// The contracts that chance cards took off the truck.
    lost: ContractSet,
    pledged: Option<ContractId>,
    misses_turn: bool,
    turns_to_miss: u8,
    hand_size: u8,
    /// The contracts in the hand that were bought before everyone's eyes.
    known_hand: ContractSet,
    /// Only for the viewing seat.
    hand: Option<ContractSet>,
}

impl Game {
    /// The [view](Self::view) of `seat` with the players' names, as JavaScript gets it.
    /// Serialise it through [`Edition::named`](crate::Edition::named).
    pub fn snapshot(&self, seat: Option<Seat>) -> impl Serialize {
        let view = self.view(seat);
        let phase = view.phase();
        let in_bank = |size| std::iter::repeat_n(size, view.trailers_in_bank(size).into());
        let players = view.hauliers().zip(self.players());
        Snapshot {
            seat,
            rules: view.rules(),
            dice: view.dice(),
            hands: self.hands(),
            phase: phase.name(),
            turn: view.turn(),
            to_act: view.to_act(),
            round: view.round(),
            turns_played: view.turns_played(),
            pips: view.pips(),
            faces: view.faces(),
            heading: match phase {
                Phase::Die { heading, .. } | Phase::Move(Drive { heading, .. }) => heading,
                _ => None,
            },
            drive: if let Phase::Move(drive) = phase {
                Some(drive)
            } else {
                None
            },
            must_load: matches!(
                phase,
                Phase::AfterMove {
                    must_load: true,
                    ..
                }
            ),
            arrived: matches!(phase, Phase::AfterMove { arrived: true, .. }),
            market: view.market(),
            deck_size: view.deck_size(),
            trailers_in_bank: Trailer::ALL.into_iter().flat_map(in_bank).collect(),
            no_entry: view.no_entry(),
            detour: view.detour(),
            detour_turns_left: view.detour_turns_left(),
            countdown: view.countdown(),
            chance_seen: view.chance_seen(),
            chance_draws: view.chance_draws(),
            offer: if let Phase::Offer(offer) = phase {
                Some(offer)
            } else {
                None
            },
            auction: view.auction(),
            result: view.outcome(),
            players: players
                .map(|((seat, haulier), player)| PlayerSnapshot::new(view, seat, haulier, player))
                .collect(),
        }
    }
}

impl<'a> PlayerSnapshot<'a> {
    fn new(view: View, seat: Seat, haulier: &Haulier, player: &'a Player) -> Self {
        Self {
            name: &player.name,
            colour: player.colour,
            computer: player.computer,
            space: haulier.space,
            balance: haulier.balance,
            trailers: haulier.trailers().collect(),
            capacity: haulier.capacity(),
            crates: haulier.crates,
            carrying: haulier.carrying,
            deliveries: haulier.delivered.len(),
            delivered: haulier.delivered,
            lost: haulier.lost,
            pledged: haulier.pledged,
            misses_turn: haulier.misses_turn,
            turns_to_miss: haulier.turns_to_miss,
            hand_size: haulier.hand_size,
            known_hand: haulier.known_hand,
            hand: (view.seat() == Some(seat)).then(|| *view.hand()),
        }
    }
}
