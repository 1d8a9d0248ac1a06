// Generated from the Rust types by `KAMIONEM_BLESS=1 cargo test --lib typescript`.

/**
 * Something that a seat does. Every action is public.
 */
export type Action = { "type": "place",
/**
 * A free space that is no city.
 */
space: Space, } | { "type": "buy_trailer",
/**
 * Which kind.
 */
size: Trailer, } | { "type": "offer_trailer" } & Offer | { "type": "accept" } | { "type": "decline" } | { "type": "load",
/**
 * One from the hand.
 */
contract: ContractId, } | { "type": "open",
/**
 * One from the market.
 */
contract: ContractId,
/**
 * The opening bid.
 */
step: Step, } | { "type": "bid",
/**
 * The price bid.
 */
step: Step, } | { "type": "pass" } | { "type": "roll",
/**
 * The space to enter first. There is none without `point_first`, or with no way open.
 */
heading?: Space, } | { "type": "die",
/**
 * Its face.
 */
pips: Pips, } | { "type": "move",
/**
 * Where the truck stops.
 */
to: Space, } | { "type": "detour",
/**
 * The space to close.
 */
space: Space, } | { "type": "end_turn" };

/**
 * An auction under way.
 */
export type Auction = {
/**
 * The card for sale.
 */
contract: ContractId,
/**
 * The leading bid.
 */
step: Step,
/**
 * Who made it.
 */
leader: Seat,
/**
 * Who opened: the player on turn.
 */
opener: Seat,
/**
 * Who has left for good.
 */
passed: SeatSet,
/**
 * Whether the opener has still to roll afterwards.
 */
beforeRoll: boolean, };

/**
 * A card drawn on a yellow space.
 */
export type ChanceCard = {
/**
 * Its name in files.
 */
id: string,
/**
 * What it says.
 */
text: Text,
/**
 * What it does first.
 */
effect: Effect,
/**
 * What it does after that, in order.
 */
also?: Array<Effect>, };

/**
 * A chance card.
 */
export type ChanceId = string;

/**
 * A place where contracts start and end.
 */
export type City = {
/**
 * Its name in files.
 */
id: string,
/**
 * Its name for players.
 */
name: Text,
/**
 * Longitude and latitude.
 */
at: [number, number],
/**
 * Where its name is best drawn.
 */
label?: Side, };

/**
 * The colour of a truck.
 */
export type Colour = "red" | "green" | "blue" | "yellow" | "black" | "white";

/**
 * A contract card: freight to carry from one city to another.
 */
export type Contract = {
/**
 * Its name in files.
 */
id: string,
/**
 * The city where it is loaded.
 */
from: Space,
/**
 * The city where it is delivered.
 */
to: Space,
/**
 * The crates that it takes, from 1 to 6.
 */
cargo: number,
/**
 * What the bank pays on delivery.
 */
pays: Money,
/**
 * The five rising prices that can be bid for it.
 */
ladder: [Money, Money, Money, Money, Money],
/**
 * What is in the crates. No rule depends on it.
 */
goods?: Text, };

/**
 * A contract card.
 */
export type ContractId = string;

/**
 * Some contracts, such as a hand. They come out in the edition's order.
 */
export type ContractSet = Array<string>;

/**
 * An ending that comes unless something is done about it.
 */
export type Countdown = {
/**
 * Which.
 */
ending: Ending,
/**
 * The turns still to be played, the present one included.
 */
turnsLeft: number, };

/**
 * How many contracts are for sale after the deal.
 */
export type Deck = "short" | "full" | number;

/**
 * Who rolls the die.
 */
export type Dice = "app" | "table";

/**
 * A move that is yet to be made.
 */
export type Drive = {
/**
 * Its length.
 */
spaces: number,
/**
 * The space that it must enter first.
 */
heading: Space | null,
/**
 * Whether the die gave it, rather than a chance card.
 */
byRoll: boolean, };

/**
 * What an edition's file holds. Everything else in an [`Edition`] is derived from it.
 */
export type Edition = { format: 1 | 2, id: string, name?: Text, standstillRounds: number, photo?: Photo, cities: Array<City>, junctions: Array<Junction>, roads: Array<Road>, contracts: Array<Contract>, chance: Array<ChanceCard>, };

/**
 * What a chance card does to the player who drew it.
 */
export type Effect = { "type": "cash",
/**
 * Negative when it is owed to the bank.
 */
amount: Money, } | { "type": "cash_per_cargo",
/**
 * Negative when it is owed to the bank.
 */
amount: Money, } | { "type": "cash_from_each",
/**
 * Negative when it is owed to each of them.
 */
amount: Money, } | { "type": "miss_turn" } | { "type": "roll_again" } | { "type": "drive",
/**
 * Its length, from 1 to 6.
 */
spaces: number, } | { "type": "go_to",
/**
 * Which one.
 */
city: Space, } | { "type": "detour",
/**
 * Which one. Without it, the player picks.
 */
space?: Space, } | { "type": "miss_turns",
/**
 * How many, from 1 to 6.
 */
turns: number, } | { "type": "go_back",
/**
 * Its length, from 1 to 6.
 */
spaces: number, } | { "type": "lose_load" };

/**
 * Why a game is over.
 */
export type Ending = "market_empty" | "last_card_unsold" | "standstill" | "agreed";

/**
 * Something that happened, for everyone to see.
 */
export type GameEvent = { "type": "placed", seat: Seat, space: Space, } | { "type": "dealt" } | { "type": "card_shown", contract: ContractId, } | { "type": "turn_began", seat: Seat, round: number, } | { "type": "turn_missed", seat: Seat, } | { "type": "trailer_bought", seat: Seat, size: Trailer, } | { "type": "trailer_offered", seat: Seat, offer: Offer, } | { "type": "trailer_sold", offer: Offer, } | { "type": "offer_declined", seat: Seat, } | { "type": "rolled_two", seat: Seat, faces: [Pips, Pips], } | { "type": "rolled", seat: Seat, pips: Pips, } | { "type": "moved", seat: Seat, from: Space, to: Space, way: Way, stop: StopKind, lost: number, byRoll: boolean, } | { "type": "sent", seat: Seat, from: Space, to: Space, } | { "type": "loaded", seat: Seat, contract: ContractId, } | { "type": "delivered", seat: Seat, contract: ContractId, } | { "type": "opened", seat: Seat, contract: ContractId, step: Step, } | { "type": "bid", seat: Seat, step: Step, price: Money, } | { "type": "passed", seat: Seat, } | { "type": "sold", seat: Seat, contract: ContractId, step: Step, price: Money, } | { "type": "pledged", seat: Seat, contract: ContractId, } | { "type": "pledge_ended", seat: Seat, contract: ContractId, } | { "type": "chance_drawn", seat: Seat, card: ChanceId, } | { "type": "chance_void", seat: Seat, } | { "type": "no_entry_moved", space: Space | null, } | { "type": "detour_moved", space: Space | null, } | { "type": "paid", seat: Seat, amount: Money, balance: Money, reason: Reason, } | { "type": "ended", ending: Ending, } | { "type": "load_lost", seat: Seat, contract: ContractId, };

/**
 * How people who share a screen keep their hands from each other. No rule depends on it.
 */
export type Hands = "passed" | "flat" | "open";

/**
 * A place where roads meet that is no city.
 */
export type Junction = {
/**
 * Its name in files.
 */
id: string,
/**
 * Longitude and latitude.
 */
at: [number, number], };

/**
 * How well a computer plays.
 */
export type Level = "easy" | "normal" | "hard";

/**
 * An amount of HP (*herní peníze*). A balance below zero is debt.
 */
export type Money = number;

/**
 * A proposed sale of a trailer between the player on turn and another.
 */
export type Offer = {
/**
 * Which kind.
 */
size: Trailer,
/**
 * Who owns it.
 */
seller: Seat,
/**
 * Who would pay.
 */
buyer: Seat,
/**
 * Hundreds, from nothing up to the buyer's cash.
 */
price: Money, };

/**
 * How a game came out.
 */
export type Outcome = {
/**
 * Why it is over.
 */
ending: Ending,
/**
 * Each seat's balance less its fines.
 */
scores: Array<Money>,
/**
 * Who won. A tie on money and deliveries is shared.
 */
winners: SeatSet,
/**
 * Each seat's fines.
 */
fines: Array<Money>,
/**
 * Each seat's place, from 1. Tied seats share one.
 */
places: Array<number>, };

/**
 * The decision that the game is waiting for.
 */
export type Phase = "place" | "before_roll" | "offer" | "die" | "move" | "detour" | "after_move" | "auction" | "over";

/**
 * Where a photograph of the board lies under the map. The picture itself is kept apart.
 */
export type Photo = {
/**
 * The name under which the picture is kept.
 */
id: string,
/**
 * The longitude and latitude of its middle.
 */
at: [number, number],
/**
 * Its width in degrees of longitude, and its height in degrees of latitude.
 */
size: [number, number], };

/**
 * A face of the die.
 */
export type Pips = 1 | 2 | 3 | 4 | 5 | 6;

/**
 * Who sits in a seat.
 */
export type Player = {
/**
 * Any text of up to [`MAX_NAME_LENGTH`](Self::MAX_NAME_LENGTH) characters.
 */
name: string,
/**
 * The truck's colour. No two players share one.
 */
colour: Colour,
/**
 * The level of the computer that drives, or `None` for a person. No rule depends on it.
 */
computer: Level | null, };

/**
 * What a view shows of one player.
 */
export type PlayerView = { name: string, colour: Colour, computer: Level | null, space: Space | null, balance: Money, trailers: Array<Trailer>,
/**
 * The crates that the truck and its trailers hold.
 */
capacity: number,
/**
 * The crates aboard.
 */
crates: number, carrying: ContractSet, deliveries: number, delivered: ContractSet,
/**
 * The contracts that chance cards took off the truck.
 */
lost: ContractSet, pledged: ContractId | null, missesTurn: boolean, turnsToMiss: number, handSize: number,
/**
 * The contracts in the hand that were bought before everyone's eyes.
 */
knownHand: ContractSet,
/**
 * Only for the viewing seat.
 */
hand: ContractSet | null, };

/**
 * A ready choice of rules.
 */
export type Preset = {
/**
 * Which.
 */
id: PresetId,
/**
 * Its options.
 */
rules: Rules,
/**
 * How hands are best kept in it.
 */
hands: Hands, };

/**
 * The name of a ready choice.
 */
export type PresetId = "standard" | "express" | "classic" | "children";

/**
 * Why money moved.
 */
export type Reason = { "type": "freight", contract: ContractId, } | { "type": "purchase", contract: ContractId, } | { "type": "credit", contract: ContractId, } | { "type": "trailer", size: Trailer, partner: Seat | null, } | { "type": "chance", card: ChanceId, };

/**
 * What brings the next card to the market.
 */
export type Refill = "at_once" | "on_delivery";

/**
 * A two-way road between two cities or junctions.
 */
export type Road = {
/**
 * The end from which its spaces are counted.
 */
from: Space,
/**
 * The other end.
 */
to: Space,
/**
 * How many spaces lie between the ends.
 */
spaces: number,
/**
 * Which of them are yellow, counted from 1.
 */
chance?: Array<number>,
/**
 * Whether it is drawn as a ferry. No rule depends on it.
 */
ferry?: boolean,
/**
 * Longitudes and latitudes through which it is drawn.
 */
via?: Array<[number, number]>, };

/**
 * Why an action is not allowed. The game is as it was.
 */
export type RuleError = { "code": "game_over" } | { "code": "no_such_seat" } | { "code": "not_to_act" } | { "code": "wrong_phase" } | { "code": "no_such_space" } | { "code": "space_is_city" } | { "code": "space_taken" } | { "code": "space_closed" } | { "code": "heading_needed" } | { "code": "heading_unwanted" } | { "code": "not_a_neighbour" } | { "code": "face_not_rolled" } | { "code": "not_a_stop" } | { "code": "must_load" } | { "code": "not_in_hand" } | { "code": "not_at_origin" } | { "code": "no_room", crates: number, free: number, } | { "code": "no_trailers_in_this_game" } | { "code": "trailers_sold_out" } | { "code": "not_enough_cash", price: Money, cash: Money, } | { "code": "not_a_party" } | { "code": "no_such_trailer" } | { "code": "trailer_in_use" } | { "code": "bad_price" } | { "code": "not_in_market" } | { "code": "no_exact_stop" } | { "code": "must_open_at_first_step" } | { "code": "pledged" } | { "code": "bid_too_low", present: Step, } | { "code": "opener_only_matches", present: Step, } | { "code": "record_full", limit: number, };

/**
 * The options that a table agrees on before it plays.
 */
export type Rules = {
/**
 * How contracts are bought.
 */
variant: Variant,
/**
 * How many contracts are for sale.
 */
deck: Deck,
/**
 * Taken at the end for each unfinished contract: hundreds, up to a million.
 */
fine: Money,
/**
 * Whether the truck is pointed before the roll, rather than steered after it.
 */
pointFirst: boolean,
/**
 * Whether a city holds any number of trucks, rather than one.
 */
sharedCities: boolean,
/**
 * What brings the next card to the market.
 */
refill: Refill,
/**
 * A house rule: whether two dice are rolled, of which the player keeps one.
 */
twoDice: boolean, };

/**
 * A player's place in the order of turns, counted from 0.
 */
export type Seat = number;

/**
 * Some of the seats.
 */
export type SeatSet = Array<number>;

/**
 * A point of the compass.
 */
export type Side = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/**
 * A space of the map. Cities come first, then junctions, then the spaces of each road.
 */
export type Space = string;

/**
 * One of the five prices printed on a contract.
 */
export type Step = 1 | 2 | 3 | 4 | 5;

/**
 * How a move came to end where it did. Where several apply, the first listed counts.
 */
export type StopKind = "exact" | "forced" | "early";

/**
 * A name or a line in both languages. It is plain text, never markup.
 */
export type Text = {
/**
 * In Czech.
 */
cs: string,
/**
 * In English.
 */
en: string, };

/**
 * An order for one truck's loads and deliveries that keeps to its capacity.
 */
export type Tour = {
/**
 * In order. The first may be where the truck stands.
 */
stops: Array<TourStop>,
/**
 * Its length by the shortest roads, signs aside.
 */
steps: number,
/**
 * The turns that it takes with average rolls.
 */
turns: number, };

/**
 * One city of a [`Tour`].
 */
export type TourStop = {
/**
 * Where.
 */
city: Space,
/**
 * What comes off, first.
 */
deliver: Array<ContractId>,
/**
 * What then goes aboard.
 */
load: Array<ContractId>,
/**
 * The crates aboard on the way there.
 */
crates: number,
/**
 * The turns from now until then, with average rolls.
 */
turns: number, };

/**
 * A kind of trailer. In JSON it is its capacity.
 */
export type Trailer = 4 | 6;

/**
 * How contracts are bought.
 */
export type Variant = "anytime" | "arrival" | "simple";

/**
 * What one seat may know of a game, or what everyone may.
 */
export type View = {
/**
 * Whose view it is.
 */
seat: Seat | null, rules: Rules, dice: Dice, hands: Hands, phase: Phase,
/**
 * Whose turn it is.
 */
turn: Seat, toAct: SeatSet,
/**
 * From 1.
 */
round: number,
/**
 * How many turns have ended, skipped ones included.
 */
turnsPlayed: number,
/**
 * The latest roll of this turn.
 */
pips: Pips | null,
/**
 * The two dice that the engine rolled, while one is to be kept.
 */
faces: [Pips, Pips] | null,
/**
 * Where the truck is pointed, until it moves.
 */
heading: Space | null,
/**
 * The move to be made.
 */
drive: Drive | null,
/**
 * The truck stopped early for a load, which comes before anything else.
 */
mustLoad: boolean,
/**
 * The whole roll led here, and no auction has been opened on the strength of it.
 */
arrived: boolean, market: Array<ContractId>,
/**
 * The contracts still face down.
 */
deckSize: number, trailersInBank: Array<Trailer>, noEntry: Space | null, detour: Space | null,
/**
 * The present turn included.
 */
detourTurnsLeft: number | null,
/**
 * The ending that the clocks bring first.
 */
countdown: Countdown | null,
/**
 * Each once, in the order in which they will come again.
 */
chanceSeen: Array<ChanceId>, chanceDraws: number, offer: Offer | null, auction: Auction | null, result: Outcome | null, players: Array<PlayerView>, };

/**
 * The spaces that a truck enters in one move, in order. It derefs to a slice.
 */
export type Way = Array<string>;
