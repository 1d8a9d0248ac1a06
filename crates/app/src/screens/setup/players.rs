//! The seats: names, colours, order, and who is a computer.

use kamionem::{Colour, Level, Player};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::draft::{Draft, Edit, FEWEST_PLAYERS, MOST_PLAYERS};
use super::{names, send};
use crate::controls::{Dialog, badge, icon, rig, switch};
use crate::services::language::ambient::t;

pub fn players(draft: &Draft, edit: &Callback<Edit>, pick_colour: &Callback<usize>) -> Html {
    let names = names::settle(&draft.players);
    let adders = [
        (None, "person", "setup-add-person"),
        (Some(Level::Normal), "computer", "setup-add-computer"),
    ];
    html! {
        <section class="setup-players">
            <h2 class="caption">{ t!("setup-players") }</h2>
            <ol class="setup-seats">
                { for names.iter().enumerate().map(|(seat, name)| row(draft, seat, name, edit, pick_colour)) }
            </ol>
            if draft.players.len() < MOST_PLAYERS {
                <div class="setup-add">
                    for (level, picture, key) in adders {
                        <button class="button quiet" onclick={send(edit, Edit::Add(level))}>
                            { icon(picture) }{ t!(key) }
                        </button>
                    }
                </div>
            }
            { switch(
                t!("setup-draw-order"), t!("setup-draw-order-hint"), draft.draw_order,
                edit.reform(Edit::DrawOrder),
            ) }
        </section>
    }
}

fn row(
    draft: &Draft,
    seat: usize,
    name: &str,
    edit: &Callback<Edit>,
    pick_colour: &Callback<usize>,
) -> Html {
    let player = &draft.players[seat];
    let colour = player.colour;
    let colour_label = t!(
        "setup-colour",
        seat = seat + 1,
        colour = names::colour_name(colour)
    );
    let oninput = edit.reform(move |event: InputEvent| {
        Edit::Name(
            seat,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )
    });
    // Not `disabled`, which would drop the focus.
    let tool = |picture, label: String, usable: bool, change| {
        html! {
            <button class={format!("button quiet square setup-{picture}")} aria-label={label.clone()}
                title={label} aria-disabled={(!usable).then_some("true")} onclick={send(edit, change)}>
                { icon(picture) }
            </button>
        }
    };
    let removable = draft.players.len() > FEWEST_PLAYERS;
    html! {
        <li class={format!("panel setup-seat colour-{}", colour.name())}>
            <button class="button quiet setup-truck" aria-label={colour_label}
                onclick={pick_colour.reform(move |_| seat)}>
                { rig(colour, &[]) }{ badge(colour) }{ icon("down") }
            </button>
            <input class="field setup-name" value={player.name.clone()} {oninput}
                placeholder={names::stand_in(player)} aria-label={t!("setup-name", seat = seat + 1)}
                maxlength={names::LONGEST.to_string()} autocomplete="off" autocapitalize="words"
                spellcheck="false" />
            { driver(player, seat, edit) }
            { tool("up", t!("setup-move-up", name = name), seat > 0, Edit::MoveUp(seat)) }
            { tool("close", t!("setup-remove", name = name), removable, Edit::Remove(seat)) }
            if name != names::tidy(player) {
                <p class="setup-renamed" role="status">{ t!("setup-renamed", name = name) }</p>
            }
        </li>
    }
}

fn driver(player: &Player, seat: usize, edit: &Callback<Edit>) -> Html {
    let drivers = || {
        [None]
            .into_iter()
            .chain(Level::ALL.iter().copied().map(Some))
    };
    let onchange = edit.reform(move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        Edit::Computer(seat, drivers().nth(index as usize).flatten())
    });
    // Once touched, an option ignores its `selected` attribute. A key of its own renews it.
    let option = |level: Option<Level>| {
        let selected = level == player.computer;
        let label = match level {
            None => t!("setup-person"),
            Some(level) => t!(&format!("setup-computer-{}", level.name())),
        };
        html! { <option key={format!("{label}{selected}")} {selected}>{ label }</option> }
    };
    html! {
        <span class="setup-driver">
            { icon(if player.computer.is_some() { "computer" } else { "person" }) }
            <select class="field" aria-label={t!("setup-driver", seat = seat + 1)} {onchange}>
                { for drivers().map(option) }
            </select>
            { icon("down") }
        </span>
    }
}

pub fn colour_dialog(
    seat: usize,
    now: Colour,
    edit: &Callback<Edit>,
    on_close: Callback<()>,
) -> Html {
    html! {
        <Dialog title={t!("setup-colour-title")} {on_close}>
            <div class="setup-colours">
                for colour in Colour::ALL {
                    <button class="button" aria-current={(colour == now).then_some("true")}
                        autofocus={colour == now} onclick={send(edit, Edit::Colour(seat, colour))}>
                        { rig(colour, &[]) }
                        <span class="player-name">
                            { badge(colour) }
                            { names::colour_name(colour) }
                        </span>
                    </button>
                }
            </div>
            <button class="button" onclick={send(edit, Edit::DrawColours)}>
                { icon("shuffle") }{ t!("setup-draw-colours") }
            </button>
        </Dialog>
    }
}
