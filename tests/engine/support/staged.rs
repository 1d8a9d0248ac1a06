//! A game staged on a [sketched](super::sketch) edition, with table dice and stacked decks.
//!
//! Actions are written as words: `"roll, die 3, move b, 1: pass"`. Without a seat, the first that
//! may act does. Unless a test says otherwise, the way is chosen after the roll.
//!
//! A long road leads from the sketch's last place to a lay-by between the cities Y and Z. Trucks
//! that a test does not place wait there, and cards that it does not name go from Y to Z.

use kamionem::{Action, Event, Game, Haulier, RuleError, Seat, Setup, StopKind, View};
use serde_json::{Value, json};

use super::{seat, sketch, snapshot};

const ROAD_TO_THE_LAY_BY: &str = "........Y....................Z";

pub struct Stage {
    map: String,
    players: usize,
    trucks: Vec<&'static str>,
    hands: [Vec<&'static str>; 6],
    for_sale: Vec<&'static str>,
    effects: Vec<Value>,
    rules: Value,
    standstill_rounds: Option<u16>,
    dice_seed: Option<u32>,
}

pub fn stage(map: &str) -> Stage {
    Stage {
        map: format!("{map}{ROAD_TO_THE_LAY_BY}"),
        players: 2,
        trucks: Vec::new(),
        hands: Default::default(),
        for_sale: Vec::new(),
        effects: Vec::new(),
        rules: json!({ "pointFirst": false }),
        standstill_rounds: None,
        dice_seed: None,
    }
}

impl Stage {
    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// Leaves Y and Z, but no space to wait on.
    pub fn without_lay_by(mut self) -> Self {
        self.map = self.map.replace(ROAD_TO_THE_LAY_BY, "YZ");
        self
    }

    /// Where the first seats start.
    pub fn trucks(mut self, spaces: &'static str) -> Self {
        self.trucks = spaces.split_whitespace().collect();
        self.players = self.players.max(self.trucks.len());
        self
    }

    pub fn hand(mut self, seat: usize, contracts: &'static str) -> Self {
        self.hands[seat] = contracts.split_whitespace().collect();
        self
    }

    /// The top of the deck.
    pub fn for_sale(mut self, contracts: &'static str) -> Self {
        self.for_sale = contracts.split_whitespace().collect();
        self
    }

    /// Adds a chance card under those before it. Their ids are `n1`, `n2` and so on.
    pub fn card(mut self, effect: Value) -> Self {
        self.effects.push(effect);
        self
    }

    pub fn option(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.rules[name] = value.into();
        self
    }

    pub fn standstill_rounds(mut self, rounds: u16) -> Self {
        self.standstill_rounds = Some(rounds);
        self
    }

    /// Lets the engine roll.
    pub fn app_dice(mut self, seed: u32) -> Self {
        self.dice_seed = Some(seed);
        self
    }

    pub fn setup(&self) -> Value {
        let mut fillers = (1..).map(|number| format!("yz1_{number}"));
        let mut contracts = Vec::new();
        let hands = self.hands[..self.players].iter().map(|hand| (hand, 3));
        for (named, size) in hands.chain([(&self.for_sale, 30)]) {
            let named = named.iter().map(|&id| id.to_owned());
            contracts.extend(named.chain(&mut fillers).take(size));
        }
        let mut edition = sketch::edition(&self.map, &contracts, &self.effects);
        edition["format"] = json!(2);
        edition["standstillRounds"] = json!(self.standstill_rounds);
        let chance: Vec<_> = (1..=self.effects.len()).map(|n| format!("n{n}")).collect();
        json!({
            "players": vec![json!({ "name": "Driver" }); self.players],
            "rules": self.rules,
            "seed": self.dice_seed.unwrap_or(1),
            "dice": if self.dice_seed.is_some() { "app" } else { "table" },
            "edition": edition,
            "order": { "contracts": contracts, "chance": chance },
        })
    }

    /// The game before any truck is placed.
    pub fn open(&self) -> Staged {
        let game = Game::new(Setup::from_json(&self.setup()).unwrap()).unwrap();
        Staged { game }
    }

    /// The game before the first roll.
    pub fn start(&self) -> Staged {
        let mut staged = self.open();
        for seat in 0..self.players {
            match self.trucks.get(seat) {
                Some(space) => staged.play(&format!("place {space}")),
                None => staged.play(&format!("place y-z-{}", 3 * seat + 1)),
            };
        }
        staged
    }
}

#[derive(Clone)]
pub struct Staged {
    pub game: Game,
}

impl Staged {
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        for line in script.split(", ") {
            let (seat, action) = self.parse(line);
            if let Err(error) = self.game.apply(seat, action) {
                panic!("'{line}' was refused: {error}");
            }
        }
        self
    }

    #[track_caller]
    pub fn roll(&mut self, pips: u8) -> &mut Self {
        self.play(&format!("roll, die {pips}"))
    }

    #[track_caller]
    pub fn drive(&mut self, pips: u8, to: &str) -> &mut Self {
        self.roll(pips).play(&format!("move {to}"))
    }

    /// Ends the present turn, and lets the others wait until it is this seat's turn again.
    #[track_caller]
    pub fn next_round(&mut self) -> &mut Self {
        let seat = self.view().turn();
        self.play("end_turn");
        while self.view().turn() != seat {
            self.wait(1);
        }
        self
    }

    /// Plays whole turns in which a truck goes two plain spaces and nothing else happens.
    #[track_caller]
    pub fn wait(&mut self, turns: usize) -> &mut Self {
        for _ in 0..turns {
            let is_parked = |space: &str| space.starts_with("y-z-");
            let was_parked = is_parked(self.space(self.view().turn().index()));
            let roll = self.legal().into_iter().find(|it| it.starts_with("roll"));
            self.play(&roll.unwrap()).play("die 2");
            let stops = self.view().stops();
            let harmless = stops.iter().filter(|stop| !stop.draws && !stop.delivers);
            let to = harmless
                .map(|stop| self.game.edition().space_id(stop.space).unwrap())
                .find(|space| is_parked(space) || !was_parked);
            self.play(&format!("move {}, end_turn", to.unwrap()));
        }
        self
    }

    /// Why the action is refused.
    #[track_caller]
    pub fn refusal(&self, line: &str) -> RuleError {
        let (seat, action) = self.parse(line);
        let mut game = self.game.clone();
        let error = game.apply(seat, action).unwrap_err();
        assert_eq!(game, self.game);
        error
    }

    pub fn allows(&self, line: &str) -> bool {
        let (seat, action) = self.parse(line);
        self.game.clone().apply(seat, action).is_ok()
    }

    /// What the first seat that may act can do, sorted.
    pub fn legal(&self) -> Vec<String> {
        self.legal_for(self.to_act()[0])
    }

    pub fn legal_for(&self, index: usize) -> Vec<String> {
        let actions = self.game.view(Some(seat(index))).legal_actions();
        let mut lines: Vec<_> = actions.iter().map(|action| self.word(action)).collect();
        lines.sort();
        lines
    }

    /// The stops of the present move, such as `"b early"`, sorted.
    pub fn stops(&self) -> Vec<String> {
        let stops = self.game.view(Some(self.view().turn())).stops();
        let mut lines: Vec<_> = stops
            .iter()
            .map(|stop| {
                let kind = match stop.kind {
                    StopKind::Exact => "exact",
                    StopKind::Forced => "forced",
                    _ => "early",
                };
                format!(
                    "{} {kind}",
                    self.game.edition().space_id(stop.space).unwrap()
                )
            })
            .collect();
        lines.sort();
        lines
    }

    pub fn view(&self) -> View<'_> {
        self.game.view(None)
    }

    /// A field of everyone's view, by a path such as `"players/0/pledged"`.
    #[track_caller]
    pub fn shows(&self, path: &str) -> Value {
        let view = snapshot(&self.game, None);
        view.pointer(&format!("/{path}")).unwrap().clone()
    }

    pub fn hand(&self, index: usize) -> Value {
        snapshot(&self.game, Some(seat(index)))["players"][index]["hand"].take()
    }

    pub fn haulier(&self, index: usize) -> &Haulier {
        self.view().haulier(seat(index)).unwrap()
    }

    pub fn space(&self, index: usize) -> &str {
        let space = self.haulier(index).space.unwrap();
        self.game.edition().space_id(space).unwrap()
    }

    pub fn balances(&self) -> Vec<i64> {
        let hauliers = self.view().hauliers();
        hauliers.map(|(_, haulier)| haulier.balance.hp()).collect()
    }

    pub fn to_act(&self) -> Vec<usize> {
        self.game.to_act().iter().map(Seat::index).collect()
    }

    pub fn phase(&self) -> &'static str {
        self.view().phase().name()
    }

    /// What followed the latest action.
    pub fn last_events(&self) -> &[Event] {
        self.game.history().next_back().unwrap().events
    }

    #[track_caller]
    fn parse(&self, line: &str) -> (Seat, Action) {
        let (actor, line) = match line.split_once(": ") {
            Some((index, rest)) => (seat(index.parse().unwrap()), rest),
            None => (self.game.to_act().first().unwrap_or(Seat::FIRST), line),
        };
        let mut words = line.split(' ');
        let kind = words.next().unwrap();
        let mut action = json!({ "type": kind });
        for (field, word) in fields_of(kind).iter().zip(words) {
            action[field] = word.parse::<i64>().map_or(json!(word), Value::from);
        }
        (
            actor,
            Action::from_json(&action, self.game.edition()).unwrap(),
        )
    }

    fn word(&self, action: &Action) -> String {
        let action = serde_json::to_value(self.game.edition().named(action)).unwrap();
        let kind = action["type"].as_str().unwrap();
        let values = fields_of(kind).iter().filter_map(|field| action.get(field));
        values.fold(kind.to_owned(), |line, value| {
            format!("{line} {}", value.to_string().trim_matches('"'))
        })
    }
}

fn fields_of(action: &str) -> &'static [&'static str] {
    match action {
        "place" | "detour" => &["space"],
        "buy_trailer" => &["size"],
        "offer_trailer" => &["size", "seller", "buyer", "price"],
        "load" => &["contract"],
        "open" => &["contract", "step"],
        "bid" => &["step"],
        "roll" => &["heading"],
        "die" => &["pips"],
        "move" => &["to"],
        _ => &[],
    }
}
