//! The game screen.

use std::rc::Rc;

use kamionem::Game;
use yew::prelude::*;

use crate::ui::player_name;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub game: Rc<Game>,
    pub resumed: bool,
    pub watching: bool,
    pub on_change: Callback<Rc<Game>>,
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    html! {
        <main>
            for player in props.game.players() {
                { player_name(&player.name, player.colour) }
            }
        </main>
    }
}
