//! What the guided game draws: the invitation, the coached table and the way out.

use std::rc::Rc;

use kamionem::{Colour, Variant};
use yew::prelude::*;

use super::bookmark::variant_name;
use super::script::Deed;
use super::{Lesson, Message};
use crate::controls::{Choice, Dialog, Look, choice_group, icon, rig};
use crate::screens::game::{Coach, Perch, Script, Tab, Table};
use crate::screens::setup::VARIANTS;
use crate::services::language::ambient::t;
use crate::services::route::Route;
use crate::widgets::page;

fn on<E: 'static>(send: &Callback<Message>, message: Message) -> Callback<E> {
    send.reform(move |_| message)
}

/// A button with an icon. The primary one is the way on.
fn button(class: &'static str, picture: &str, key: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class={classes!("button", class)}
            data-next={class.contains("primary").then_some("")} {onclick}>
            { icon(picture) }{ t!(key) }
        </button>
    }
}

pub fn invitation(variant: Variant, send: &Callback<Message>) -> Html {
    let choices = VARIANTS.map(|(_, name)| {
        Choice::new(t!(&format!("setup-variant-{name}"))).hint(t!(&format!("learn-about-{name}")))
    });
    let content = html! {
        <>
            <div class="learn-road">{ rig(Colour::Green, &[]) }{ rig(Colour::Red, &[]) }</div>
            <p class="lead">{ t!("learn-lead") }</p>
            { choice_group(
                "variant", t!("learn-variant"), Look::Rows, choices.into(),
                VARIANTS.iter().position(|known| known.0 == variant),
                send.reform(|index: usize| Message::Choose(VARIANTS[index].0)),
            ) }
            { button("primary large", "play", "learn-start", on(send, Message::Start)) }
        </>
    };
    page(t!("home-learn"), content)
}

pub fn table(lesson: &Lesson, sitting: u32, send: &Callback<Message>) -> Html {
    let script: Rc<Script> = lesson.due().as_slice().into();
    html! {
        <div key={sitting} class="lesson" data-topic={lesson.step().topic}>
            <Table game={lesson.game()} resumed=false watching=false {script}
                coach={Rc::new(coach(lesson, send))} on_change={on(send, Message::Done(lesson.progress().0))} />
        </div>
    }
}

fn coach(lesson: &Lesson, send: &Callback<Message>) -> Coach {
    let (step, (done, all)) = (lesson.step(), lesson.progress());
    let perch = match step.deed {
        Deed::Open(_) if lesson.variant() == Variant::Anytime => Perch::Market,
        Deed::Bid(_) => Perch::Auction,
        _ => Perch::Dock,
    };
    let buttons = (step.deed == Deed::Read).then(|| {
        if lesson.is_at_end() {
            html! {
                <>
                    { button("primary", "truck", "learn-play-on", on(send, Message::PlayOn)) }
                    { button("", "people", "home-new-game", Route::Setup.callback()) }
                </>
            }
        } else {
            button(
                "primary large",
                "arrow",
                "learn-next",
                on(send, Message::Done(done)),
            )
        }
    });
    let tools = html! {
        <>
            { button("quiet leave", "close", "learn-leave", on(send, Message::Leaving(true))) }
            <progress value={done.to_string()} max={all.to_string()}
                aria-label={t!("learn-progress")} />
        </>
    };
    Coach {
        sentence: sentence(lesson),
        perch,
        buttons,
        tools,
        tab: match step.topic {
            Some("market" | "open" | "ending") => Tab::Market,
            Some("welcome" | "chance" | "room" | "paid" | "credit") => Tab::Players,
            _ => Tab::Hand,
        },
        contract: lesson.shown_contract(),
    }
}

pub(super) fn sentence(lesson: &Lesson) -> Option<String> {
    let key = format!("lesson-{}", lesson.step().topic?);
    Some(t!(&key, variant = variant_name(lesson.variant())))
}

pub fn leaving(send: &Callback<Message>) -> Html {
    let stay = Message::Leaving(false);
    html! {
        <Dialog title={t!("learn-leave-title")} on_close={on(send, stay)}>
            <p>{ t!("learn-leave-text") }</p>
            { button("primary", "learn", "learn-stay", on(send, stay)) }
            { button("", "truck", "learn-play-on", on(send, Message::PlayOn)) }
            { button("", "home", "home", Route::Home.callback()) }
        </Dialog>
    }
}
