//! What a view puts on the map.

use kamionem::{ContractId, Seat, Space};

use super::Sight;
use crate::map::{Detour, Route, RouteStyle, Scene, Truck};
use crate::services::language::ambient::t;

impl Sight<'_> {
    /// The trucks, by seat, and the signs.
    pub fn scene(self) -> Scene {
        let view = self.view;
        let trucks = view.hauliers().filter_map(|(seat, haulier)| {
            Some(Truck {
                trailers: haulier.trailers().map(|size| size.capacity()).collect(),
                on_turn: view.turn() == seat && !view.to_act().is_empty(),
                ..Truck::new(self.player(seat).colour, haulier.space?)
            })
        });
        let detour = view.detour().zip(view.detour_turns_left());
        Scene {
            trucks: trucks.collect(),
            no_entry: view.no_entry(),
            detour: detour.map(|(space, turns)| Detour {
                space,
                turns_left: turns as u8,
            }),
            ..Scene::default()
        }
    }

    /// Adds a contract's shortest open way with its length, and the way there for the truck of `seat`.
    pub fn show_contract(self, scene: &mut Scene, id: ContractId, seat: Option<Seat>) {
        let contract = &self.view.edition()[id];
        let carrier = self
            .view
            .hauliers()
            .find(|(_, haulier)| haulier.carrying.contains(id));
        let mut add = |start: Space, goal: Space, style| {
            let open = self.view.open_way(start, goal);
            let tag = open
                .as_ref()
                .map_or_else(|| t!("way-closed"), |way| t!("steps", count = way.len()));
            let way = [start]
                .into_iter()
                .chain(open.unwrap_or_else(|| vec![goal]))
                .collect();
            scene.routes.push(Route {
                way,
                style,
                tag: (style == RouteStyle::Contract).then(|| tag.into()),
            });
            scene.focus.extend([start, goal]);
        };
        if let Some(truck) = seat
            .and_then(|seat| self.view[seat].space)
            .filter(|_| carrier.is_none())
        {
            add(truck, contract.from, RouteStyle::Approach);
        }
        add(contract.from, contract.to, RouteStyle::Contract);
    }
}
