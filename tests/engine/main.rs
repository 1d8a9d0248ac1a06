//! The engine, tested through its public surface alone.

mod drivers;
mod fixtures;
mod input;
mod properties;
mod rules;
mod support;
mod tours;
