//! The game screen's buttons, which carry the attributes that scripts play by.

use kamionem::Seat;
use yew::prelude::*;

use crate::controls::icon;

#[derive(Default)]
#[must_use]
pub struct Button {
    class: Classes,
    picture: Html,
    label: String,
    detail: String,
    spoken: Option<AttrValue>,
    action: Option<(Seat, AttrValue)>,
    is_next: bool,
    is_pressed: Option<bool>,
    /// Without one the button is disabled, but stays where the focus may be.
    onclick: Option<Callback<MouseEvent>>,
}

impl Button {
    pub fn new(label: String, onclick: Option<Callback<MouseEvent>>) -> Self {
        Self {
            label,
            onclick,
            ..Self::default()
        }
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
    }

    pub fn class_if(self, wanted: bool, class: &'static str) -> Self {
        if wanted { self.class(class) } else { self }
    }

    pub fn icon(self, name: &str) -> Self {
        self.picture(icon(name))
    }

    pub fn picture(self, picture: Html) -> Self {
        Self { picture, ..self }
    }

    /// A smaller second line.
    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    /// What screen readers say instead of its text.
    pub fn spoken(self, label: String) -> Self {
        Self {
            spoken: Some(label.into()),
            ..self
        }
    }

    /// Leaves only the icon to be seen.
    pub fn icon_only(mut self, name: &str) -> Self {
        let label = std::mem::take(&mut self.label);
        self.icon(name).class("square").spoken(label)
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self {
            is_pressed: Some(is_pressed),
            ..self
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self {
            onclick: self.onclick.filter(|_| is_enabled),
            ..self
        }
    }

    /// Marks it as playing an action, given as JSON.
    pub fn plays(self, seat: Seat, action: AttrValue) -> Self {
        Self {
            action: Some((seat, action)),
            ..self
        }
    }

    /// Marks it as the one way on where no action is due.
    pub fn next(self) -> Self {
        Self {
            is_next: true,
            ..self.class("primary")
        }
    }

    pub fn html(self) -> Html {
        let is_enabled = self.onclick.is_some();
        let (seat, action) = self.action.filter(|_| is_enabled).unzip();
        let title = self.spoken.clone().filter(|_| self.label.is_empty());
        html! {
            <button class={classes!("button", self.class)} onclick={self.onclick}
                data-action={action} data-seat={seat.map(|seat| seat.index().to_string())}
                data-next={(self.is_next && is_enabled).then_some("")} aria-label={self.spoken} {title}
                aria-pressed={self.is_pressed.map(|pressed| pressed.to_string())}
                aria-disabled={(!is_enabled).then_some("true")}>
                { self.picture }
                if !self.label.is_empty() {
                    <span class="wording">
                        <b>{ self.label }</b>
                        if !self.detail.is_empty() {
                            <small>{ self.detail }</small>
                        }
                    </span>
                }
            </button>
        }
    }
}

pub fn buttons(buttons: impl IntoIterator<Item = Button>) -> Html {
    buttons.into_iter().map(Button::html).collect()
}
