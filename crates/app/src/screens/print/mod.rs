//! The box on paper. The screen shows a form, and the printer gets the pages that it orders.

mod board;
mod cards;
mod cutouts;
mod elements;
mod form;
mod pages;
mod rules;

use std::sync::Arc;

use kamionem_map::atlas::Atlas;
use kamionem_print::{BoxPart, Poster, PrintOrder};
use yew::prelude::*;

use self::board::BoardArt;
use self::form::{Change, form};
use crate::browser::window;
use crate::controls::{Choice, Look, choice_group, tool};
use crate::services::language::{t, use_language};
use crate::services::pictures::use_stored_picture;
use crate::services::settings::use_settings;
use crate::services::store::use_store;
use crate::services::words::Words;
use crate::widgets::PageHead;
use crate::widgets::edition::{blurb, name, thumbnail};

#[component]
pub fn PrintScreen() -> Html {
    let (language, store, settings) = (use_language(), use_store(), use_settings());
    let editions = use_memo((), |()| store.editions().unwrap_or_default().choices);
    let state = use_state(|| {
        let chosen = store.chosen_edition().ok();
        let index = editions.iter().position(|it| Some(it) == chosen.as_ref());
        (index.unwrap_or_default(), PrintOrder::default())
    });
    let (index, order) = (state.0, &state.1);
    let edition = &editions[index];
    let words = Words::new(language, Arc::clone(edition), &[]);

    let atlas = use_memo(index, |_| Atlas::new(edition));
    let board = (index, order.paper, order.across, language);
    let poster = use_memo(board, |_| {
        Poster::new(atlas, order.paper, order.across, language)
    });
    let picture = use_stored_picture(edition.photo());
    let is_ready = picture.is_some();
    let picture = picture.and_then(Result::ok).flatten();
    let has_names = picture.is_none() || settings.get().names_on_photo;
    let art = use_memo((board, has_names), |_| {
        BoardArt::new(&poster, language, has_names)
    });
    let pages = kamionem_print::pages(order, &poster);
    let count = kamionem_print::sheet_count(order, &pages);

    let on_change = Callback::from({
        let state = state.clone();
        move |change: Change| {
            let mut order = state.1.clone();
            change(&mut order);
            state.set((index, order));
        }
    });
    let on_edition = Callback::from({
        let state = state.clone();
        // The chosen cards were another edition's.
        move |index| {
            state.set((
                index,
                PrintOrder {
                    chosen: Vec::new(),
                    ..state.1.clone()
                },
            ));
        }
    });
    let choice = |edition: &Arc<_>| {
        Choice::new(name(language, edition))
            .hint(blurb(language, edition))
            .picture(thumbnail(edition))
    };
    let choices = editions.iter().map(choice).collect();
    let print = (is_ready && count > 0).then(|| Callback::from(|_| window::print()));
    html! {
        <main class="page prose print">
            <PageHead title={t!(language, "print-title")} />
            <div class="page-body">
                <p>{ t!(language, "print-lead") }</p>
                <div class="editions">
                    { choice_group("edition", t!(language, "edition"), Look::Cards, choices, Some(index), on_edition) }
                </div>
                { form(&words, order, &poster, &on_change) }
                <section>
                    if order.includes(BoxPart::Board) && poster.is_cramped() {
                        <p class="notice warn">{ t!(language, "print-cramped") }</p>
                    }
                    <p role="status">{ t!(language, "print-sheets", count = count) }</p>
                    { tool("primary large", "print", t!(language, "print-now"), print) }
                    <p class="muted">{ t!(language, "print-advice") }</p>
                </section>
            </div>
            { pages::draw(&words, order.paper, &pages, &|tile| art.draw(&poster, order.paper, tile, picture.clone())) }
        </main>
    }
}
