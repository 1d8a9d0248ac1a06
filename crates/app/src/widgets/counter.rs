//! Money that counts up or down to its new amount.

use kamionem::Money;
use yew::prelude::*;

use crate::browser::Timeout;
use crate::services::language::use_language;
use crate::services::settings::use_tempo;

const FRAME_MS: u32 = 45;

#[derive(Properties, PartialEq)]
pub struct CounterProps {
    pub amount: Money,
    /// With this it starts from nothing, after so many milliseconds at the usual tempo.
    #[prop_or_default]
    pub delay: Option<u32>,
}

#[component]
pub fn Counter(props: &CounterProps) -> Html {
    let goal = props.amount.hp();
    let counted = use_state_eq(|| props.delay.map_or(goal, |_| 0));
    let (language, tempo) = (use_language(), use_tempo());
    let frame = tempo.scale(props.delay.filter(|_| *counted == 0).unwrap_or(0) + FRAME_MS);
    let shown = if frame == 0 { goal } else { *counted };
    use_effect_with((shown, goal), move |_| {
        let timer = if shown == goal {
            counted.set(goal);
            None
        } else {
            Some(Timeout::new(frame, move || {
                counted.set(towards(shown, goal));
            }))
        };
        move || drop(timer)
    });
    let trend = match shown.cmp(&goal) {
        std::cmp::Ordering::Less => Some("rising"),
        std::cmp::Ordering::Greater => Some("falling"),
        std::cmp::Ordering::Equal => None,
    };
    html! {
        <b class={classes!("figure", "counter", trend, (shown < 0).then_some("bad"))}>
            { language.money(shown) }
        </b>
    }
}

/// A quarter of the way, in whole notes.
fn towards(shown: i64, goal: i64) -> i64 {
    let unit = Money::UNIT.hp();
    let notes = (goal - shown) / unit;
    shown + (notes / 4 + notes.signum()) * unit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_reaches_its_goal_without_passing_it() {
        for goal in [-12_300, -100, 100, 200, 7500] {
            let mut shown = 0;
            for _ in 0..20 {
                shown = towards(shown, goal);
                assert!(shown.abs() <= goal.abs());
            }
            assert_eq!(shown, goal);
        }
    }
}
