//! The rules of *Kamionem po Evropě*, a Czech board game from 1989.

mod bots;
mod edition;
mod forecast;
mod game;
mod input;
mod random;
mod rules;
#[cfg(test)]
mod typescript;

pub use bots::{Bot, Computer, Hint, Why};
pub use edition::{
    ChanceCard, ChanceId, City, Contract, ContractId, Edition, Effect, Junction, Money, Road, Side,
    Space, Step, Text,
};
pub use game::{Colour, Entry, Game, Hands, Level, LoadError, Moment, Player, Replay, Setup};
pub use input::{Fault, InputError, Kind, Problem, Shape};
pub use rules::{
    Action, Auction, ContractSet, Countdown, Deck, Dice, Drive, Ending, Event, Haulier, Offer,
    Outcome, Phase, Pips, Purchase, Reason, RuleError, Rules, Seat, SeatSet, State, Stop, StopKind,
    Trailer, Variant, View, Way,
};
