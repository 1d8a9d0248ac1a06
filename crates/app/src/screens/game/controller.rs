//! Runs a session in the page: taps in, timers and Workers for its chores, a saved game out.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use kamionem::{Action, ContractId, Level, Seat};
use yew::prelude::*;

use super::advice::{self, Advice};
use super::coach::{self, Perch};
use super::intent::{Intent, Pace, Sheet, Tab};
use super::session::{Beat, Chore, Session};
use super::ui::{Desk, Ui};
use super::{
    TableProps, attention, auction, board, dock, driving, recap, sheets, side, toolbar, warnings,
};
use crate::services::sound;
use crate::services::storage::GameId;
use crate::services::workers::Task;

#[derive(Properties, PartialEq)]
pub struct ControllerProps {
    pub table: TableProps,
    pub id: Option<GameId>,
    pub is_visible: bool,
    pub update_is_ready: bool,
}

pub enum Message {
    Intent(Intent),
    /// A tap or a key anywhere, on the screen as it was at this serial number.
    Skip(u32),
    BeatOver,
    Thought(Advice),
    Hinted(Advice),
}

/// A chore under way. Dropping it calls it off.
struct Waiting {
    serial: u32,
    _timer: Option<Timeout>,
    _thinking: Option<Task>,
}

pub struct Controller {
    session: Session,
    desk: Desk,
    waiting: Option<Waiting>,
    hinting: Option<Task>,
    /// The selected contract as of the last drawing.
    revealed: Option<ContractId>,
    /// Whether the game has changed since the host was last given it.
    is_unsaved: bool,
    send: Callback<Intent>,
}

impl Component for Controller {
    type Message = Message;
    type Properties = ControllerProps;

    fn create(context: &Context<Self>) -> Self {
        let TableProps {
            game,
            resumed,
            watching,
            ..
        } = &context.props().table;
        let mut controller = Self {
            session: Session::new(Rc::clone(game), *resumed, *watching),
            desk: Desk {
                news_from: game.events().len(),
                ..Desk::default()
            },
            waiting: None,
            hinting: None,
            revealed: None,
            is_unsaved: false,
            send: context.link().callback(Message::Intent),
        };
        if let Some(coach) = &context.props().table.coach {
            coach.arrange(&mut controller.desk);
        }
        controller.settle(context);
        controller
    }

    fn changed(&mut self, context: &Context<Self>, _: &Self::Properties) -> bool {
        let table = &context.props().table;
        if table.watching {
            self.session = Session::new(Rc::clone(&table.game), false, true);
        }
        if let Some(coach) = &table.coach {
            coach.arrange(&mut self.desk);
        }
        self.settle(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Intent(intent) => self.heed(context, intent),
            Message::Skip(serial)
                if serial == self.session.serial() && self.session.beat().is_some() =>
            {
                self.session.skip_beats();
            }
            Message::Skip(_) => return false,
            Message::BeatOver => self.session.end_beat(),
            Message::Thought(Advice { seat, action, .. }) => {
                self.play(context, seat, action);
            }
            Message::Hinted(advice) => self.show_hint(advice),
        }
        // No tap may fold away the price that the coach points at.
        if let Some(coach) = &context.props().table.coach
            && coach.perch == Perch::Market
        {
            coach.arrange(&mut self.desk);
        }
        self.settle(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let ui = Ui {
            session: &self.session,
            sight: self.session.sight(),
            stage: self.session.stage(),
            desk: &self.desk,
            script: props.table.script.as_deref(),
            coach: props.table.coach.as_deref(),
            send: &self.send,
        };
        let courses = ui
            .decider()
            .map(|seat| driving::courses(&ui, seat))
            .unwrap_or_default();
        let serial = self.session.serial();
        let onclick = context.link().callback(move |_| Message::Skip(serial));
        let onkeydown = context.link().batch_callback(move |key: KeyboardEvent| {
            // A key on a button is that button's business.
            let is_free = !attention::focus_is_on("button, input, a");
            (is_free && matches!(key.key().as_str(), "Enter" | " " | "Escape"))
                .then_some(Message::Skip(serial))
        });
        html! {
            <>
                <main class="table" data-coach={coach::whereabouts(&ui)}
                    data-players={ui.sight.players.len().to_string()}
                    data-phase={ui.sight.view.phase().name()}
                    data-stage={ui.stage.name()} {onclick} {onkeydown}>
                    { toolbar::toolbar(&ui, props.update_is_ready) }
                    { board::board(&ui, &courses) }
                    { dock::dock(&ui, &courses, props.id) }
                    { side::side(&ui) }
                    { recap::announcements(&ui) }
                    { coach::announcement(&ui) }
                </main>
                <div class="table-sheets">{ sheets::sheet(&ui, props.id) }</div>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        attention::keep_focus();
        if std::mem::replace(&mut self.revealed, self.desk.selected) != self.desk.selected {
            attention::reveal_prices();
        }
    }
}

impl Controller {
    fn heed(&mut self, context: &Context<Self>, intent: Intent) {
        if intent.moves_on() {
            attention::park_focus();
        }
        let (session, desk) = (&mut self.session, &mut self.desk);
        let open_sheet = desk.sheet.take();
        match intent {
            Intent::Play(seat, action) if !warnings::warnings(session, seat, action).is_empty() => {
                desk.sheet = Some(Sheet::ConfirmAction(seat, action));
            }
            Intent::Play(seat, action) | Intent::Confirm(seat, action) => {
                self.play_for_people(context, &[(seat, action)]);
            }
            Intent::NobodyBids => {
                let passes: Vec<_> = auction::silent_bidders(session)
                    .iter()
                    .map(|seat| (seat, Action::Pass))
                    .collect();
                self.play_for_people(context, &passes);
            }
            Intent::SitOut(seat, sits_out) => {
                session.set_sitting_out(seat, sits_out);
                desk.sheet = open_sheet;
            }
            Intent::CardRead => session.end_card(),
            Intent::Resume => session.resume(),
            Intent::Look(seat) => {
                session.look(seat);
                desk.tab = Tab::Hand;
                self.clear_desk();
            }
            Intent::DoneLooking => {
                session.done_looking();
                desk.tab = Tab::Hand;
                self.clear_desk();
            }
            Intent::Undo => self.change(&Session::undo),
            Intent::Redo => self.change(&Session::redo),
            Intent::TakeBack(entries) => {
                self.change(&|session| session.take_back(entries));
            }
            Intent::Finish => self.change(&Session::finish),
            Intent::SetHands(hands) => self.change(&|session| session.set_hands(hands)),
            Intent::SetComputer(seat, level) => {
                self.change(&|session| session.set_computer(seat, level));
                self.desk.sheet = open_sheet;
            }
            Intent::SetPace(pace) => {
                desk.pace = pace;
                session.skip_beats();
            }
            Intent::Hint(seat) => {
                self.hinting = Some(advice::ask(
                    session.game(),
                    seat,
                    Level::Hard,
                    context.link().callback(Message::Hinted),
                ));
            }
            Intent::Select(contract) => {
                desk.selected = (desk.selected != Some(contract)).then_some(contract);
            }
            Intent::Tab(tab) => desk.tab = tab,
            Intent::Open(sheet) => desk.sheet = Some(sheet),
            Intent::Close => {}
        }
    }

    fn play_for_people(&mut self, context: &Context<Self>, actions: &[(Seat, Action)]) {
        let known = self.session.game().events().len();
        for &(seat, action) in actions {
            if self.play(context, seat, action) {
                self.desk.news_from = known;
                self.clear_desk();
            }
        }
    }

    /// Returns whether it was played. A tap on a button that was just then going away is not.
    fn play(&mut self, context: &Context<Self>, seat: Seat, action: Action) -> bool {
        let table = &context.props().table;
        let viewer = self.session.sight().view.seat();
        let is_allowed = table
            .script
            .as_ref()
            .is_none_or(|script| script.contains(&(seat, action)));
        if !is_allowed || self.session.play(seat, action).is_err() {
            return false;
        }
        self.is_unsaved = true;
        (self.desk.advice, self.hinting) = (None, None);
        let changes_hands = self.session.sight().view.seat() != viewer;
        if changes_hands {
            self.desk.tab = Tab::Hand;
        }
        if changes_hands || self.session.game().view(None).auction().is_some() {
            self.clear_desk();
        }
        true
    }

    fn change(&mut self, edit: &dyn Fn(&mut Session)) {
        edit(&mut self.session);
        self.is_unsaved = true;
        self.desk.news_from = self.session.game().events().len();
        self.clear_desk();
    }

    /// A chosen contract and a hint can both give a hand away.
    fn clear_desk(&mut self) {
        (self.desk.selected, self.desk.advice, self.hinting) = (None, None, None);
    }

    fn show_hint(&mut self, advice: Advice) {
        match advice.action {
            Action::Open { contract, .. } => {
                (self.desk.selected, self.desk.tab) = (Some(contract), Tab::Market);
            }
            _ => self.desk.selected = None,
        }
        self.desk.advice = Some(advice);
    }

    /// Does the chores, and has all that changed saved at once, before any of it is drawn.
    fn settle(&mut self, context: &Context<Self>) {
        self.do_chores(context);
        if std::mem::take(&mut self.is_unsaved) {
            let on_change = &context.props().table.on_change;
            on_change.emit(Rc::clone(self.session.game()));
        }
    }

    /// Does what needs no person, up to something that takes time.
    fn do_chores(&mut self, context: &Context<Self>) {
        // A dialog holds the game, so that nothing changes under someone who is reading or deciding.
        if !context.props().is_visible || self.desk.sheet.is_some() {
            self.waiting = None;
            return;
        }
        while self
            .waiting
            .as_ref()
            .is_none_or(|waiting| waiting.serial != self.session.serial())
        {
            self.waiting = None;
            let script = context.props().table.script.as_deref();
            let is_done = match (self.session.chore(), script) {
                (Some(Chore::Show(beat)), _) => self.show(context, &beat),
                (Some(Chore::Play(seat, action)), _) => self.play(context, seat, action),
                (Some(Chore::Think(seat, _)), Some(script)) => {
                    let scripted = script.iter().find(|&&(actor, _)| actor == seat);
                    scripted.is_some_and(|&(_, action)| self.play(context, seat, action))
                }
                (Some(Chore::Think(seat, level)), None) => {
                    let task = advice::ask(
                        self.session.game(),
                        seat,
                        level,
                        context.link().callback(Message::Thought),
                    );
                    self.wait_for(None, Some(task))
                }
                (None, _) => {
                    if self.desk.pace == Pace::Skip {
                        self.desk.pace = Pace::Follow;
                    }
                    false
                }
            };
            if !is_done {
                return;
            }
        }
    }

    /// Starts a beat, and returns whether it is over already.
    fn show(&mut self, context: &Context<Self>, beat: &Beat) -> bool {
        let is_computers = !self
            .session
            .people()
            .contains(self.session.sight().view.turn());
        let milliseconds = match self.desk.pace {
            Pace::Skip => 0,
            Pace::Fast if is_computers => beat.milliseconds() / 3,
            _ => beat.milliseconds(),
        };
        if let Some(sound) = beat.sound().filter(|_| milliseconds > 0 || !is_computers) {
            sound::play(sound);
        }
        if beat.waits(self.session.game()) {
            return self.wait_for(None, None);
        }
        if milliseconds == 0 {
            self.session.end_beat();
            return true;
        }
        let link = context.link().clone();
        self.wait_for(
            Some(Timeout::new(milliseconds, move || {
                link.send_message(Message::BeatOver);
            })),
            None,
        )
    }

    /// Returns `false`, for a chore that is not done yet.
    fn wait_for(&mut self, timer: Option<Timeout>, thinking: Option<Task>) -> bool {
        self.waiting = Some(Waiting {
            serial: self.session.serial(),
            _timer: timer,
            _thinking: thinking,
        });
        false
    }
}
