//! One or more tests for each numbered rule of docs/rules.md, and the rules of going back.

mod auctions;
mod cargo;
mod chance;
mod credit;
mod endings;
mod going_back;
mod moving;
mod presets;
mod refill;
mod setting_up;
mod signs;
mod turn;
mod two_dice;
