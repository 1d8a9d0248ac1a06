//! The small parts that every screen is made of. `styles/controls.css` has the plain classes.

mod controls;
mod dialog;
mod faults;
mod focus;
mod pictures;

pub use controls::{Choice, Look, choice_group, file_button, icon_button, icon_link, switch};
pub use dialog::{Confirm, Dialog};
pub use faults::{fault_list, load_faults};
pub use focus::{focus, rescue_focus};
pub use pictures::{art, badge, banknotes, crates, die, icon, player_name, rig};
