//! The game screen.
//!
//! A tap becomes an [`Intent`](intent::Intent). The [`controller`] applies it to the
//! [`session`], does the chores that follow, and draws the parts from one [`Ui`](ui::Ui).

mod advice;
mod attention;
mod auction;
mod board;
mod button;
mod coach;
mod controller;
mod dock;
mod driving;
mod intent;
mod keeper;
mod recap;
mod session;
mod sheets;
mod side;
mod toolbar;
mod turn;
mod ui;
mod warnings;

use std::rc::Rc;

pub use coach::{Coach, Perch};
pub use intent::Tab;
use kamionem::Game;
pub use keeper::Keeper;
pub use ui::Script;
use yew::prelude::*;

use self::controller::Controller;
use crate::browser::{use_page_visible, use_wake_lock};
use crate::services::route::{Route, use_router};
use crate::services::update::use_update;

#[derive(Clone, Properties, PartialEq)]
pub struct TableProps {
    /// The game to start from, or while `watching` the game to show.
    pub game: Rc<Game>,
    /// Whether it has just been opened, and so starts paused with the hands hidden.
    pub resumed: bool,
    /// Whether another tab is playing it.
    pub watching: bool,
    /// Called with the changed game, before any of the change shows.
    pub on_change: Callback<Rc<Game>>,
    /// Limits what can be played, for a guided game.
    #[prop_or_default]
    pub script: Option<Rc<Script>>,
    /// Explains that script.
    #[prop_or_default]
    pub coach: Option<Rc<Coach>>,
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    use_wake_lock(!props.watching);
    attention::use_attention();
    let id = match use_router().route() {
        Route::Game(id) => Some(id),
        _ => None,
    };
    let (is_visible, update_is_ready) = (use_page_visible(), use_update().is_ready());
    html! { <Controller table={props.clone()} {id} {is_visible} {update_is_ready} /> }
}
