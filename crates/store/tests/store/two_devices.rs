//! Two devices do things at random, make backups and restore any of them, while writes fail and the
//! program stops. Each must then hold what a plain model says: nothing lost, and nothing twice.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use kamionem::{Entry, Game};
use kamionem_pastimes::book::{Join, Scoresheet};
use kamionem_pastimes::puzzle::{Mastery, PuzzleRecord};
use kamionem_store::{Failure, GameId, Marks, Unsaved};

use crate::support::*;

/// A game's first player and whether it is a copy, then all that was ever done in it. Of two
/// moments of one game, the earlier is the start of the later.
type Line = Vec<String>;

fn line(game: &Game, marks: &Marks) -> Line {
    let entries = game.history().flat_map(|moment| match moment.entry {
        // Only an ending is ever taken back here.
        Entry::TakeBack { .. } => vec![format!("{:?}", Entry::Finish), "taken back".into()],
        entry => vec![format!("{entry:?}")],
    });
    let name = format!("{} {}", game.players()[0].name, marks.replayed);
    [name].into_iter().chain(entries).collect()
}

/// What the line of its game starts with.
fn head(sheet: &Scoresheet) -> String {
    format!("{} {}", sheet.seats[0].name, sheet.replayed)
}

fn is_before(earlier: &Line, later: &Line) -> bool {
    earlier != later && later.starts_with(earlier)
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    games: BTreeSet<Line>,
    /// The games outside the bin.
    live: BTreeSet<Line>,
    endings: BTreeSet<Line>,
    /// The endings that are taken out of the book.
    removed: BTreeSet<Line>,
    /// Whether a name is joined to Petr, or was parted from him.
    joins: BTreeMap<String, bool>,
    puzzles: PuzzleRecord,
    /// Kept or in the bin, by their picture, which no two share.
    editions: BTreeSet<String>,
    drafts: BTreeSet<String>,
}

impl Model {
    fn play(&mut self, from: Option<&Line>, to: Line, game: &Game) {
        from.inspect(|from| self.erase(from));
        if game.to_act().is_empty() {
            self.endings.retain(|ending| !is_before(ending, &to));
            self.endings.insert(to.clone());
        }
        self.games.insert(to.clone());
        self.live.insert(to);
    }

    fn erase(&mut self, game: &Line) {
        self.games.remove(game);
        self.live.remove(game);
    }

    fn merge(&mut self, other: &Self) {
        let latest = |all: BTreeSet<Line>| {
            let is_latest = |line: &&Line| !all.iter().any(|other| is_before(line, other));
            all.iter().filter(is_latest).cloned().collect()
        };
        self.games = latest(&self.games | &other.games);
        self.live = &self.live | &other.live;
        (self.removed).extend(other.removed.difference(&self.endings).cloned());
        self.joins = other
            .joins
            .clone()
            .into_iter()
            .chain(self.joins.clone())
            .collect();
        for (id, &theirs) in &other.puzzles {
            let own = self.puzzles.entry(id.clone()).or_insert(theirs);
            *own = theirs.max(*own);
        }
        self.endings = latest(&self.endings | &other.endings);
        self.editions = &self.editions | &other.editions;
        self.drafts = &self.drafts | &other.drafts;
    }

    /// A copy that ends just as its game did has no entry of its own.
    fn repeats_its_game(&self, ending: &Line) -> bool {
        (ending[0].strip_suffix("true")).is_some_and(|name| {
            let original = [&[format!("{name}false")], &ending[1..]].concat();
            self.endings.contains(&original)
        })
    }

    /// Takes over which games are in the bin, as an early moment may stand for either of two later ones.
    fn check(&mut self, store: &Tab) {
        let (mut games, mut live) = (Vec::new(), BTreeSet::new());
        for listing in store.listings().unwrap() {
            games.push(line(
                &store.game(listing.id).unwrap(),
                &store.marks(listing.id).unwrap(),
            ));
            live.extend(games.last().filter(|_| !listing.is_deleted()).cloned());
        }
        assert_same(games, &self.games);
        assert!((self.live.iter()).all(|wanted| live.iter().any(|it| it.starts_with(wanted))));
        assert!((live.iter()).all(|it| self.live.iter().any(|wanted| it.starts_with(wanted))));
        self.live = live;

        self.removed = &self.removed & &self.endings;
        let book = store.book().unwrap();
        let entries = (self.endings.iter()).filter(|it| !self.repeats_its_game(it));
        let entries = entries.map(|it| (it[0].clone(), self.removed.contains(it)));
        assert_same(
            book.sheets.iter().map(|it| (head(it), it.removed)),
            &Vec::from_iter(entries),
        );
        let joined = self.joins.iter().filter(|it| *it.1).map(|it| it.0);
        assert_same(book.joins.into_iter().map(|it| it.other), joined);
        assert_eq!(store.puzzle_record().unwrap(), self.puzzles);

        let editions = store.editions().unwrap();
        let all = (editions.choices.iter()).chain(editions.bin.iter().map(|it| &it.edition));
        let pictures = all.filter_map(|it| it.photo().map(|it| now(store.picture(&it.id))));
        assert_same(pictures.map(|it| it.unwrap().unwrap()), &self.editions);
        let drafts = store.drafts().unwrap().into_iter();
        assert_same(drafts.map(|it| it.draft.unwrap().id), &self.drafts);
    }
}

#[track_caller]
fn assert_same<'a, T: Ord + std::fmt::Debug + 'a>(
    found: impl IntoIterator<Item = T>,
    expected: impl IntoIterator<Item = &'a T>,
) {
    let (mut found, mut expected) = (Vec::from_iter(found), Vec::from_iter(expected));
    found.sort();
    expected.sort();
    assert_eq!(Vec::from_iter(&found), expected);
}

struct World {
    random: Rng,
    step: u32,
    backups: Vec<(String, Model)>,
    /// The games that may be taken back, each with the one device that plays it. Two histories of
    /// one such game could not always be told from one, and would both be kept.
    homes: BTreeMap<String, Option<usize>>,
    /// The games that have been played on from their replay.
    copied: BTreeSet<String>,
}

impl World {
    fn pick<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        (!items.is_empty())
            .then(|| items.swap_remove(self.random.u32(..items.len() as u32) as usize))
    }

    /// Does one thing, in the store and in the model. Says whether the store took it.
    fn act(
        &mut self,
        at: usize,
        store: &Tab,
        model: &mut Model,
        games: Vec<(GameId, Game, Line)>,
    ) -> bool {
        let (step, game) = (self.step, self.pick(games));
        match (self.random.u8(..24), game) {
            (0..2, _) | (2..11, None) => {
                let marks = if self.random.bool() {
                    deal("1989-11-17")
                } else {
                    Marks::default()
                };
                let game = crate::support::game(step, 1);
                if self.random.bool() {
                    self.homes.insert(line(&game, &marks).remove(0), Some(at));
                }
                model.play(None, line(&game, &marks), &game);
                store.add_game(&game, &marks);
                true
            }
            (2..7, Some((id, game, from))) => {
                let home = self.homes.get(&from[0]);
                let game = match (home, game.to_act().is_empty()) {
                    (Some(&home), _) if home != Some(at) => return true,
                    (None, true) => return true,
                    (Some(_), true) => taken_back(game, 1),
                    _ => played(game, 2, step.into()),
                };
                let game = if self.random.u8(..3) == 0 {
                    finished(game)
                } else {
                    game
                };
                let to = [&from[..1], &line(&game, &Marks::default())[1..]].concat();
                model.play(Some(&from), to, &game);
                save(store, id, &game);
                true
            }
            (7, Some((_, game, _))) if self.copied.insert(game.players()[0].name.clone()) => {
                let copy = game.at(1);
                model.play(None, line(&copy, &replayed()), &copy);
                store.add_game(&copy, &replayed());
                true
            }
            (7..10, Some((id, _, line))) if !model.live.contains(&line) => {
                self.homes
                    .entry(line[0].clone())
                    .and_modify(|home| *home = None);
                model.erase(&line);
                store.erase_games(&[id]).is_ok()
            }
            (7..11, Some((id, _, line))) => {
                let is_live = model.live.remove(&line);
                model.live.extend((!is_live).then_some(line));
                store.set_deleted(id, is_live).is_ok()
            }
            (11, _) => {
                let [id, picture_id] = [(); 2].map(|()| ["a", "b"][self.random.u8(..2) as usize]);
                let file = photographed(id, picture_id, &step.to_string());
                model.editions.insert(picture(&step.to_string()));
                now(store.keep_edition(&now(store.read_edition(file.as_bytes())).unwrap())).is_ok()
            }
            (12, _) => {
                let editions = store.editions().unwrap();
                match (self.random.u8(..3), self.pick(editions.bin)) {
                    (0, Some(binned)) => store.bring_back_edition(&binned).is_ok(),
                    (1, Some(binned)) => {
                        let id = &binned.edition.photo().unwrap().id;
                        model
                            .editions
                            .remove(&now(store.picture(id)).unwrap().unwrap());
                        store.erase_binned_edition(&binned).is_ok()
                    }
                    _ => {
                        editions.choices[0].photo().is_none()
                            || store.delete_edition(&editions.choices[0]).is_ok()
                    }
                }
            }
            (13, _) => {
                let old = self
                    .pick(store.drafts().unwrap())
                    .filter(|_| self.random.bool());
                let id = old
                    .as_ref()
                    .map_or_else(|| store.new_id(), |old| old.id.clone());
                if old.is_some_and(|old| model.drafts.remove(&old.draft.unwrap().id))
                    && self.random.bool()
                {
                    return store.erase_draft(&id).is_ok();
                }
                model.drafts.insert(step.to_string());
                store.save_draft(&id, &draft(&step.to_string()));
                true
            }
            (20..22, _) => {
                let mut sheets = store.book().unwrap_or_default().sheets;
                let endings = |it: &Scoresheet| {
                    Vec::from_iter(
                        model
                            .endings
                            .iter()
                            .filter(|line| line[0] == head(it))
                            .cloned(),
                    )
                };
                sheets.retain(|sheet| endings(sheet).len() == 1);
                self.pick(sheets).is_none_or(|sheet| {
                    model.removed = &model.removed ^ &endings(&sheet).into_iter().collect();
                    store.set_removed(&sheet, !sheet.removed).is_ok()
                })
            }
            (22, _) => {
                let (other, kept) = (self.random.u8(..2).to_string(), "Petr".into());
                let is_joined = self.random.bool();
                model.joins.insert(other.clone(), is_joined);
                store.set_joined(&Join { other, kept }, is_joined).is_ok()
            }
            (23, _) => {
                let id = self.random.u8(..2).to_string();
                let mastery = [Mastery::Revealed, Mastery::Solved][usize::from(self.random.bool())];
                model.puzzles.entry(id.clone()).or_insert(mastery);
                store.record_puzzle(&id, mastery).is_ok()
            }
            (14..17, _) => {
                self.backups.push((back_up(store), model.clone()));
                true
            }
            _ => self
                .pick(self.backups.clone())
                .is_none_or(|(file, theirs)| {
                    model.merge(&theirs);
                    now(store.restore(file.as_bytes())).is_ok()
                }),
        }
    }

    fn trouble(&mut self, device: &Memory) {
        let write = self.random.u8(..8).into();
        match self.random.u8(..12) {
            0 => device.leave_room(self.random.u16(..2000).into()),
            1 => device.suffer(Some(Mishap::Stops(write))),
            2 => device.suffer(Some(Mishap::WriteFails(write, Failure::Full))),
            _ => {}
        }
    }
}

#[test]
fn nothing_is_lost_or_doubled() {
    let runs = if is_full_run() { 100 } else { 8 };
    for seed in 0..runs {
        let mut world = World {
            random: Rng::with_seed(seed),
            step: 0,
            backups: Vec::new(),
            homes: BTreeMap::new(),
            copied: BTreeSet::new(),
        };
        let mut devices = [1, 2].map(|seed| (Memory::new(seed), Model::default()));
        for step in 0..96 {
            let at = usize::from(world.random.bool());
            let (device, model) = &mut devices[at];
            println!("seed {seed}, step {step}, device {at}");
            // Their clocks are a little apart.
            (world.step, device.state().time) = (step, u64::from(step) + 3 * at as u64);
            let store = device.open();
            let open = |id| {
                let game = store.game(id).unwrap();
                (id, game.clone(), line(&game, &store.marks(id).unwrap()))
            };
            let (games, mut next) = (ids(&store).into_iter().map(open).collect(), model.clone());
            world.trouble(device);
            if world.act(at, &store, &mut next, games) && store.unsaved() == Unsaved::default() {
                *model = next;
            }
            let _ = now(store.sweep_pictures());
            device.heal();
            model.check(&device.copy().open());
        }
    }
}
