//! The pauses in which the table watches what an action has done.

use kamionem::{ChanceId, ContractId, Event, Game, Pips, Seat, Space};

use crate::map::drive_time;
use crate::services::settings::duration;
use crate::services::sound::Sound;

/// One thing to watch. The game is already past it, and saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beat {
    Roll(Pips),
    /// A truck drives a way, which includes both ends.
    Drive(Seat, Vec<Space>),
    /// A chance card is read.
    Card(Seat, ChanceId),
    /// The bank pays for this contract.
    Delivery(ContractId),
    /// A moment to take something in, of this many milliseconds at the usual speed.
    Pause(u32, Option<Sound>),
}

impl Beat {
    /// What there is to watch in the `events` of one action, which a computer or a person played.
    pub fn all_in(events: &[Event], by_computer: bool) -> impl Iterator<Item = Self> {
        // People know what they have just done, and need no time to see it.
        let pause = move |milliseconds, sound| {
            Self::Pause(if by_computer { milliseconds } else { 0 }, sound)
        };
        events.iter().filter_map(move |event| {
            Some(match *event {
                Event::Rolled { pips, .. } => Self::Roll(pips),
                Event::Moved {
                    seat, from, way, ..
                } => Self::Drive(seat, [&[from], &way[..]].concat()),
                Event::Sent { seat, from, to, .. } => Self::Drive(seat, vec![from, to]),
                Event::ChanceDrawn { seat, card, .. } => Self::Card(seat, card),
                Event::Delivered { contract, .. } => Self::Delivery(contract),
                Event::Sold { .. } => Self::Pause(1000, Some(Sound::Gavel)),
                Event::Loaded { .. } => pause(700, Some(Sound::Load)),
                Event::TrailerBought { .. } | Event::TrailerSold { .. } => {
                    pause(900, Some(Sound::Pay))
                }
                Event::Opened { .. }
                | Event::OfferDeclined { .. }
                | Event::DetourMoved { space: Some(_), .. } => pause(700, None),
                Event::Bid { .. } | Event::Placed { .. } => pause(450, None),
                Event::Passed { .. } => pause(200, None),
                Event::TurnMissed { .. } => Self::Pause(1100, None),
                Event::TurnBegan { .. } => Self::Pause(300, Some(Sound::Turn)),
                Event::Ended { .. } => Self::Pause(0, Some(Sound::Win)),
                _ => return None,
            })
        })
    }

    /// Whether it lasts until a person says that they have read it.
    pub fn waits(&self, game: &Game) -> bool {
        matches!(self, Self::Card(seat, _) if game.players()[seat.index()].computer.is_none())
    }

    /// How long it lasts at the chosen speed.
    pub fn milliseconds(&self) -> u32 {
        match self {
            Self::Roll(_) => duration(650),
            Self::Drive(_, way) => drive_time(way.len() - 1),
            Self::Card(..) => duration(3000),
            Self::Delivery(_) => duration(1500),
            Self::Pause(milliseconds, _) => duration(*milliseconds),
        }
    }

    pub fn sound(&self) -> Option<Sound> {
        match self {
            Self::Roll(_) => Some(Sound::Die),
            Self::Drive(..) => Some(Sound::Drive),
            Self::Card(..) => Some(Sound::Card),
            Self::Delivery(_) => Some(Sound::Cash),
            Self::Pause(_, sound) => *sound,
        }
    }

    /// Whether showing the game as it is now would give away how this ends.
    pub fn is_suspense(&self) -> bool {
        matches!(self, Self::Drive(..) | Self::Card(..))
    }
}
