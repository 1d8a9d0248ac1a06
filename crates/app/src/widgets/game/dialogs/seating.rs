//! Who sits at which edge, and who wants the planner's help.

use kamionem_session::model::Sitter;
use kamionem_session::{Edge, Intent};
use yew::prelude::*;

use crate::controls::{Choice, Look, choice_group, player_name, switch};
use crate::services::language::t;
use crate::services::words::use_words;

/// A group of radio buttons needs a name of its own.
const GROUPS: [&str; 6] = ["edge-1", "edge-2", "edge-3", "edge-4", "edge-5", "edge-6"];

#[derive(PartialEq, Properties)]
pub struct SeatingProps {
    pub sitters: Vec<Sitter>,
    pub send: Callback<Intent>,
}

#[component]
pub fn Seating(SeatingProps { sitters, send }: &SeatingProps) -> Html {
    let words = use_words();
    let language = words.language;
    let person = |&Sitter {
                      seat,
                      edge,
                      is_helped,
                  }: &Sitter| {
        let name = words.name(seat);
        let edges =
            Edge::ALL.map(|edge| Choice::new(t!(language, &format!("edge-{}", edge.name()))));
        html! {
            <div class="sitter">
                <h3>{ player_name(name, words.player(seat).colour) }</h3>
                if let Some(edge) = edge {
                    { choice_group(
                        GROUPS[seat.index()],
                        t!(language, "seating-edge", name = name),
                        Look::Segments,
                        edges.into(),
                        Some(edge as usize),
                        send.reform(move |index: usize| Intent::SitAt(seat, Edge::ALL[index])),
                    ) }
                }
                { switch(
                    t!(language, "seating-help-for", name = name),
                    String::new(),
                    is_helped,
                    send.reform(move |is_helped| Intent::SetHelp(Some(seat), is_helped)),
                ) }
            </div>
        }
    };
    html! {
        <>
            { switch(
                t!(language, "seating-help"),
                t!(language, "seating-help-hint"),
                sitters.iter().any(|sitter| sitter.is_helped),
                send.reform(|is_helped| Intent::SetHelp(None, is_helped)),
            ) }
            for sitter in sitters.iter().filter(|_| sitters.len() > 1) {
                { person(sitter) }
            }
        </>
    }
}
