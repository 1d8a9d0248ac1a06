//! What the map is told to show. It is plain data: the map works out no rule.

use kamionem::{Action, Colour, Space};
use yew::AttrValue;

/// Everything on the map that a game changes. Start from `Scene::default()`, an empty board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub trucks: Vec<Truck>,
    pub no_entry: Option<Space>,
    pub detour: Option<Detour>,
    /// Cities with an errand. One may stand several times, with different marks.
    pub marks: Vec<(Space, Mark)>,
    pub routes: Vec<Route>,
    pub choice: Choice,
    /// Spaces to keep in view, beside the choice's. A small map zooms in on them.
    pub focus: Vec<Space>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Truck {
    pub colour: Colour,
    pub space: Space,
    /// The neighbour that it points at. With none, it points on along its `way`, or along the road.
    pub facing: Option<Space>,
    /// Their sizes.
    pub trailers: Vec<u8>,
    pub on_turn: bool,
    /// The spaces of its last move, from where it began to `space`, or nothing.
    ///
    /// When this changes, the truck drives it in [`drive_time`](super::drive_time). A tap or a key
    /// skips the drive. Spaces that are no neighbours are joined by a straight line.
    pub way: Vec<Space>,
}

impl Truck {
    /// A truck that stands waiting, without trailers.
    pub fn new(colour: Colour, space: Space) -> Self {
        Self {
            colour,
            space,
            facing: None,
            trailers: Vec::new(),
            on_turn: false,
            way: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub space: Space,
    pub turns_left: u8,
}

/// What can be done, or would happen, on a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Deliver,
    Load,
    Buy,
    /// A chance card is drawn.
    Chance,
    /// The truck stops before its roll is used up.
    Short,
}

impl Mark {
    /// Ends the name of its class.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Deliver => "deliver",
            Self::Load => "load",
            Self::Buy => "buy",
            Self::Chance => "chance",
            Self::Short => "short",
        }
    }
}

/// A line along the roads.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Both ends included.
    pub way: Vec<Space>,
    pub style: RouteStyle,
    /// A few words near its middle, such as its length.
    pub tag: Option<AttrValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteStyle {
    /// Highlighted, with "load" on its first space and "deliver" on its last.
    Contract,
    /// Highlighted and dotted, such as the way to a pick-up.
    Approach,
    /// Solid, in a player's colour and lane.
    Loaded(Colour),
    /// Dashed, in a player's colour and lane.
    Empty(Colour),
}

/// What may be tapped.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Choice {
    #[default]
    None,
    /// Arrows around a space, each towards its target's space, which is a neighbour.
    Headings { from: Space, arrows: Vec<Target> },
    /// Lit spaces.
    Stops(Vec<Target>),
    /// Any of many spaces, which are ringed more quietly.
    Spaces(Vec<Target>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub space: Space,
    /// What the map reports when it is tapped.
    pub action: Action,
    /// For screen readers.
    pub label: AttrValue,
    /// Up to three characters inside an arrow, such as the steps to an errand.
    pub tag: Option<AttrValue>,
    /// Gives a stop its picture and colour, and an arrow its colour.
    pub mark: Option<Mark>,
}

impl Target {
    /// A target with no tag or mark.
    pub fn new(space: Space, action: Action, label: impl Into<AttrValue>) -> Self {
        Self {
            space,
            action,
            label: label.into(),
            tag: None,
            mark: None,
        }
    }
}

impl Choice {
    pub(super) fn targets(&self) -> &[Target] {
        match self {
            Self::None => &[],
            Self::Headings {
                arrows: targets, ..
            }
            | Self::Stops(targets)
            | Self::Spaces(targets) => targets,
        }
    }
}
