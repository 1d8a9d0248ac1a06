//! The version that runs, and a newer one that waits. `web/install.js` does the work.

use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::context::provide;
use crate::browser::boot;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Update {
    /// How often the boot script has reported. Each report draws the users of this again.
    reports: u32,
}

impl Update {
    /// The release and the build that run, such as `0.1.0 (3f2a9c1)`.
    pub fn version(self) -> String {
        boot::version()
    }

    /// Whether a newer version has been downloaded, and reloading would lose nothing.
    pub fn is_ready(self) -> bool {
        boot::update_ready()
    }

    /// Reloads the page as the newer version, on the same route.
    pub fn apply(self) {
        boot::apply_update();
    }
}

impl Reducible for Update {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Self {
            reports: self.reports + 1,
        }
        .into()
    }
}

/// The component is drawn again when a newer version arrives.
#[hook]
pub fn use_update() -> Update {
    use_context().expect("the shell provides every service")
}

#[component]
pub fn UpdateProvider(props: &ChildrenProps) -> Html {
    let update = use_reducer(|| Update { reports: 0 });
    use_effect_with(update.dispatcher(), |update| {
        let update = update.clone();
        boot::on_update(Callback::from(move |()| update.dispatch(())));
    });
    provide(*update, props.children.clone())
}
