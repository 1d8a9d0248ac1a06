//! A device, things to keep on it, and a look at all that it keeps.

mod memory;
mod samples;
mod snapshot;

use std::pin::pin;
use std::task::{Context, Poll, Waker};

pub use memory::{Memory, Mishap, State, Tab};
pub use samples::*;
pub use snapshot::Snapshot;

/// The most characters that restoring needs for a moment on an empty device, however many games it brings.
pub const JOURNAL: usize = 500;

/// Whether the long sweeps are to run whole.
pub fn is_full_run() -> bool {
    std::env::var_os("KAMIONEM_FULL").is_some_and(|flag| flag == "1")
}

/// The device in memory never makes the store wait.
pub fn now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}

/// A backup that needs one file and lacks nothing.
pub fn back_up(store: &Tab) -> String {
    let backup = now(store.back_up(None)).unwrap();
    let lacks = (
        backup.unreadable,
        backup.failed_pictures,
        backup.next_picture,
    );
    assert_eq!(lacks, (0, 0, None));
    backup.text
}

pub fn restore(store: &Tab, file: &str) -> kamionem_store::Restored {
    now(store.restore(file.as_bytes())).unwrap()
}
