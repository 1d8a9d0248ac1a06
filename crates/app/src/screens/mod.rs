//! The screens around the game.

mod about;
mod export;
mod home;
mod host;
mod lost;
mod page;
mod setup;

pub use about::about;
pub use export::ExportDialog;
pub use home::Home;
pub use host::Host;
pub use lost::lost;
pub use page::{page, page_head};
pub use setup::{SetupScreen, VARIANTS, hands_choice, remembered_variant};
