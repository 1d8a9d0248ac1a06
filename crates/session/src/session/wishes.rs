//! What comes of a person's wish. Each is answered from what its audience knows.

use kamionem::{Action, Advice, Computer, ContractId, Hint, Level, Phase, Seat, Space, Step};

use super::Session;
use crate::audience::Attention;
use crate::model::{cautions, drives_off, errand_of};
use crate::plans::{Destination, Shown};
use crate::privacy::Secrecy;
use crate::{FollowUp, Reply, Sheet, Voice, Wish, driving};

impl Session {
    pub(super) fn hear(&mut self, voice: Voice, wish: Wish) {
        let seat = voice.seat();
        let seats = match voice {
            Voice::Aloud(_) => self.game.view(None).seats(),
            Voice::Aside(_) => self.lookers(),
        };
        if !seats.contains(seat) {
            return;
        }
        let sight = self.sight(voice);
        let is_deciding = sight.decider() == Some(seat);
        match wish {
            Wish::Play(action) if sight.allows(seat, action) => self.propose(voice, wish),
            Wish::Play(Action::Move { to }) if is_deciding && sight.city_in_doubt() == Some(to) => {
                self.load_in(voice, to);
            }
            Wish::Drive if is_deciding && sight.view.phase() == Phase::BeforeRoll => {
                match self.reason_not_to_drive(seat) {
                    None => self.propose(voice, wish),
                    reply => self.attention_of(voice).reply = reply,
                }
            }
            Wish::BidUpTo(step) if sight.limit(seat) == Some(step) => self.set_limit(seat, None),
            Wish::BidUpTo(step) if sight.may_limit(seat, step) => self.propose(voice, wish),
            Wish::GoTo(city) if sight.may_steer(seat) => self.go_to(voice, city),
            Wish::LoadIn(city) if is_deciding && sight.lesson.is_none() => {
                self.load_in(voice, city);
            }
            Wish::Select(contract) if sight.shows(contract) => self.select(voice, contract),
            Wish::Hint if sight.advisee() == Some(seat) => {
                // Before the deal there is nothing to plan.
                let placing = || Computer::new(Level::Normal, 0).advise(sight.view_of(seat));
                if let Some(hint) = sight.advice().map_or_else(placing, Advice::hint) {
                    self.show_hint(voice, hint);
                }
            }
            Wish::ShowCode(shows) if voice == Voice::Aside(seat) => {
                self.attention_of(voice).shows_code = shows;
                if shows {
                    self.privacy.hide_all_but(seat);
                }
            }
            Wish::Answer(agrees) if voice == Voice::Aside(seat) => {
                if let Some(wish) = self.questions[seat.index()].take().filter(|_| agrees) {
                    self.grant(voice, wish);
                }
            }
            _ => {}
        }
    }

    /// Grants a wish, or asks first if it costs dearly.
    pub(super) fn propose(&mut self, voice: Voice, wish: Wish) {
        let (seat, sight) = (voice.seat(), self.sight(voice));
        let is_dear = !cautions(&sight, seat, wish).is_empty();
        // Everyone sees whether a peeker is asked before driving off from a city, so their cards must
        // not decide that. One who has just chosen another city has answered already.
        let has_chosen = matches!(
            self.own_attention[seat.index()].reply,
            Some(Reply::HeadingFor(_))
        );
        let is_asked_aside = drives_off(&sight, seat, wish)
            && self.lookers().contains(seat)
            && !has_chosen
            && !sight.cities_for_secret_loads(seat).is_empty();
        match voice {
            Voice::Aloud(_) if is_dear && !is_asked_aside => {
                self.open(Sheet::ConfirmWish(seat, wish));
            }
            _ if is_dear || is_asked_aside => self.questions[seat.index()] = Some(wish),
            _ => self.grant(voice, wish),
        }
    }

    pub(super) fn grant(&mut self, voice: Voice, wish: Wish) {
        let seat = voice.seat();
        self.choices.sheet = None;
        match wish {
            Wish::Play(action) => self.play_for(voice, action),
            Wish::Drive => self.set_off(voice),
            Wish::BidUpTo(step) if self.sight(voice).may_limit(seat, step) => {
                self.set_limit(seat, Some(step));
            }
            _ => {}
        }
    }

    pub(super) fn play_for(&mut self, voice: Voice, action: Action) {
        let seat = voice.seat();
        let overrides_limit = action == Action::Pass
            && matches!(self.bid_within_limit(seat), Some(Action::Bid { .. }));
        if self.sight(voice).allows(seat, action) && !overrides_limit {
            self.begin_say(voice, matches!(action, Action::Load { .. }));
            self.play(seat, action);
        }
    }

    /// The table's news is old once a person acts, and their peek is over unless they `stay`.
    pub(super) fn begin_say(&mut self, voice: Voice, stays: bool) {
        let seat = voice.seat();
        self.playing_aside = (voice == Voice::Aside(seat)).then_some(seat);
        self.choices.news_from = self.game.events().len();
        if self.secrecy() == Secrecy::Flat && !stays {
            self.privacy.hide(seat);
        }
    }

    fn go_to(&mut self, voice: Voice, city: Space) {
        let (seat, view) = (voice.seat(), self.game.view(None));
        let scripted = self.lesson.as_ref().and_then(|it| it.city_to_tap());
        let is_elsewhere = view.edition().is_city(city) && view[seat].space != Some(city);
        if !is_elsewhere || scripted.is_some_and(|scripted| scripted != city) {
            return;
        }
        let destination = &mut self.plans.destinations[seat.index()];
        let shown = match (voice, destination.map(|it| it.shown)) {
            (Voice::Aloud(_), _) => Shown::City,
            (_, Some(Shown::UnderWay)) => Shown::UnderWay,
            _ => Shown::Nothing,
        };
        *destination = Some(Destination { city, shown });
        if view.turn() == seat {
            self.attention.reply = None;
        }
        *self.attention_of(voice) = Attention::default();
        if self.secrecy() == Secrecy::Flat && voice == Voice::Aside(seat) {
            self.attention_of(voice).reply = Some(Reply::HeadingFor(city));
        }
        self.next_step();
    }

    /// This is where a person gives a secret away, so the answer may come from their hand.
    fn load_in(&mut self, voice: Voice, city: Space) {
        let (seat, view) = (voice.seat(), self.game.view(Some(voice.seat())));
        let is_here = view[seat].space == Some(city) && driving::best_load(view).is_some();
        let is_on_the_way = (view.stops().iter()).any(|stop| stop.space == city && stop.loads);
        self.choices.sheet = None;
        if is_here || is_on_the_way {
            self.begin_say(voice, false);
            if is_on_the_way {
                self.play(seat, Action::Move { to: city });
            }
            (self.is_loading, self.is_rewound) = (true, false);
        } else {
            self.attention_of(voice).reply = Some(Reply::NothingToLoad(city));
        }
    }

    fn select(&mut self, voice: Voice, contract: ContractId) {
        let (seat, sight) = (voice.seat(), self.sight(voice));
        let errand = errand_of(sight.view_of(seat), seat, contract);
        let is_elsewhere = |&city: &Space| sight.view[seat].space != Some(city);
        let is_bidding = sight.view.auction().is_some();
        match errand.filter(is_elsewhere) {
            Some(city) if sight.may_steer(seat) && !is_bidding => self.go_to(voice, city),
            _ => {
                let attention = self.attention_of(voice);
                attention.selected = (attention.selected != Some(contract)).then_some(contract);
                (attention.reply, attention.hint) = (None, None);
            }
        }
        self.choices.sheet = None;
    }

    fn show_hint(&mut self, voice: Voice, hint: Hint) {
        self.follow_ups.push(FollowUp::Hinted);
        *self.attention_of(voice) = Attention {
            selected: match hint.action {
                Action::Open { contract, .. } => Some(contract),
                _ => None,
            },
            hint: Some(hint),
            reply: None,
            shows_code: false,
        };
    }

    /// With a limit or without, the person has had their say.
    fn set_limit(&mut self, seat: Seat, limit: Option<Step>) {
        self.plans.limits[seat.index()] = limit;
        (self.choices.sheet, self.is_rewound) = (None, false);
        self.privacy.hide(seat);
    }

    /// The lowest bid within the limit that `seat` has left, or else a pass.
    pub(super) fn bid_within_limit(&self, seat: Seat) -> Option<Action> {
        let (view, limit) = (self.game.view(Some(seat)), self.plans.limits[seat.index()]?);
        let steps = Step::ALL.into_iter().filter(|&step| step <= limit);
        let mut bids = steps.map(|step| Action::Bid { step });
        let bid = bids.find(|&bid| view.check(bid).is_ok());
        Some(bid.unwrap_or(Action::Pass))
    }
}
