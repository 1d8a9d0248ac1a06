//! The map's tab: the tools, and what a tap or a drag means with each.

use kamionem::draft::{Draft, Part, PlaceKey};
use kamionem_editor::Edit;
use yew::prelude::*;

use super::Work;
use super::flaws::{Tab, part_name, place_name, remedy};
use super::photo::PhotoButton;
use super::place_panel::place_panel;
use super::road_panel::road_panel;
use crate::controls::{focus, icon, icon_button, select, tool};
use crate::map::sketch::{Drags, Piece, Sketch, Stroke, is_on_land};
use crate::services::language::{Language, t, use_language};
use crate::services::settings::use_tempo;

/// A long list of faults would only hide the first.
const FLAWS_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    City,
    Junction,
    Road,
    Yellow,
}

const TOOLS: [(Tool, &str); 4] = [
    (Tool::City, "city"),
    (Tool::Junction, "junction"),
    (Tool::Road, "road"),
    (Tool::Yellow, "yellow"),
];

/// What the panel is about. It outlasts edits that renumber the roads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chosen {
    Place(PlaceKey),
    Road([PlaceKey; 2]),
    /// The one that was put down when the draft had this many.
    NewPlace(usize),
}

impl Chosen {
    fn of(piece: Piece, draft: &Draft) -> Option<Self> {
        match piece {
            Piece::Place(key) => Some(Self::Place(key)),
            Piece::Road(index) => draft.roads.get(index).map(|road| Self::Road(road.ends)),
        }
    }

    fn piece(self, draft: &Draft) -> Option<Piece> {
        match self {
            Self::Place(key) => draft.place(key).map(|_| Piece::Place(key)),
            Self::NewPlace(index) => draft.places.get(index).map(|place| Piece::Place(place.key)),
            Self::Road(ends) => (draft.roads.iter())
                .position(|road| ends.iter().all(|end| road.ends.contains(end)))
                .map(Piece::Road),
        }
    }
}

/// The edit that a stroke makes, and what is chosen after it.
fn meaning(
    stroke: Stroke,
    tool: Tool,
    chosen: Option<Piece>,
    draft: &Draft,
) -> (Option<Edit>, Option<Chosen>) {
    let choose = |piece| Chosen::of(piece, draft);
    let join = |ends| (Some(Edit::AddRoad(ends)), Some(Chosen::Road(ends)));
    match stroke {
        Stroke::Move(key, to) => (Some(Edit::MovePlace(key, to)), Some(Chosen::Place(key))),
        Stroke::Join(ends) => join(ends),
        Stroke::Bend(road, via) => (Some(Edit::Bend(road, via)), choose(Piece::Road(road))),
        Stroke::Tap { at, piece, space } => match (tool, piece, chosen) {
            (Tool::Yellow, ..) => (
                space.map(|(road, number)| Edit::ToggleYellow(road, number)),
                None,
            ),
            (Tool::Road, Some(Piece::Place(to)), Some(Piece::Place(from))) if from != to => {
                join([from, to])
            }
            (Tool::City | Tool::Junction, None, _) => (
                Some(Edit::AddPlace(at, tool == Tool::City)),
                Some(Chosen::NewPlace(draft.places.len())),
            ),
            (_, piece, _) => (None, piece.and_then(choose)),
        },
    }
}

fn piece_of(part: Part) -> Option<Piece> {
    match part {
        Part::Place(key) => Some(Piece::Place(key)),
        Part::Road(index) => Some(Piece::Road(index)),
        _ => None,
    }
}

#[component]
pub(super) fn Drawing(work: &Work) -> Html {
    let (language, tempo, draft) = (use_language(), use_tempo(), &work.draft);
    let (in_hand, chosen) = (use_state(|| Tool::City), use_state(|| None::<Chosen>));
    // On the land, the cities that lie there are offered, and a keyboard would cover them.
    let (held, piece) = (*in_hand, chosen.and_then(|chosen| chosen.piece(draft)));
    let is_unnamed = |key| draft.place(key).is_some_and(|place| place.name.is_blank());
    let must_be_typed = !is_on_land(draft)
        && held != Tool::Road
        && matches!(piece, Some(Piece::Place(key)) if is_unnamed(key));
    use_effect_with(piece, move |_| {
        if must_be_typed {
            focus("#city-name");
        }
    });
    let choose = Callback::from(move |next| chosen.set(next));
    let on_stroke = {
        let (work, choose) = (work.clone(), choose.clone());
        move |stroke| {
            let (edit, next) = meaning(stroke, held, piece, &work.draft);
            edit.into_iter().for_each(|edit| work.on_edit.emit(edit));
            choose.emit(next);
        }
    };
    let tool_button = |(tool, name): (Tool, &str)| {
        let in_hand = in_hand.setter();
        let onclick = choose.reform(move |_| {
            in_hand.set(tool);
            None
        });
        html! {
            <button class="button" aria-pressed={(tool == held).to_string()} {onclick}>
                { match tool {
                    Tool::City => icon("pin"),
                    Tool::Yellow => html! { <span class="editor-yellow" /> },
                    _ => icon(name),
                } }
                { t!(language, &format!("editor-tool-{name}")) }
            </button>
        }
    };
    let drags = match held {
        Tool::City | Tool::Junction => Drags::Move,
        Tool::Road => Drags::Join,
        Tool::Yellow => Drags::Pan,
    };
    let faulty: Vec<_> = work
        .flaws
        .iter()
        .filter_map(|flaw| piece_of(flaw.part))
        .collect();
    let panel = match piece {
        Some(Piece::Place(key)) => draft
            .place(key)
            .map(|place| place_panel(language, work, place, &choose)),
        Some(Piece::Road(index)) => Some(road_panel(language, work, index, &choose)),
        None => None,
    };
    let ground = draft.photo.as_ref().map_or("", |photo| &photo.id);
    html! {
        <div class="editor-drawing">
            <div class="editor-tools">
                <div>{ for TOOLS.map(tool_button) }</div>
                <p role="status">{ t!(language, &format!("editor-tool-{}-hint", TOOLS[held as usize].1)) }</p>
            </div>
            // The second tap of a double tap must not take the focus from a new city's name.
            <div class="editor-map" onmousedown={|event: MouseEvent| event.prevent_default()}>
                <Sketch key={ground} {draft} chosen={piece} {faulty} {drags} {on_stroke} {tempo}
                    label={t!(language, "map-label")} />
            </div>
            <div class="editor-panel">{ panel.unwrap_or_else(|| overview(language, work, &choose)) }</div>
        </div>
    }
}

/// The title of a panel, with the buttons that remove its subject and that close it.
pub fn panel_head(
    language: Language,
    title: String,
    remove: Callback<MouseEvent>,
    choose: &Callback<Option<Chosen>>,
) -> Html {
    html! {
        <div class="editor-panel-head">
            <h2>{ &title }</h2>
            { icon_button("delete", t!(language, "editor-delete", name = title.as_str()), remove) }
            { icon_button("check", t!(language, "editor-done"), choose.reform(|_| None)) }
        </div>
    }
}

/// What is left to do, and the photograph.
fn overview(language: Language, work: &Work, choose: &Callback<Option<Chosen>>) -> Html {
    let draft = &work.draft;
    let flaws: Vec<_> = work
        .flaws
        .iter()
        .filter(|flaw| Tab::of(flaw) == Tab::Map)
        .collect();
    let spaces: usize = draft
        .roads
        .iter()
        .map(|road| usize::from(road.spaces))
        .sum();
    let yellow: usize = draft.roads.iter().map(|road| road.chance.len()).sum();
    let keys: Vec<_> = draft.places.iter().map(|place| place.key).collect();
    let names = keys
        .iter()
        .map(|&key| place_name(language, draft, key))
        .collect();
    let photo_label = if draft.photo.is_some() {
        "editor-other-photo"
    } else {
        "editor-add-photo"
    };
    html! {
        <>
            <p class="muted">
                { t!(language, "editor-map-facts", cities = draft.cities().count(), roads = draft.roads.len(), spaces = spaces, yellow = yellow) }
            </p>
            if flaws.is_empty() {
                <p class="notice good">{ t!(language, "editor-map-sound") }</p>
            }
            for flaw in flaws.into_iter().take(FLAWS_SHOWN) {
                if let Some(chosen) = piece_of(flaw.part).and_then(|piece| Chosen::of(piece, draft)) {
                    <button class="notice warn editor-flaw" onclick={choose.reform(move |_| Some(chosen))}>
                        <span><b>{ part_name(language, draft, flaw.part) }</b>{ ": " }{ remedy(language, flaw) }</span>
                    </button>
                } else {
                    <p class="notice warn editor-flaw">{ remedy(language, flaw) }</p>
                }
            }
            if !keys.is_empty() {
                { select(t!(language, "editor-find"), names, None, choose.reform(move |index: usize| Some(Chosen::Place(keys[index])))) }
            }
            <PhotoButton label={t!(language, photo_label)} {draft} on_photo={work.on_edit.reform(|photo| Edit::Photo(Some(photo)))} />
            if draft.photo.is_some() {
                { tool("", "delete", t!(language, "editor-remove-photo"), Some(work.edit(Edit::Photo(None)))) }
            }
        </>
    }
}
