//! The small parts that every screen is made of. `styles/controls*.css` have the plain classes.

mod dialog;
mod effects;
mod faults;
mod illustrations;
mod inputs;
mod pictures;
mod stepper;

pub use dialog::{Confirm, Dialog};
pub use effects::effect_picture;
pub use faults::{fault_list, load_faults};
pub use illustrations::{card_picture, face, goods_picture};
pub use inputs::{
    Choice, Look, action_json, choice_group, file_button, icon_button, icon_link, photo_button,
    select, switch, text_field, tool,
};
pub use pictures::{Banknotes, Die, art, badge, crates, icon, player_name, rig};
pub use stepper::Stepper;

pub use crate::browser::focus::{focus, focus_when_drawn, rescue_focus};
