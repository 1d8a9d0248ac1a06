//! The shell around every screen: it picks the screen for the route, and holds the settings.

mod settings_panel;

use gloo::utils::{document_element, window};
use yew::prelude::*;

use self::settings_panel::SettingsPanel;
use crate::browser::{use_window_event, way_back};
use crate::controls::{Dialog, rescue_focus};
use crate::screens::about::about;
use crate::screens::game::Keeper;
use crate::screens::home::Home;
use crate::screens::lesson::Learn;
use crate::screens::manual::Manual;
use crate::screens::replay::ReplayScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::setup::SetupScreen;
use crate::services::language::Language;
use crate::services::language::ambient::{self, t};
use crate::services::route::{Route, use_route};
use crate::services::settings::{self, use_settings};

fn screen(route: &Route) -> Html {
    match route {
        Route::Home => html! { <Home /> },
        Route::Setup => html! { <SetupScreen /> },
        Route::Game(id) => html! { <Keeper id={*id} /> },
        Route::Replay(id) => html! { <ReplayScreen id={*id} /> },
        Route::ReplayAt(id, entries) => html! { <ReplayScreen id={*id} entries={*entries} /> },
        Route::Review(id) => html! { <ReviewScreen id={*id} /> },
        Route::Learn => html! { <Learn /> },
        Route::Rules(section) => html! { <Manual section={section.clone()} /> },
        Route::About => about(),
    }
}

#[component]
pub fn Shell() -> Html {
    let route = use_route();
    use_settings();
    let in_settings = use_state_eq(|| false);
    let show_settings = |shown| {
        let in_settings = in_settings.setter();
        Callback::from(move |()| in_settings.set(shown))
    };
    use_window_event(settings::OPEN, show_settings(true).reform(drop));

    use_effect_with(route.clone(), {
        let close_settings = show_settings(false);
        move |route| {
            close_settings.emit(());
            way_back::note_visit();
            // `html:has(…)` would have the browser search the page after every change of it.
            let name = match route {
                Route::Home => "home",
                Route::Setup => "setup",
                _ => "other",
            };
            let _ = document_element().set_attribute("data-screen", name);
            // The rules scroll to their section by themselves, and the review to where it was left.
            if !matches!(route, Route::Rules(Some(_)) | Route::Review(_)) {
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            rescue_focus();
        }
    });

    // A new key mounts the screen anew, which redraws all of its text. A game waits for the
    // settings to close, or its own dialogs would open over them.
    let language = use_mut_ref(ambient::language);
    if !(*in_settings && matches!(route, Route::Game(_) | Route::Learn)) {
        language.replace(ambient::language());
    }
    let key = format!("{}{}", language.borrow().code(), route.screen_key());

    html! {
        <ContextProvider<Language> context={ambient::language()}>
            <div id="screen" tabindex="-1">
                <div {key} class="screen">{ screen(&route) }</div>
            </div>
            if *in_settings {
                <Dialog title={t!("settings")} on_close={show_settings(false)}>
                    <SettingsPanel />
                </Dialog>
            }
        </ContextProvider<Language>>
    }
}
