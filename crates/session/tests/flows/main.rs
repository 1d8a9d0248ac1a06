//! The game screen's flows, played natively through a stand-in for the page.

mod auctions;
mod curtains;
mod driving_on;
mod evenings;
mod going_back;
mod guidance;
mod lessons;
mod page;
mod race;
mod secrecy;
mod turns;
