//! The map's frame: it holds the layers, and moves them with the camera.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::atlas::Atlas;
use super::board::Board;
use super::camera::Sight;
use super::geometry::Point;
use super::gesture::Gesture;
use super::labels::Tier;
use super::names::Names;
use super::overlay::Overlay;
use super::resize::SizeWatch;
use super::scene::{Route, RouteStyle, Scene};
use super::targets;
use super::viewport::Viewport;
use crate::controls::icon_button;
use crate::services::language::ambient::t;

/// The room that a space in focus needs for a truck on it, in pixels.
const FOCUS_RADIUS: f32 = 22.0;
const BUTTON_ZOOM: f32 = 1.5;

#[derive(PartialEq, Properties)]
pub struct MapProps {
    pub atlas: Rc<Atlas>,
    #[prop_or_default]
    pub scene: Rc<Scene>,
    /// Given the `action` of the target that was tapped.
    #[prop_or_default]
    pub on_action: Callback<AttrValue>,
    /// A picture does not pan or zoom. It shows the scene's focus from close by, or else everything.
    #[prop_or_default]
    pub picture: bool,
    /// What it shows, for screen readers.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

/// The board with a scene on it. It fills its parent, which must have a size of its own.
pub struct Map {
    frame: NodeRef,
    viewport: Viewport,
    gesture: Gesture,
    /// They wait for the frame's size.
    names: Option<Names>,
    watches: Option<(SizeWatch, Vec<EventListener>)>,
}

pub enum Message {
    Resized,
    Input(Event),
    Zoom(f32),
    ToggleOverview,
}

impl Component for Map {
    type Message = Message;
    type Properties = MapProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        Self {
            frame: NodeRef::default(),
            viewport: Viewport::new(props.atlas.bounds(), props.picture, sights(props)),
            gesture: Gesture::default(),
            names: None,
            watches: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &MapProps) -> bool {
        let props = context.props();
        if props.atlas != old.atlas {
            self.names = None;
            self.viewport.change_board(props.atlas.bounds());
        }
        if props.scene.choice != old.scene.choice {
            self.gesture.outdate();
        }
        self.viewport.follow(sights(props));
        self.arrange_names(&props.atlas);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Some(frame) = self.frame.cast::<Element>() else {
            return false;
        };
        let was_narrow = self.viewport.is_narrow();
        match message {
            Message::Resized => self.viewport.resize(Point::new(
                frame.client_width() as f32,
                frame.client_height() as f32,
            )),
            Message::Input(event) => self.take_input(context.props(), &frame, &event),
            Message::Zoom(growth) => self.viewport.zoom_by_button(growth),
            Message::ToggleOverview => self.viewport.toggle_overview(),
        }
        self.arrange_names(&context.props().atlas) || was_narrow != self.viewport.is_narrow()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let MapProps {
            atlas,
            scene,
            picture,
            label,
            ..
        } = context.props();
        let button = |icon, label, message: fn() -> Message| {
            icon_button(icon, label, context.link().callback(move |_| message()))
        };
        let is_travelled =
            |route: &Route| matches!(route.style, RouteStyle::Loaded(_) | RouteStyle::Empty(_));
        let class = classes!(
            "map",
            picture.then_some("map-picture"),
            self.viewport.is_narrow().then_some("map-narrow"),
            atlas.land().is_none().then_some("map-paper"),
            scene
                .routes
                .iter()
                .any(is_travelled)
                .then_some("map-travelled"),
        );
        html! {
            <div
                ref={&self.frame}
                {class}
                role={if *picture { "img" } else { "group" }}
                aria-label={label.clone().unwrap_or_else(|| t!("map-label").into())}
            >
                <div ref={self.viewport.sheet()} class="map-sheet">
                    <div class="map-board" aria-hidden="true">
                        <Board atlas={Rc::clone(atlas)} />
                    </div>
                    { self.names.as_ref().map(|names| names.draw(atlas, &scene.choice)) }
                    <Overlay atlas={Rc::clone(atlas)} scene={Rc::clone(scene)} />
                </div>
                if !picture {
                    <div class="map-controls">
                        { button("plus", t!("map-zoom-in"), || Message::Zoom(BUTTON_ZOOM)) }
                        { button(
                            "minus",
                            t!("map-zoom-out"),
                            || Message::Zoom(BUTTON_ZOOM.recip()),
                        ) }
                        { button("fit", t!("map-overview"), || Message::ToggleOverview) }
                    </div>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(frame) = self.frame.cast::<Element>().filter(|_| is_first) else {
            return;
        };
        // Yew's own listeners are passive, and so cannot keep the wheel from scrolling the page.
        let listen = |name| {
            let (link, options) = (
                context.link().clone(),
                EventListenerOptions::enable_prevent_default(),
            );
            EventListener::new_with_options(&frame, name, options, move |event| {
                link.send_message(Message::Input(event.clone()));
            })
        };
        let inputs = [
            "click",
            "wheel",
            "pointerdown",
            "pointermove",
            "pointerup",
            "pointercancel",
        ];
        let listeners = inputs
            .into_iter()
            .filter(|_| !context.props().picture)
            .map(listen)
            .collect();
        self.watches = Some((
            SizeWatch::new(&frame, context.link().callback(|()| Message::Resized)),
            listeners,
        ));
        context.link().send_message(Message::Resized);
    }
}

impl Map {
    /// Returns whether they have changed.
    fn arrange_names(&mut self, atlas: &Atlas) -> bool {
        let arranged = self.names.as_ref().map(Names::arrangement);
        let overview = self.viewport.overview();
        let wanted = self
            .viewport
            .drawn_scale()
            .map(|scale| (Tier::at(scale), overview));
        if wanted != arranged {
            self.names = wanted.map(|(tier, overview)| Names::arrange(atlas, tier, overview));
        }
        wanted != arranged
    }

    fn take_input(&mut self, props: &MapProps, frame: &Element, event: &Event) {
        let (kind, pointer) = (event.type_(), event.unchecked_ref::<PointerEvent>());
        let within = |selector| event.target_dyn_into::<Element>()?.closest(selector).ok()?;
        let at = || {
            let corner = frame.get_bounding_client_rect();
            let (x, y) = (
                f64::from(pointer.client_x()) - corner.x(),
                f64::from(pointer.client_y()) - corner.y(),
            );
            Point::new(x as f32, y as f32)
        };
        match kind.as_str() {
            "click" | "pointerdown" if within(".map-controls").is_some() => {}
            // A click that no pointer made, such as a screen reader's, has a count of 0.
            "click" if pointer.detail() == 0 || self.gesture.was_tap() => {
                let pressed =
                    within("[data-action]").and_then(|button| button.get_attribute("data-action"));
                let snapped = || {
                    let target = targets::nearest(
                        &props.atlas,
                        &props.scene.choice,
                        self.viewport.camera()?,
                        at(),
                    );
                    Some(target?.action.clone())
                };
                if let Some(action) = pressed.map(AttrValue::from).or_else(snapped) {
                    props.on_action.emit(action);
                }
            }
            "wheel" => {
                event.prevent_default();
                self.viewport
                    .zoom_by_wheel(wheel_growth(event.unchecked_ref()), at());
            }
            "pointerdown" if pointer.button() == 0 => {
                self.gesture
                    .press(pointer.pointer_id(), at(), pointer.is_primary());
            }
            "pointermove" if pointer.buttons() != 0 => {
                if let Some(motion) = self.gesture.slide(pointer.pointer_id(), at()) {
                    // Captured any earlier, a tap's click would go to the frame and not to its button.
                    let _ = frame.set_pointer_capture(pointer.pointer_id());
                    self.viewport.drag(&motion);
                }
            }
            "pointerup" | "pointercancel" => {
                self.gesture.release(pointer.pointer_id());
                self.viewport.settle();
            }
            _ => {}
        }
    }
}

/// What must show: the choice's targets and the focus.
fn sights(MapProps { atlas, scene, .. }: &MapProps) -> Vec<Sight> {
    let mut sights = targets::sights(atlas, &scene.choice);
    let in_focus = |&space| Sight {
        at: atlas.position(space),
        aside: Point::default(),
        radius: FOCUS_RADIUS,
    };
    sights.extend(scene.focus.iter().map(in_focus));
    sights
}

fn wheel_growth(wheel: &WheelEvent) -> f32 {
    let is_in_pixels = wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
    let pixels = wheel.delta_y() as f32 * if is_in_pixels { 1.0 } else { 30.0 };
    // A pinch on a touchpad comes as small turns of the wheel with Control held.
    let rate = if wheel.ctrl_key() { 0.01 } else { 0.002 };
    (-pixels * rate).clamp(-0.4, 0.4).exp()
}
