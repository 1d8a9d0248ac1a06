//! The one question on the game screen, and the line under it.

use kamionem::{Money, RuleError, Seat, Verdict};
use kamionem_session::Reply;
use kamionem_session::model::{CardOpinion, Footnote, News, Prompt, Task};

use super::Words;
use crate::t;

/// About two lines of the dock.
const NEWS_LENGTH: usize = 90;

impl Words {
    pub fn prompt(&self, seat: Seat, prompt: Prompt) -> String {
        let (language, name) = (self.language, self.name(seat));
        let money = |amount: Money| language.money(amount.hp());
        let plain = |key| t!(language, key, name = name);
        match prompt {
            Prompt::OnTurn | Prompt::Coach => plain("prompt-on-turn"),
            Prompt::Paused => plain("prompt-paused"),
            Prompt::HandOver => plain("prompt-hand-over"),
            Prompt::FirstLook => plain("prompt-first-look"),
            Prompt::Scan => plain("prompt-scan"),
            Prompt::Dealt => plain("prompt-dealt"),
            Prompt::Computers => plain("prompt-computers"),
            Prompt::Won(_) => plain("prompt-over"),
            Prompt::Task(task) => self.task(seat, task),
            Prompt::Draws(card) => {
                t!(
                    language,
                    "news-chance",
                    name = name,
                    effect = self.effect(card)
                )
            }
            Prompt::Loads(contract) => {
                t!(
                    language,
                    "news-loaded",
                    name = name,
                    route = self.route(contract)
                )
            }
            Prompt::Delivers(contract) => {
                let pay = money(self.edition[contract].pays);
                t!(language, "prompt-delivers", name = name, pay = pay)
            }
            Prompt::Buys(price) => t!(language, "prompt-buys", name = name, price = money(price)),
            Prompt::Offer(offer) => {
                t!(
                    language,
                    "prompt-offer",
                    name = name,
                    terms = self.terms(offer)
                )
            }
            Prompt::Leads { price, may_match } => {
                let key = may_match.map_or("prompt-leads", |_| "prompt-may-match");
                let opener = self.name(may_match.unwrap_or(seat));
                t!(
                    language,
                    key,
                    name = name,
                    price = money(price),
                    opener = opener
                )
            }
        }
    }

    fn task(&self, seat: Seat, task: Task) -> String {
        let (language, name) = (self.language, self.name(seat));
        let key = match task {
            Task::Place => "task-place",
            Task::Detour => "task-detour",
            Task::Load => "task-load",
            Task::FindWork => "task-find-work",
            Task::WhereTo => "task-where-to",
            Task::RollOrChoose => "task-roll-or-choose",
            Task::Point => "task-point",
            Task::Roll => "task-roll",
            Task::EnterDie { of_two: false } => "task-die",
            Task::EnterDie { of_two: true } => "task-two-dice",
            Task::KeepDie => "task-keep",
            Task::LoadOrEnd => "task-load-or-end",
            Task::BuyOrEnd => "task-buy-or-end",
            Task::End => "task-end",
            Task::Move(count) => return t!(language, "task-move", name = name, count = count),
            Task::Buy(contract) => {
                return t!(
                    language,
                    "task-buy",
                    name = name,
                    route = self.route(contract)
                );
            }
            Task::LoadOrPass(city) => {
                return t!(
                    language,
                    "task-load-or-pass",
                    name = name,
                    city = self.city(city)
                );
            }
            Task::RollFor(city) => {
                return t!(
                    language,
                    "task-roll-for",
                    name = name,
                    city = self.city(city)
                );
            }
        };
        t!(language, key, name = name)
    }

    /// A remark has a face, and so is drawn and not only said.
    pub fn footnote(&self, footnote: &Footnote) -> String {
        let language = self.language;
        match *footnote {
            Footnote::Hint(hint, at_auction) => self.hint(hint, at_auction),
            Footnote::Reply(Reply::HeadingFor(city)) => {
                t!(language, "reply-heading-for", city = self.city(city))
            }
            Footnote::Reply(Reply::NoDestination) => t!(language, "reply-no-destination"),
            Footnote::Reply(Reply::PointFirst) => t!(language, "reply-point-first"),
            Footnote::Reply(Reply::NothingToLoad(city)) => {
                t!(language, "reply-nothing-to-load", city = self.city(city))
            }
            Footnote::CardText(card) => self.card(card).to_owned(),
            Footnote::Undone(seat) => t!(language, "undone", name = self.name(seat)),
            Footnote::Appraisal(appraisal) => self.appraisal(appraisal),
            Footnote::Refused(_, RuleError::WrongPhase | RuleError::NotToAct) => {
                t!(language, "market-not-now")
            }
            Footnote::Refused(contract, cause) => {
                format!("{} · {}", self.route(contract), language.refusal(cause))
            }
            Footnote::OnTheWay(card) => t!(language, "on-the-way", route = self.route(card)),
            Footnote::Diverted(city) => t!(language, "way-diverted", city = self.city(city)),
            Footnote::Occupied(city) => t!(language, "city-occupied", city = self.city(city)),
            Footnote::News(ref news) => self.news(news),
            Footnote::Remark(_) => String::new(),
        }
    }

    fn appraisal(&self, appraisal: CardOpinion) -> String {
        let language = self.language;
        if let Some(rival) = appraisal.bargain_for {
            return t!(language, "appraisal-bargain", name = self.name(rival));
        }
        let verdict = match appraisal.verdict {
            Verdict::EndsGameAhead => return t!(language, "appraisal-ends-ahead"),
            Verdict::NoUseWaiting => return t!(language, "why-no-use-waiting"),
            Verdict::InTime => "appraisal-enough",
            Verdict::Tight => "appraisal-tight",
            _ => "appraisal-too-little",
        };
        let turns = t!(language, "appraisal-extra", count = appraisal.extra_turns);
        format!("{turns} {}", t!(language, verdict))
    }

    /// The money, and as many of the latest headlines as fit.
    fn news(&self, news: &News) -> String {
        let amount = self.language.money(news.money.hp().abs());
        let key = if news.money > Money::ZERO {
            "news-money-got"
        } else {
            "news-money-paid"
        };
        let money = (news.money != Money::ZERO).then(|| t!(self.language, key, amount = amount));
        let headlines = news.headlines.iter().filter_map(|event| self.brief(event));
        let mut line = String::new();
        for sentence in money.into_iter().chain(headlines) {
            if !line.is_empty() && line.chars().count() + sentence.chars().count() > NEWS_LENGTH {
                break;
            }
            line = format!("{line} {sentence}");
        }
        line
    }
}
