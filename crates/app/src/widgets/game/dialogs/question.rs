//! Asking first: about what costs dearly, and about what needs everyone's consent.

use kamionem::{Action, Money, Seat};
use kamionem_session::Intent;
use kamionem_session::model::{self, Warning};
use yew::prelude::*;

use crate::controls::{Confirm, player_name};
use crate::services::language::t;
use crate::services::words::{Words, use_words};
use crate::widgets::hands_choice::hands_in_words;

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub question: model::Question,
    pub class: Classes,
    pub send: Callback<Intent>,
}

#[component]
pub fn Question(
    QuestionProps {
        question,
        class,
        send,
    }: &QuestionProps,
) -> Html {
    let words = use_words();
    let language = words.language;
    let by_consent = |title, text: String, more: Html| {
        let reasons = html! { <><p>{ text }</p>{ more }<p>{ t!(language, "consent") }</p></> };
        (title, "consent-yes", reasons)
    };
    let (title, yes, reasons) = match *question {
        model::Question::Action(action, ref warnings) => {
            let (title, yes) = match action {
                Action::Roll { .. } => ("confirm-drive-off", "confirm-drive-off-yes"),
                Action::Move { .. } => ("confirm-last-delivery", "confirm-last-delivery-yes"),
                _ => ("confirm-buy", "confirm-buy-yes"),
            };
            let sentences = warnings
                .iter()
                .flat_map(|&warning| sentences(&words, warning));
            (
                title,
                yes,
                sentences
                    .map(|sentence| html! { <p>{ sentence }</p> })
                    .collect(),
            )
        }
        model::Question::Hands(hands) => {
            let text = t!(
                language,
                "confirm-hands-text",
                hands = hands_in_words(language, hands)
            );
            by_consent("confirm-hands", text, Html::default())
        }
        model::Question::TakeBack(count) => by_consent(
            "confirm-take-back",
            t!(language, "confirm-take-back-text", count = count),
            Html::default(),
        ),
        model::Question::Finish(ref scores, fine) => {
            let text = if fine > Money::ZERO {
                t!(
                    language,
                    "confirm-finish-fined",
                    fine = language.money(fine.hp())
                )
            } else {
                t!(language, "confirm-finish-text")
            };
            by_consent("confirm-finish", text, score_list(&words, scores))
        }
    };
    html! {
        <Confirm title={t!(language, title)} confirm={t!(language, yes)} class={class.clone()}
            on_confirm={send.reform(|()| Intent::Confirm)} on_cancel={send.reform(|()| Intent::Close)}>
            { reasons }
        </Confirm>
    }
}

fn sentences(words: &Words, warning: Warning) -> Vec<String> {
    let language = words.language;
    let money = |amount: Money| language.money(amount.hp());
    match warning {
        Warning::Credit(price, purchase) => vec![
            t!(
                language,
                "warning-credit",
                price = money(price),
                short = money(purchase.credit),
                balance = money(purchase.balance)
            ),
            t!(language, "warning-pledge"),
        ],
        Warning::LastCard => vec![t!(language, "warning-last-card")],
        Warning::LastCardOutbid => vec![t!(language, "warning-last-card-outbid")],
        Warning::LastDelivery(leader, score) => vec![
            t!(language, "warning-last-delivery"),
            t!(
                language,
                "warning-leader",
                name = words.name(leader),
                score = money(score)
            ),
        ],
        Warning::LeftBehind(contract) => vec![t!(
            language,
            "warning-left-behind",
            route = words.route(contract)
        )],
    }
}

fn score_list(words: &Words, scores: &[(Seat, Money)]) -> Html {
    html! {
        <ol class="score-list">
            for &(seat, score) in scores {
                <li>
                    { player_name(words.name(seat), words.player(seat).colour) }
                    <b class="figure">{ words.language.money(score.hp()) }</b>
                </li>
            }
        </ol>
    }
}
