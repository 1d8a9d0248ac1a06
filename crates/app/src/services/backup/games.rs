//! The games in a backup.

use std::rc::Rc;

use kamionem::Game;
use serde::{Deserialize, Serialize};

use super::Gain;
use super::file::Contents;
use crate::services::storage::{GameId, GameStore, Note, Source};

/// A number follows, which is lowest for the game that was played longest ago.
pub const GAMES: &str = "game.";

/// The line before a game's save.
#[derive(Serialize, Deserialize)]
struct Head {
    updated: u64,
    deleted: bool,
    note: Note,
}

pub struct Packed {
    head: Head,
    game: Game,
}

impl Packed {
    pub fn read(text: &str) -> Option<Self> {
        let (head, save) = text.split_once('\n')?;
        Some(Self {
            head: serde_json::from_str(head).ok()?,
            game: Game::load(save).ok()?,
        })
    }
}

/// Returns how many could not be read.
pub fn pack(store: &GameStore, contents: &mut Contents) -> usize {
    let mut unreadable = 0;
    for (number, listing) in store.list().iter().rev().enumerate() {
        let Some((summary, game)) = listing.summary().zip(store.read(listing.id).ok()) else {
            unreadable += 1;
            continue;
        };
        let head = Head {
            updated: summary.updated,
            deleted: summary.deleted,
            note: store.note(listing.id),
        };
        let head = serde_json::to_string(&head).unwrap_or_default();
        contents.insert(
            format!("{GAMES}{number:06}"),
            format!("{head}\n{}", game.save()),
        );
    }
    unreadable
}

/// Whether `later` is `earlier`, or what came of it.
fn continues(later: &Game, earlier: &Game) -> bool {
    let entries = earlier.history().len();
    later.history().take(entries).eq(earlier.history()) && later.at(entries) == earlier.at(entries)
}

/// A game that was played on in two ways is kept in both.
pub fn merge(store: &Rc<GameStore>, packed: Vec<Packed>, gain: &mut Gain) {
    let listings = store.list();
    let mut own: Vec<(GameId, Rc<Game>)> = (listings.iter())
        .filter_map(|it| Some((it.id, store.read(it.id).ok()?)))
        .collect();
    for Packed { head, game } in packed {
        let id = match own.iter().find(|(_, own)| continues(own, &game)) {
            Some(&(id, _)) => id,
            None => {
                let behind = own.iter().position(|(_, own)| continues(&game, own));
                let caught_up = behind.map(|index| own.remove(index).0).filter(|&id| {
                    store.open(id).is_ok_and(|mut opened| {
                        opened.autosave.save(&Rc::new(game.clone())).is_ok()
                    })
                });
                let id = caught_up.unwrap_or_else(|| store.add(game));
                store.backdate(id, head.updated);
                store.set_deleted(id, head.deleted && caught_up.is_none());
                gain.games += 1;
                id
            }
        };
        store.change_note(id, |note| {
            note.hinted |= head.note.hinted;
            note.replayed |= head.note.replayed;
            note.deal = note.deal.take().or(head.note.deal);
        });
    }
    gain.is_partial |=
        (store.list().iter()).any(|it| matches!(it.found, Ok((_, Source::Memory(_)))));
}
