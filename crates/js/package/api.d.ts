import type {
  Action,
  ChanceCard,
  ChanceId,
  City,
  Contract,
  ContractId,
  Dice,
  Edition,
  GameEvent,
  Hands,
  Level,
  Photo,
  Player,
  Preset,
  RuleError,
  Rules,
  Seat,
  Text,
  Tour,
  View,
} from "./types.js";

export * from "./types.js";

/** Starts the engine. Await it once before anything else; further calls do nothing. */
export default function init(): Promise<void>;

/** A fresh copy of the Europe edition. */
export function defaultEdition(): Edition;

/** Fresh copies of all built-in editions, Europe first. */
export function editions(): Edition[];

/** The ready choices of rules for that many players, the recommended one first. Without an edition, they are for Europe. */
export function presets(players: number, edition?: EditionInput | null): Preset[];

/** A game. A call that throws a {@link GameError} changes nothing. */
export class Game {
  /** A game in phase `place`. */
  constructor(setup: Setup);
  /** Opens a save, down to the dice still to come. Bytes may be UTF-8 or UTF-16. */
  static load(text: string | ArrayBufferLike | ArrayBufferView): Game;
  /** The game as JSON text, the same that the page exports. It holds every secret. */
  save(): string;
  /** The seats that may act now, ascending: several in an auction, none when the game is over. */
  toAct(): Seat[];
  /** Every action that `apply` would accept from this seat, once each, except `offer_trailer`. */
  legalActions(seat: Seat): Action[];
  /** Plays an action, and returns the public events that followed. */
  apply(seat: Seat, action: Action): GameEvent[];
  /** What that seat may know; with `null`, what everyone may. */
  view(seat: Seat | null): View;
  /**
   * What a computer driver would do in this seat, which must be one that may act. It depends on
   * that seat's view, the level and the seed (a whole number below 2³²) alone.
   */
  botAction(seat: Seat, level: Level, seed: number): Action;
  /** The planner's order for that seat's own loads and deliveries, from its view alone. */
  tour(seat: Seat): Tour;
  /** Ends the game as `agreed`. Throws if it is over. */
  finish(): GameEvent[];
  /** Gives the game's memory back at once. Every other method throws afterwards. */
  free(): void;
}

/** What a game starts from. */
export interface Setup {
  /** Two to six, in the order of seats. */
  players: readonly (Pick<Player, "name"> & Partial<Player>)[];
  rules?: Partial<Rules>;
  /** The built-in one if left out. For N players it needs at least 3N + 1 contracts. */
  edition?: EditionInput;
  /** A whole number below 2³², which gives the same game on every platform. Drawn if left out. */
  seed?: number;
  dice?: Dice;
  /** How the page shows hands when it opens this game's save. */
  hands?: Hands;
  /** Every id of a deck, top card first, instead of a shuffle. Seat 0 is dealt the first three. */
  order?: { contracts?: readonly ContractId[]; chance?: readonly ChanceId[] };
}

/** An edition as one may write it: less is required, and a text in one language serves for both. */
export type EditionInput = Pick<Edition, "format" | "id" | "roads"> &
  Partial<Pick<Edition, "junctions" | "standstillRounds">> & {
    photo?: Photo & { data?: string };
    $schema?: string;
    name?: TextInput;
    cities: WithTextInput<City>[];
    contracts: WithTextInput<Contract>[];
    chance?: WithTextInput<ChanceCard>[];
  };

export type TextInput = string | Pick<Text, "cs"> | Pick<Text, "en"> | Text;

export type WithTextInput<T> = { [Key in keyof T]: NonNullable<T[Key]> extends Text ? TextInput : T[Key] };

/** One thing that is wrong with a value, such as `{ path: "roads[12].to", message: "no city …" }`. */
export interface Fault {
  path: string;
  message: string;
}

/** What every call throws. Its `code` is stable between releases, and its message is not. */
export type GameError = Error &
  (
    | RuleError
    | { code: "invalid_setup" | "invalid_action" | "invalid_save"; faults?: Fault[] }
    | { code: "invalid_level" | "invalid_seed" | "not_initialised" | "freed" }
  );
