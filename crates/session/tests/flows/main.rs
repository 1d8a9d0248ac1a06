//! The game screen's flows, played natively through a stand-in for the page.

mod auctions;
mod driving;
mod edges;
mod evenings;
mod going_back;
mod guidance;
mod lessons;
mod looking;
mod page;
mod questions;
mod race;
mod replays;
mod secrecy;
mod setup;
mod turns;

/// Whether the long sweeps are to run whole.
fn is_full_run() -> bool {
    std::env::var_os("KAMIONEM_FULL").is_some_and(|flag| flag == "1")
}
