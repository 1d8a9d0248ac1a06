//! One player's contracts on their own phone. Each change goes into the address, which outlasts a reload.

use std::rc::Rc;

use kamionem::Space;
use kamionem_pastimes::packing::LinkError;
use kamionem_pocket::{CardState, Pocket, Waybill, WordedCard};
use yew::prelude::*;

use crate::browser::focus::scroll_into_view;
use crate::browser::{after_paint, alphabetically};
use crate::controls::{badge, goods_picture, icon, select};
use crate::map::Map;
use crate::services::language::{Language, t, use_language};
use crate::services::route::{Route, use_router};
use crate::widgets::{Back, Page, PageHead, pay_and_cargo};

#[derive(PartialEq, Properties)]
pub struct PocketScreenProps {
    pub code: String,
}

#[component]
pub fn PocketScreen(PocketScreenProps { code }: &PocketScreenProps) -> Html {
    let (language, router) = (use_language(), use_router());
    let (selected, origin) = (use_state(|| None), use_state(|| None));
    let read = use_memo(code.clone(), |code| Pocket::read(code).map(Rc::new));
    let pocket = match &*read {
        Ok(pocket) => pocket,
        Err(error) => {
            let key = match error {
                LinkError::Damaged | LinkError::TooLong => "pocket-damaged",
                LinkError::Newer | LinkError::Changed => "pocket-other-release",
            };
            return html! { <Page title={t!(language, "pocket")}><p class="notice bad" role="alert">{ t!(language, key) }</p></Page> };
        }
    };
    let keep = Callback::from(move |changed: Pocket| {
        if let Ok(code) = changed.code() {
            router.replace(Route::Hand(code));
        }
    });
    let cards = pocket.cards.iter().enumerate().map(|(position, card)| {
        let (is_selected, select) = (*selected == Some(position), selected.setter());
        let on_select = Callback::from(move |_| {
            select.set((!is_selected).then_some(position));
            scroll_into_view(".pocket-map");
        });
        let tick = |state: CardState| {
            let pocket = Rc::clone(pocket);
            html! {
                <button class="button compact" data-weighty="" aria-pressed={(state == card.state).to_string()}
                    onclick={keep.reform(move |_| pocket.ticked(position, state))}>
                    { t!(language, &format!("pocket-{}", state.name())) }
                </button>
            }
        };
        let remove = keep.reform({
            let (pocket, select) = (Rc::clone(pocket), selected.setter());
            move |_| {
                select.set(None);
                pocket.without(position)
            }
        });
        let worded = pocket.worded(&card.waybill, language)?;
        let (route, has_way) = (worded.route.clone(), worded.steps.is_some());
        Some(html! {
            <li class={card.state.name()}>
                { note(language, worded, is_selected, has_way.then_some(on_select)) }
                <div class="pocket-ticks" role="group" aria-label={route}>
                    { for CardState::ALL.map(tick) }
                    <button class="button square" data-weighty="" aria-label={t!(language, "pocket-remove")}
                        disabled={card.state != CardState::Delivered} onclick={remove}>
                        { icon("delete") }
                    </button>
                </div>
            </li>
        })
    });
    let ahead = pocket.cities_ahead(language);
    html! {
        <main class={format!("page pocket colour-{}", pocket.colour.name())}>
            <PageHead title={t!(language, "hand-of", name = pocket.name.as_str())} back={Back::Nowhere}>{ badge(pocket.colour) }</PageHead>
            if let Some(edition) = &pocket.edition {
                <div class="pocket-map"><Map {edition} scene={Rc::new(pocket.scene(*selected))} /></div>
            }
            <div class="pocket-side">
                if !ahead.is_empty() {
                    <p class="hand-order">{ icon("map") }{ t!(language, "hand-order", cities = ahead.join(" → ")) }</p>
                }
                <ul class="pocket-cards">{ for cards.flatten() }</ul>
                if pocket.edition.is_some() {
                    { adding(language, pocket, &origin, &keep) }
                } else {
                    <p>{ t!(language, "pocket-no-map") }</p>
                }
                <p class="muted">{ t!(language, "pocket-hint") }</p>
            </div>
        </main>
    }
}

/// A bought card is found by the city where it starts, and then by the one where it ends.
fn adding(
    language: Language,
    pocket: &Rc<Pocket>,
    origin: &UseStateHandle<Option<Space>>,
    keep: &Callback<Pocket>,
) -> Html {
    let mut origins = pocket.origins(language);
    origins.sort_unstable_by(|one, other| alphabetically(&one.0, &other.0, language.locale()));
    let (names, cities): (_, Vec<_>) = origins.into_iter().unzip();
    let chosen = cities.iter().position(|&city| Some(city) == **origin);
    let choose = origin.setter();
    let on_choose = Callback::from(move |index: usize| {
        choose.set(Some(cities[index]));
        after_paint(|| scroll_into_view(".pocket-adding"));
    });
    let offers = origin.iter().flat_map(|&city| pocket.addable_from(city));
    let offers = offers.filter_map(|contract| {
        let worded = pocket.worded(&Waybill::Known(contract), language)?;
        let (pocket, close) = (Rc::clone(pocket), origin.setter());
        let add = keep.reform(move |_| {
            close.set(None);
            pocket.with(contract)
        });
        Some(note(language, worded, false, Some(add)))
    });
    html! {
        <section class="pocket-adding">
            <h2 class="caption">{ t!(language, "pocket-add") }</h2>
            { select(t!(language, "pocket-add-from"), names, chosen, on_choose) }
            if chosen.is_some() {
                <p>{ t!(language, "pocket-add-which") }</p>
            }
            { for offers }
        </section>
    }
}

fn note(
    language: Language,
    card: WordedCard,
    is_selected: bool,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let tag = if onclick.is_some() { "button" } else { "div" };
    html! {
        <@{tag} class={classes!("note", is_selected.then_some("selected"))} aria-current={is_selected.then_some("true")} {onclick}>
            { card.goods.as_ref().and_then(goods_picture) }
            <span class="note-route" dir="auto">{ card.route }</span>
            { pay_and_cargo(language, card.pays, card.cargo) }
            <span class="note-extra figure">{ card.steps.map(|count| t!(language, "pocket-length", count = count)) }</span>
        </@>
    }
}
