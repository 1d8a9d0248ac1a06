//! Moves the map's sheet by its style alone, so that no component is drawn again.

use web_sys::HtmlElement;
use yew::NodeRef;

use super::animation::Animation;
use super::camera::{Camera, Sight, Stage};
use super::geometry::{Point, Rect};
use super::gesture::Motion;
use crate::services::settings::duration;

/// The short and the long side of the corner where `map.css` puts the zoom buttons, in pixels.
const CONTROLS: [f32; 2] = [54.0, 142.0];
/// In a frame narrower than this, the board has no sea to spare at its side.
const NARROW: f32 = 500.0;
const GLIDE_MILLISECONDS: u32 = 380;

pub struct Viewport {
    sheet: NodeRef,
    stage: Stage,
    is_picture: bool,
    sights: Vec<Sight>,
    /// The scale that somebody zoomed to. It holds as the focus moves on.
    chosen_scale: Option<f32>,
    /// None until the frame has a size.
    camera: Option<Camera>,
    /// The scale that the sheet is laid out at. During a pinch it is only stretched, which is quicker.
    drawn_scale: Option<f32>,
    glide: Option<Animation>,
}

impl Viewport {
    pub fn new(board: Rect, is_picture: bool, sights: Vec<Sight>) -> Self {
        Self {
            sheet: NodeRef::default(),
            stage: Stage {
                board,
                window: Rect::default(),
            },
            is_picture,
            sights,
            chosen_scale: None,
            camera: None,
            drawn_scale: None,
            glide: None,
        }
    }

    pub fn sheet(&self) -> NodeRef {
        self.sheet.clone()
    }

    pub fn camera(&self) -> Option<Camera> {
        self.camera
    }

    pub fn drawn_scale(&self) -> Option<f32> {
        self.drawn_scale
    }

    /// Whether the zoom buttons lie in a row rather than stand in a column.
    pub fn is_narrow(&self) -> bool {
        self.stage.window.size().x < NARROW
    }

    /// The part of the board, and of what lies around it, that shows when all of it does.
    pub fn overview(&self) -> Rect {
        Rect::centred(
            self.stage.board.centre(),
            self.stage.window.size() * self.stage.fit().recip(),
        )
    }

    pub fn resize(&mut self, size: Point) {
        if size != self.stage.window.max && size.x > 0.0 && size.y > 0.0 {
            self.stage.window.max = size;
            self.jump(self.framing());
        }
    }

    pub fn change_board(&mut self, board: Rect) {
        (self.stage.board, self.chosen_scale) = (board, None);
        if self.camera.is_some() {
            self.jump(self.framing());
        }
    }

    /// Brings new sights into view. A map in play stays where it is when there are none.
    pub fn follow(&mut self, sights: Vec<Sight>) {
        if sights != self.sights {
            self.sights = sights;
            if self.chosen_scale.is_none() || !self.sights.is_empty() {
                self.glide_to(self.framing());
            }
        }
    }

    pub fn drag(&mut self, motion: &Motion) {
        if let Some(mut camera) = self.zoomed(motion.growth, motion.from) {
            camera.offset = camera.offset + motion.to - motion.from;
            self.show(self.stage.confine(camera));
        }
    }

    /// Lays the sheet out afresh after a pinch.
    pub fn settle(&mut self) {
        if let Some(camera) = self
            .camera
            .filter(|camera| Some(camera.scale) != self.drawn_scale)
        {
            self.jump(camera);
        }
    }

    pub fn zoom_by_wheel(&mut self, growth: f32, pivot: Point) {
        if let Some(camera) = self.zoomed(growth, pivot) {
            self.jump(self.stage.confine(camera));
        }
    }

    /// Zooms on the sights if they are in view, and otherwise on what is.
    pub fn zoom_by_button(&mut self, growth: f32) {
        let (Some(camera), window) = (self.camera, self.stage.window) else {
            return;
        };
        let areas = self.sights.iter().map(|sight| sight.area(camera));
        let pivot = areas
            .reduce(Rect::union)
            .filter(|&all| window.holds(all))
            .unwrap_or(window);
        if let Some(camera) = self.zoomed(growth, pivot.centre()) {
            self.glide_to(self.stage.confine(camera));
        }
    }

    /// Shows the whole board or, if that shows already, goes back to following the game.
    pub fn toggle_overview(&mut self) {
        let fit = self.stage.fit();
        let is_close = self.camera.is_some_and(|camera| camera.scale > fit);
        self.chosen_scale = (is_close && self.stage.playing_scale() > fit).then_some(fit);
        self.glide_to(self.framing());
    }

    fn zoomed(&mut self, growth: f32, pivot: Point) -> Option<Camera> {
        let camera = self.camera?;
        if growth == 1.0 {
            return Some(camera);
        }
        let scale = self.stage.allowed_scale(camera.scale * growth);
        self.chosen_scale = Some(scale);
        Some(camera.zoomed(scale, pivot))
    }

    fn framing(&self) -> Camera {
        let mut stage = self.stage;
        let scale = match self.chosen_scale {
            Some(chosen) => stage.allowed_scale(chosen),
            None if self.sights.is_empty() => stage.fit(),
            None if self.is_picture => stage.close_up(),
            None => stage.playing_scale(),
        };
        let camera = stage.frame(&self.sights, scale);
        let [short, long] = CONTROLS;
        let (corner, past_controls) = if self.is_narrow() {
            (Point::new(long, short), Point::new(0.0, short))
        } else {
            (Point::new(short, long), Point::new(short, 0.0))
        };
        let controls = Rect {
            min: Point::default(),
            max: corner,
        };
        if self.is_picture
            || !self
                .sights
                .iter()
                .any(|sight| sight.area(camera).overlaps(controls))
        {
            return camera;
        }
        stage.window.min = past_controls;
        stage.frame(&self.sights, scale)
    }

    fn glide_to(&mut self, camera: Camera) {
        if let Some(before) = self.camera.filter(|&before| before != camera) {
            self.jump(camera);
            let transforms = [before, camera].map(|camera| self.transform(camera));
            self.glide = Animation::start(&self.sheet, &transforms, duration(GLIDE_MILLISECONDS));
        }
    }

    fn jump(&mut self, camera: Camera) {
        if self.drawn_scale.replace(camera.scale) != Some(camera.scale) {
            self.set_style("--scale", &precise(camera.scale));
        }
        self.show(camera);
    }

    fn show(&mut self, camera: Camera) {
        (self.camera, self.glide) = (Some(camera), None);
        self.set_style("transform", &self.transform(camera));
    }

    /// Whole pixels of the screen keep the lines sharp.
    fn transform(&self, Camera { scale, offset }: Camera) -> String {
        let density = gloo::utils::window().device_pixel_ratio() as f32;
        let [x, y] = [offset.x, offset.y].map(|along| precise((along * density).round() / density));
        let stretch = precise(scale / self.drawn_scale.unwrap_or(scale));
        format!("translate({x}px,{y}px) scale({stretch})")
    }

    fn set_style(&self, property: &str, value: &str) {
        if let Some(sheet) = self.sheet.cast::<HtmlElement>() {
            let _ = sheet.style().set_property(property, value);
        }
    }
}

/// A CSS number to four decimal places.
fn precise(value: f32) -> String {
    format!("{}e-4", (value * 1e4).round() as i32)
}
