//! The rules of Kamionem po Evropě.
