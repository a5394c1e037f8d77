// Generated from the OpenAPI document by `make openapi`. Don't edit.

/** A game, as the catalogue describes it. */
export interface About {
  /** The game's id, as in its routes. */
  id: string;
  /** Its published name. */
  name: string;
  /** Who designed it. */
  authors: string[];
  /** Who published it, where our sources say. */
  publisher: string | null;
  /** The game in a sentence or two. */
  summary: string;
  /** The versions of the rules that can be played; the last is the default. */
  rules: number[];
  /** How many may play. */
  player_counts: number[];
  /** The options that a new game takes. */
  options: Option[];
  /** The default components, each with its origin. */
  components: Component[];
  /** Every code with which an action may be refused. */
  refusals: Rule[];
  /** Every `reason` that a result may give. */
  endings: Rule[];
  /** Whether the players win or lose together. */
  cooperative: boolean;
  /** Teaches the game with its default options. Only with `lang`. */
  how_to_play?: Section[];
}

/** Something that happened to one of an app's matches. */
export interface AppEvent {
  /** Unique. A webhook that is sent again has the same id. */
  id: string;
  /**
   * `match.created`, `match.turn`, `match.updated`, `match.ended` or `match.deleted`. More may
   * be added.
   */
  type: string;
  /** When it happened. */
  timestamp: string;
  /** 1, 2, 3… within the match. Webhooks may arrive in another order. */
  sequence: number;
  /** With `match.turn`: the seats whose people have a new decision to make. */
  seats?: number[];
  /** The match after the change, with null for every name. */
  data: MatchSummary;
}

/** The host started the match, and a bot took a seat that was still open. */
export interface BotSeated {
  /** Always `bot_seated`. */
  type: "bot_seated";
  /** The seat taken. */
  seat: number;
  /** The bot's strength. */
  level: "easy" | "random" | "strong";
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** The games that this server referees. */
export interface Catalogue {
  /** Each game's description. */
  games: About[];
}

/** One cell of the board. */
export interface Cell {
  /** Stable: the position as text, or `tile-lane-cell`. */
  id: string;
  /** What sort of cell it is. Each game's page lists its kinds. */
  kind: string;
  /** A short text to show on it. May be empty. */
  label: string;
  /** Its corners in order, as x (rightward) and y (downward). */
  polygon: ([number, number])[];
}

/** A match after a change. */
export interface Changed {
  /** The match as it is now. */
  match: MatchSummary;
}

/** Everyone's chances at one moment, as a spectator could judge them. */
export interface ChartPoint {
  /** How many moves had been played. So this is the position before the move with this index. */
  index: number;
  /** Each seat's chance of winning, in seat order. */
  win_chances: number[];
}

/** A default component or figure, and where it comes from. */
export interface Component {
  /** The component's name. */
  name: string;
  /**
   * `rulebook` is the publisher's; `ruling` settles what the rulebook leaves open; `house` is
   * a figure of ours; `outside` comes from public descriptions of the game.
   */
  origin: "house" | "outside" | "rulebook" | "ruling";
  /** What it is. */
  description: string;
  /** Its data. */
  value: any;
}

/** Something that a seat does; `type` says what. */
export type CoolRunningsAction = CoolRunningsMovePawn | CoolRunningsAttack | CoolRunningsParry | CoolRunningsTakeHit | CoolRunningsGuess | CoolRunningsPass | CoolRunningsMelted;

/** Something that a seat does; `type` says what. */
export type CoolRunningsActionInput = CoolRunningsMovePawnInput | CoolRunningsAttackInput | CoolRunningsParryInput | CoolRunningsTakeHitInput | CoolRunningsGuessInput | CoolRunningsPassInput | CoolRunningsMeltedInput;

/** Play a card for its attack. */
export interface CoolRunningsAttack {
  /** Always `attack`. */
  type: "attack";
  /** A card from your hand. */
  card: CoolRunningsCard;
  /** Another seat in the race, whose pawn is not on ice. */
  target: number;
}

/** An attack was launched or parried, and waits for its target's answer. */
export interface CoolRunningsAttackAimed {
  /** Always `attack_aimed`. */
  type: "attack_aimed";
  /** Which attack it is. */
  kind: "breath" | "guess" | "polish" | "pool" | "salt" | "shower" | "squeeze";
  /** Who played the card. */
  by: number;
  /** Who must answer. */
  target: number;
  /** The microlitres that a hit melts, or each guess. Left out with real cubes. */
  cost?: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Play a card for its attack. */
export interface CoolRunningsAttackInput {
  /** Always `attack`. */
  type: "attack";
  /** A card from your hand. */
  card: CoolRunningsCardInput;
  /** Another seat in the race, whose pawn is not on ice. */
  target: number;
}

/** A card. It is played for its attack or for its number, never both. */
export interface CoolRunningsCard {
  /** The attack on its upper half. It also parries an attack of that kind. */
  attack: "breath" | "guess" | "polish" | "pool" | "salt" | "shower" | "squeeze";
  /** The number on its lower half: how many cells forward, or back if negative. */
  move: number;
}

/** A card. It is played for its attack or for its number, never both. */
export interface CoolRunningsCardInput {
  /** The attack on its upper half. It also parries an attack of that kind. */
  attack: "breath" | "guess" | "polish" | "pool" | "salt" | "shower" | "squeeze";
  /** The number on its lower half: how many cells forward, or back if negative. */
  move: number;
}

/** A card went from a hand to the discard pile, face up. */
export interface CoolRunningsCardPlayed {
  /** Always `card_played`. */
  type: "card_played";
  /** Who played it. */
  seat: number;
  /** The card. */
  card: CoolRunningsCard;
  /** What it was played for. */
  use: "attack" | "move" | "parry";
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A player drew cards. */
export interface CoolRunningsCardsDrawn {
  /** Always `cards_drawn`. */
  type: "cards_drawn";
  /** Whose cards they are. */
  seat: number;
  /** How many. */
  count: number;
  /** The cards; null for other seats and for spectators. */
  cards: CoolRunningsCard[] | null;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A new match and its tokens, which are never shown again. */
export interface CoolRunningsCreated {
  /** The match as a spectator sees it. */
  match: CoolRunningsMatch;
  /** Allows running the match: starting, pausing, aborting and deleting it. */
  host_token: string;
  /** Each `player` seat's token, in seat order; null for open seats and bots. */
  seat_tokens: (string | null)[];
}

/** A simulated cube lost some of its ice. */
export interface CoolRunningsCubeShrank {
  /** Always `cube_shrank`. */
  type: "cube_shrank";
  /** Whose cube it is. */
  seat: number;
  /** The microlitres lost: at least 1, and never more than there were. */
  amount: number;
  /** The microlitres left. */
  remaining: number;
  /** The attack that did it, or `air`. */
  cause: "air" | "breath" | "guess" | "polish" | "pool" | "salt" | "shower" | "squeeze";
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** What one version changed, without other seats' secrets. */
export interface CoolRunningsEntry {
  /** The version that this change made. */
  version: number;
  /** When it happened. */
  at: string;
  /** The seat that acted, or was acted for; null for the host. */
  seat: number | null;
  /** `player`, `bot`, `timeout`, `host` or `auto`. More may be added. */
  cause: string;
  /** What happened, in order. */
  events: CoolRunningsLogEvent[];
  /** Why the seat didn't move itself: a timeout or a standing order. Only with `lang`. */
  text?: string;
}

/** A position, as one seat or a spectator may judge it, supposing good play by all. */
export interface CoolRunningsEvaluation {
  /** Each seat's chance of winning, in seat order. */
  win_chances: number[];
  /**
   * What the seat may choose, best first. Empty for a spectator, and for a seat that is not to
   * act. A report of a real die or cube is no choice, and is left out.
   */
  actions: CoolRunningsRatedAction[];
  /**
   * How the chances were found. `value_function` is the most accurate, `playouts` is an
   * estimate from samples, `standings` is a guess from the seats' progress, and `result` is a
   * game's end.
   */
  method: "playouts" | "result" | "standings" | "value_function";
  /** Each seat's chance, in a sentence. Only with `lang`. */
  text?: string;
}

/** Something that an action did. More types may be added: on an unknown one, redraw. */
export type CoolRunningsEvent = CoolRunningsCardPlayed | CoolRunningsPawnMoved | CoolRunningsAttackAimed | CoolRunningsLavaCard | CoolRunningsHit | CoolRunningsGuessed | CoolRunningsCubeShrank | TurnStarted | Reshuffled | CoolRunningsCardsDrawn | PlayerOut | GameEnded;

/** After a `guess` hit, say which hand hides your cube. */
export interface CoolRunningsGuess {
  /** Always `guess`. */
  type: "guess";
  /** The hand that you pick. */
  hand: "left" | "right";
}

/** After a `guess` hit, say which hand hides your cube. */
export interface CoolRunningsGuessInput {
  /** Always `guess`. */
  type: "guess";
  /** The hand that you pick. */
  hand: "left" | "right";
}

/** The victim of a `guess` hit named a hand. */
export interface CoolRunningsGuessed {
  /** Always `guessed`. */
  type: "guessed";
  /** Who guessed. */
  seat: number;
  /** The hand that they named. */
  hand: "left" | "right";
  /** Whether the cube was there. */
  correct: boolean;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** An attack hit. With real cubes, this is the moment to carry it out. */
export interface CoolRunningsHit {
  /** Always `hit`. */
  type: "hit";
  /** Which attack it is. */
  kind: "breath" | "guess" | "polish" | "pool" | "salt" | "shower" | "squeeze";
  /** Who applies it. */
  by: number;
  /** Whose cube suffers. */
  target: number;
  /** True if the players must now carry it out. Left out when melting is simulated. */
  real_cube?: boolean;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A seat that was taken. */
export interface CoolRunningsJoined {
  /** The match as that seat sees it. */
  match: CoolRunningsMatch;
  /** The seat's number. */
  seat: number;
  /** The seat's token. */
  token: string;
}

/** A pawn landed on lava, and the top card of the draw pile went onto the discard pile. */
export interface CoolRunningsLavaCard {
  /** Always `lava_card`. */
  type: "lava_card";
  /** The seat whose pawn it is. */
  pawn: number;
  /** The card whose attack hits it. */
  card: CoolRunningsCard;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** The verdict on an action that would be accepted. */
export interface CoolRunningsLegal {
  /** Always true. */
  legal: true;
  /** Its events up to the first that depends on chance. */
  preview: CoolRunningsEvent[];
}

/** An action that a seat may take now. */
export interface CoolRunningsLegalMove {
  /** The seat that may act. */
  seat: number;
  /** The action, ready to be sent back. */
  action: CoolRunningsAction;
  /** Its events up to the first that depends on chance. Only when previews were asked for. */
  preview?: CoolRunningsEvent[];
  /** The action in a few words, unlike any other in the list. Only with `lang`. */
  label?: string;
}

/** What may be done now. */
export interface CoolRunningsLegalMoves {
  /** Every legal action, without duplicates and in a stable order. */
  legal_actions: CoolRunningsLegalMove[];
}

/** A page of a match's log. */
export interface CoolRunningsLog {
  /** The entries, oldest first. */
  log: CoolRunningsEntry[];
  /** Whether later entries exist: ask again with `after` set to the last version here. */
  more: boolean;
}

/** An event of the game, or of the match around it. More types may be added. */
export type CoolRunningsLogEvent = CoolRunningsCardPlayed | CoolRunningsPawnMoved | CoolRunningsAttackAimed | CoolRunningsLavaCard | CoolRunningsHit | CoolRunningsGuessed | CoolRunningsCubeShrank | TurnStarted | Reshuffled | CoolRunningsCardsDrawn | PlayerOut | GameEnded | SeatJoined | SeatLeft | MatchStarted | MatchAborted | BotSeated | SeatResigned | SeatChanged | MatchPaused | MatchResumed | UndoRequested | UndoAgreed | UndoDeclined | MovesUndone | RematchCreated;

/** A stored match, as one reader may know it. */
export interface CoolRunningsMatch {
  /** Unguessable. Whoever knows it may watch, and take an open seat. */
  id: string;
  /** The game's id. */
  game: string;
  /** 0 at creation, and one more with each entry of the log. */
  version: number;
  /** `waiting` for open seats, `playing`, or ended: `finished` with a result, or `aborted`. */
  status: "aborted" | "finished" | "playing" | "waiting";
  /** Who plays, in seat order. */
  seats: Seat[];
  /** The seats that the match waits for. Empty unless it is playing. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** The time allowed for each decision; null without a clock. */
  turn_seconds: number | null;
  /** When a bot will answer for whoever is still to act; null if no clock is running. */
  deadline: string | null;
  /** When the match is deleted, unless it changes before then. */
  expires_at: string;
  /** The seed's SHA-256, in hex. The seed itself stays secret until the Record. */
  seed_hash: string;
  /** True if the creator supplied the seed, and so can work out every hand. */
  seed_chosen: boolean;
  /** A seat that times out this many times in a row resigns; null for never. */
  forfeit_after: number | null;
  /** The strength of the bot that plays for a late or absent seat. */
  stand_in: "easy" | "random" | "strong";
  /** Whether moves may be undone by agreement. */
  allow_undo: boolean;
  /** Whether the players may start a rematch. */
  allow_rematch: boolean;
  /** Whether readers may ask for an evaluation during play. */
  allow_hints: boolean;
  /** Whether the host has stopped the clock. Moves are still taken. */
  paused: boolean;
  /** The undo that has been asked for, if any. */
  undo: PendingUndo | null;
  /** The verdict. Null during play, and after any abort but `forfeit`. */
  outcome: Outcome | null;
  /** The id of this match's rematch, once someone has asked for one. */
  rematch_id: string | null;
  /** The id of the match of which this is the rematch. */
  rematch_of: string | null;
  /** When the match was created. */
  created_at: string;
  /** When the last entry was added to the log. */
  updated_at: string;
  /** Whether an app owns the match. */
  owned: boolean;
  /** The app's own notes. Only the app that owns the match is shown them. */
  metadata?: { [key: string]: string };
  /** The reader's seat; null for a spectator, the host, or someone who has resigned. */
  you: number | null;
  /** The position. While the match is waiting, everyone gets the spectator's. */
  view: CoolRunningsView;
  /** What the reader may do now. */
  legal_actions: CoolRunningsLegalMove[];
  /** What the reader is asked to do, or what everyone is waiting for. Only with `lang`. */
  prompt?: string;
}

/** The microlitres that a cube loses when melting is simulated. These are house figures. */
export interface CoolRunningsMelt {
  /** Lost by every cube in the race at the end of each turn. */
  air: number;
  /** Lost to a `polish` hit. */
  polish: number;
  /** Lost to a `squeeze` hit. */
  squeeze: number;
  /** Lost to a `breath` hit. */
  breath: number;
  /** Lost to a `shower` hit. */
  shower: number;
  /** Lost at each guess, right or wrong, after a `guess` hit. */
  guess: number;
  /** Lost to a `salt` hit. */
  salt: number;
  /** Lost to a `pool` hit. */
  pool: number;
}

/** Any part of the melt table, in microlitres. What is left out keeps its house figure. */
export interface CoolRunningsMeltChanges {
  /** Lost by every cube in the race at the end of each turn. */
  air?: number;
  /** Lost to a `polish` hit. */
  polish?: number;
  /** Lost to a `squeeze` hit. */
  squeeze?: number;
  /** Lost to a `breath` hit. */
  breath?: number;
  /** Lost to a `shower` hit. */
  shower?: number;
  /** Lost at each guess, right or wrong, after a `guess` hit. */
  guess?: number;
  /** Lost to a `salt` hit. */
  salt?: number;
  /** Lost to a `pool` hit. */
  pool?: number;
}

/** Any part of the melt table, in microlitres. What is left out keeps its house figure. */
export interface CoolRunningsMeltChangesInput {
  /** Lost by every cube in the race at the end of each turn. */
  air?: number;
  /** Lost to a `polish` hit. */
  polish?: number;
  /** Lost to a `squeeze` hit. */
  squeeze?: number;
  /** Lost to a `breath` hit. */
  breath?: number;
  /** Lost to a `shower` hit. */
  shower?: number;
  /** Lost at each guess, right or wrong, after a `guess` hit. */
  guess?: number;
  /** Lost to a `salt` hit. */
  salt?: number;
  /** Lost to a `pool` hit. */
  pool?: number;
}

/** The microlitres that a cube loses when melting is simulated. These are house figures. */
export interface CoolRunningsMeltInput {
  /** Lost by every cube in the race at the end of each turn. By default, `25`. */
  air?: number;
  /** Lost to a `polish` hit. By default, `400`. */
  polish?: number;
  /** Lost to a `squeeze` hit. By default, `700`. */
  squeeze?: number;
  /** Lost to a `breath` hit. By default, `450`. */
  breath?: number;
  /** Lost to a `shower` hit. By default, `500`. */
  shower?: number;
  /** Lost at each guess, right or wrong, after a `guess` hit. By default, `350`. */
  guess?: number;
  /** Lost to a `salt` hit. By default, `650`. */
  salt?: number;
  /** Lost to a `pool` hit. By default, `900`. */
  pool?: number;
}

/** Report, at any moment, that your real cube is gone. Only when melting is `reported`. */
export interface CoolRunningsMelted {
  /** Always `melted`. */
  type: "melted";
}

/** Report, at any moment, that your real cube is gone. Only when melting is `reported`. */
export interface CoolRunningsMeltedInput {
  /** Always `melted`. */
  type: "melted";
}

/** An action, and the seat that takes it. */
export interface CoolRunningsMove {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: CoolRunningsAction;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: any[];
}

/** An action, and the seat that takes it. */
export interface CoolRunningsMoveInput {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: CoolRunningsActionInput;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: readonly any[];
}

/** Play a card for its number, on any pawn in the race. */
export interface CoolRunningsMovePawn {
  /** Always `move`. */
  type: "move";
  /** A card from your hand. */
  card: CoolRunningsCard;
  /** The seat whose pawn moves. It may be your own. */
  pawn: number;
}

/** Play a card for its number, on any pawn in the race. */
export interface CoolRunningsMovePawnInput {
  /** Always `move`. */
  type: "move";
  /** A card from your hand. */
  card: CoolRunningsCardInput;
  /** The seat whose pawn moves. It may be your own. */
  pawn: number;
}

/** How a race is set up. Every option may be left out. */
export interface CoolRunningsOptions {
  /** How many sections come before the finish section: 5, or 3 or 4 on a hot day. */
  sections?: number;
  /** `simulated` (the default), or `reported` for real cubes, whose owners say when they melt. */
  melting?: "reported" | "simulated";
  /** Changes to what simulated melting costs. */
  melt?: CoolRunningsMeltChanges;
  /** Your own cells, first to last. Not with `sections`. */
  track?: ("+1" | "+2" | "+3" | "+4" | "+5" | "+6" | "+7" | "+8" | "+9" | "-1" | "-2" | "-3" | "-4" | "-5" | "-6" | "-7" | "-8" | "-9" | "ice" | "lava" | "plain")[];
  /** Your own cards. They are shuffled. */
  deck?: CoolRunningsCard[];
}

/** How a race is set up. Every option may be left out. */
export interface CoolRunningsOptionsInput {
  /** How many sections come before the finish section: 5, or 3 or 4 on a hot day. */
  sections?: number;
  /** `simulated` (the default), or `reported` for real cubes, whose owners say when they melt. */
  melting?: "reported" | "simulated";
  /** Changes to what simulated melting costs. */
  melt?: CoolRunningsMeltChangesInput;
  /** Your own cells, first to last. Not with `sections`. */
  track?: readonly ("+1" | "+2" | "+3" | "+4" | "+5" | "+6" | "+7" | "+8" | "+9" | "-1" | "-2" | "-3" | "-4" | "-5" | "-6" | "-7" | "-8" | "-9" | "ice" | "lava" | "plain")[];
  /** Your own cards. They are shuffled. */
  deck?: readonly CoolRunningsCardInput[];
}

/** Turn the attack that is aimed at you on someone else. */
export interface CoolRunningsParry {
  /** Always `parry`. */
  type: "parry";
  /** A card from your hand that shows the same attack. */
  card: CoolRunningsCard;
  /** Another seat in the race, whose pawn is not on ice. It may be the attacker. */
  target: number;
}

/** Turn the attack that is aimed at you on someone else. */
export interface CoolRunningsParryInput {
  /** Always `parry`. */
  type: "parry";
  /** A card from your hand that shows the same attack. */
  card: CoolRunningsCardInput;
  /** Another seat in the race, whose pawn is not on ice. It may be the attacker. */
  target: number;
}

/** End your turn without playing. Allowed only with an empty hand. */
export interface CoolRunningsPass {
  /** Always `pass`. */
  type: "pass";
}

/** End your turn without playing. Allowed only with an empty hand. */
export interface CoolRunningsPassInput {
  /** Always `pass`. */
  type: "pass";
}

/** A match's position at one version, as the reader could know it then. */
export interface CoolRunningsPastPosition {
  /** The version. */
  version: number;
  /** The position. Before the start, everyone gets the spectator's. */
  view: CoolRunningsView;
  /** The seats that the match waited for. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
}

/** A pawn moved, or was told to and stayed at the start. */
export interface CoolRunningsPawnMoved {
  /** Always `pawn_moved`. */
  type: "pawn_moved";
  /** The seat whose pawn it is. */
  pawn: number;
  /** Where it stood. */
  from: number;
  /** Where it landed. */
  to: number;
  /**
   * The positions that it counted, ending with `to`; jumped cells are not among them. Empty if
   * it stayed where it was.
   */
  path: number[];
  /** What moved it: a card, or the number on the cell where it had landed. */
  cause: "card" | "cell";
  /** What is at `to`. */
  onto?: "finish" | "ice" | "lava" | "number" | "plain" | "start";
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** An attack that waits for its target. */
export interface CoolRunningsPendingAttack {
  /** Which attack it is. */
  kind: "breath" | "guess" | "polish" | "pool" | "salt" | "shower" | "squeeze";
  /** Who would apply it: whoever played the last card, or the left neighbour after lava. */
  by: number;
  /** Who must answer. */
  target: number;
  /** True once a `guess` attack has hit: the target must now name a hand. */
  guessing: boolean;
}

/** An attack that waits for its target. */
export interface CoolRunningsPendingAttackInput {
  /** Which attack it is. */
  kind: "breath" | "guess" | "polish" | "pool" | "salt" | "shower" | "squeeze";
  /** Who would apply it: whoever played the last card, or the left neighbour after lava. */
  by: number;
  /** Who must answer. */
  target: number;
  /** True once a `guess` attack has hit: the target must now name a hand. By default, `false`. */
  guessing?: boolean;
}

/** One seat's pawn, cube and cards. */
export interface CoolRunningsPlayer {
  /** Cells count from 1. The start is 0, and the finish is the track's length plus 1. */
  position: number;
  /** What is left of the ice cube, in microlitres. */
  cube: number;
  /** The cards held. Drawn cards join the end. */
  hand: CoolRunningsCard[];
  /** The turn in which the cube melted; null while it is in the race. */
  out: number | null;
}

/** One seat's pawn, cube and cards. */
export interface CoolRunningsPlayerInput {
  /**
   * Cells count from 1. The start is 0, and the finish is the track's length plus 1. By
   * default, `0`.
   */
  position?: number;
  /** What is left of the ice cube, in microlitres. By default, `6000`. */
  cube?: number;
  /** The cards held. Drawn cards join the end. By default, `[]`. */
  hand?: readonly CoolRunningsCardInput[];
  /** The turn in which the cube melted; null while it is in the race. By default, `null`. */
  out?: number | null;
}

/** A player, as the reader may know them. */
export interface CoolRunningsPlayerView {
  /** Cells count from 1. The start is 0, and the finish is the track's length plus 1. */
  position: number;
  /** What is left of the ice cube, in microlitres. */
  cube: number;
  /** The cards held; null unless they are the reader's own. */
  hand: CoolRunningsCard[] | null;
  /** How many cards are held. */
  hand_size: number;
  /** The turn in which the cube melted; null while it is in the race. */
  out: number | null;
}

/** A state, and what follows from it. */
export interface CoolRunningsPosition {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: CoolRunningsState;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: CoolRunningsLegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
}

/** An action, and what it is worth. */
export interface CoolRunningsRatedAction {
  /** One of the seat's legal actions. */
  action: CoolRunningsAction;
  /** The seat's chance of winning if it takes this action. */
  win_chance: number;
  /** The action in a few words. Only with `lang`. */
  label?: string;
}

/** Everything needed to replay a whole game. */
export interface CoolRunningsRecord {
  /** The game's id. */
  game: string;
  /** The version of the rules that it was played by. */
  rules: 1;
  /** How many played. */
  player_count: number;
  /** The options, as they were given. */
  options: CoolRunningsOptions;
  /** The seed of every shuffle and roll. */
  seed: string;
  /** The moves, in order. */
  moves: CoolRunningsMove[];
}

/** One page of a game's review. */
export interface CoolRunningsReview {
  /** The moves that had an alternative, in order. */
  moves: CoolRunningsReviewedMove[];
  /** Whether another page follows. Ask for it with the last move's `index` as `after_index`. */
  more: boolean;
  /**
   * The whole game, from its start to its last position. A long game is thinned. Only the
   * first page has it.
   */
  chart: ChartPoint[];
  /**
   * Where the game was won and lost: up to three steps of the chart, the sharpest first. Only
   * the first page has them.
   */
  turning_points: TurningPoint[];
}

/** A move that had an alternative, judged by what its player could know. */
export interface CoolRunningsReviewedMove {
  /** Its place in the Record's `moves`, from 0. */
  index: number;
  /** Who played it. */
  seat: number;
  /** What was played. */
  action: CoolRunningsAction;
  /** The seat's chance of winning with that action. */
  win_chance: number;
  /** The best action. It is the one played, if none was better. */
  best: CoolRunningsAction;
  /** The seat's chance of winning with the best action. */
  best_win_chance: number;
  /** How the chances were found, as in an evaluation. */
  method: "playouts" | "result" | "standings" | "value_function";
  /** What was played, in a few words. Only with `lang`. */
  label?: string;
  /** The best action, in a few words. Only with `lang`. */
  best_label?: string;
  /** The verdict on the move, in a sentence. Only with `lang`. */
  text?: string;
}

/** Everything about a race, secrets included. */
export interface CoolRunningsState {
  /** The game's id. */
  game: "cool-runnings";
  /** The version of the rules. */
  rules: 1;
  /** The cells, first to last. */
  track: ("+1" | "+2" | "+3" | "+4" | "+5" | "+6" | "+7" | "+8" | "+9" | "-1" | "-2" | "-3" | "-4" | "-5" | "-6" | "-7" | "-8" | "-9" | "ice" | "lava" | "plain")[];
  /** The players, by seat. */
  players: CoolRunningsPlayer[];
  /** The face-down cards, top first. */
  draw_pile: CoolRunningsCard[];
  /** The face-up cards, the latest last. */
  discard_pile: CoolRunningsCard[];
  /** Whose turn it is. */
  active: number;
  /** The number of the turn, counting every player's. */
  turn: number;
  /** The attack that waits for an answer, if any. */
  attack: CoolRunningsPendingAttack | null;
  /** Whether the service melts the cubes, or their owners report on real ones. */
  melting: "reported" | "simulated";
  /** What simulated melting costs. */
  melt: CoolRunningsMelt;
  /** The source of every shuffle and guess. Left out, it gets a fresh seed. */
  rng: Rng;
  /** How the race ended; null while it goes on. */
  result: Result | null;
}

/** Everything about a race, secrets included. */
export interface CoolRunningsStateInput {
  /** The game's id. By default, `"cool-runnings"`. */
  game?: "cool-runnings";
  /** The version of the rules. By default, `1`. */
  rules?: 1;
  /** The cells, first to last. */
  track: readonly ("+1" | "+2" | "+3" | "+4" | "+5" | "+6" | "+7" | "+8" | "+9" | "-1" | "-2" | "-3" | "-4" | "-5" | "-6" | "-7" | "-8" | "-9" | "ice" | "lava" | "plain")[];
  /** The players, by seat. */
  players: readonly CoolRunningsPlayerInput[];
  /** The face-down cards, top first. By default, `[]`. */
  draw_pile?: readonly CoolRunningsCardInput[];
  /** The face-up cards, the latest last. By default, `[]`. */
  discard_pile?: readonly CoolRunningsCardInput[];
  /** Whose turn it is. By default, `0`. */
  active?: number;
  /** The number of the turn, counting every player's. By default, `1`. */
  turn?: number;
  /** The attack that waits for an answer, if any. By default, `null`. */
  attack?: CoolRunningsPendingAttackInput | null;
  /**
   * Whether the service melts the cubes, or their owners report on real ones. By default,
   * `"simulated"`.
   */
  melting?: "reported" | "simulated";
  /** What simulated melting costs. */
  melt?: CoolRunningsMeltInput;
  /** The source of every shuffle and guess. Left out, it gets a fresh seed. */
  rng?: RngInput;
  /** How the race ended; null while it goes on. By default, `null`. */
  result?: ResultInput | null;
}

/** The position after an action, and how it came about. */
export interface CoolRunningsStep {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: CoolRunningsState;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: CoolRunningsLegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
  /** What the action did, in order, with nothing hidden. Their `text`s tell no secret. */
  events: CoolRunningsEvent[];
}

/** Let the attack that is aimed at you hit. Allowed even if you could parry. */
export interface CoolRunningsTakeHit {
  /** Always `take_hit`. */
  type: "take_hit";
}

/** Let the attack that is aimed at you hit. Allowed even if you could parry. */
export interface CoolRunningsTakeHitInput {
  /** Always `take_hit`. */
  type: "take_hit";
}

/** A match, and the changes that led to it. */
export interface CoolRunningsUpdate {
  /** The match as it is now. */
  match: CoolRunningsMatch;
  /** The changes, oldest first. */
  log: CoolRunningsEntry[];
}

/** Whether an action would be accepted; `legal` says which. */
export type CoolRunningsVerdict = CoolRunningsLegal | Illegal;

/** A race as one seat, or a spectator, may know it. */
export interface CoolRunningsView {
  /** The game's id. */
  game: "cool-runnings";
  /** The version of the rules. */
  rules: 1;
  /** The cells, first to last. */
  track: ("+1" | "+2" | "+3" | "+4" | "+5" | "+6" | "+7" | "+8" | "+9" | "-1" | "-2" | "-3" | "-4" | "-5" | "-6" | "-7" | "-8" | "-9" | "ice" | "lava" | "plain")[];
  /** The players, by seat. */
  players: CoolRunningsPlayerView[];
  /** Always null: nobody sees the face-down cards. */
  draw_pile: CoolRunningsCard[] | null;
  /** How many cards are face down. */
  draw_pile_size: number;
  /** The face-up cards, the latest last. */
  discard_pile: CoolRunningsCard[];
  /** Whose turn it is. */
  active: number;
  /** The number of the turn, counting every player's. */
  turn: number;
  /** The attack that waits for an answer, if any. */
  attack: CoolRunningsPendingAttack | null;
  /** Whether the service melts the cubes, or their owners report on real ones. */
  melting: "reported" | "simulated";
  /** What simulated melting costs. */
  melt: CoolRunningsMelt;
  /** How the race ended; null while it goes on. */
  result: Result | null;
}

/** A state without its secrets. */
export interface CoolRunningsViewAnswer {
  /** The state as the seat, or a spectator, may know it. */
  view: CoolRunningsView;
}

/** A new match and its tokens, which are never shown again. */
export interface Created {
  /** The match as a spectator sees it. */
  match: Match;
  /** Allows running the match: starting, pausing, aborting and deleting it. */
  host_token: string;
  /** Each `player` seat's token, in seat order; null for open seats and bots. */
  seat_tokens: (string | null)[];
}

/** A player's rating before the first of the matches. */
export interface EarlierRatingInput {
  /** Your id for the player. */
  player: string;
  /** The `mu` of an earlier answer. */
  mu: number;
  /** The `sigma` of an earlier answer. */
  sigma: number;
  /** Ignored. It is taken so that an earlier `rating` can be passed on whole. */
  ordinal?: number;
}

/** What one version changed, without other seats' secrets. */
export interface Entry {
  /** The version that this change made. */
  version: number;
  /** When it happened. */
  at: string;
  /** The seat that acted, or was acted for; null for the host. */
  seat: number | null;
  /** `player`, `bot`, `timeout`, `host` or `auto`. More may be added. */
  cause: string;
  /** What happened, in order. */
  events: any[];
  /** Why the seat didn't move itself: a timeout or a standing order. Only with `lang`. */
  text?: string;
}

/** A position, as one seat or a spectator may judge it, supposing good play by all. */
export interface Evaluation {
  /** Each seat's chance of winning, in seat order. */
  win_chances: number[];
  /**
   * What the seat may choose, best first. Empty for a spectator, and for a seat that is not to
   * act. A report of a real die or cube is no choice, and is left out.
   */
  actions: RatedAction[];
  /**
   * How the chances were found. `value_function` is the most accurate, `playouts` is an
   * estimate from samples, `standings` is a guess from the seats' progress, and `result` is a
   * game's end.
   */
  method: "playouts" | "result" | "standings" | "value_function";
  /** Each seat's chance, in a sentence. Only with `lang`. */
  text?: string;
}

/** A page of an app's feed. */
export interface EventPage {
  /** Each match's events are in order. Empty if there is nothing new. */
  events: AppEvent[];
  /** Send it as `after` for what follows. Keep it even when there are no events. */
  cursor: string;
}

/** What is wrong with one field. */
export interface FieldError {
  /** The field, such as `state.players[1].position`. Empty for the body as a whole. */
  path: string;
  /** What is wrong with it. */
  message: string;
}

/** The game is over. */
export interface GameEnded {
  /** Always `game_ended`. */
  type: "game_ended";
  /** Why it ended, as in the state's `result`. */
  reason: string;
  /** The seats that won. Empty if nobody did. */
  winners: number[];
  /** The seat that came second, in a game that is won by comparing the seats. */
  runner_up?: number;
  /** The winner's lead over the runner-up, in the game's own unit. 0 if they ended level. */
  margin?: number;
  /** The rule that decided between them, if they ended level. The game's page lists them. */
  tie_break?: string;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A check that passed. */
export interface Health {
  /** Always `ok`. */
  status: string;
}

/** The verdict on an action that would be refused. */
export interface Illegal {
  /** Always false. */
  legal: false;
  /** The rule that it breaks: one of the game's `refusals`. */
  code: string;
  /** Why, in a sentence about this very position. For people; it may change. */
  detail: string;
}

/** A way to bring a seat to another device. */
export interface Invitation {
  /** Send it to `join` as `invite`. It works once, and is never shown again. */
  code: string;
  /** When it stops working. */
  expires_at: string;
}

/** A seat that was taken. */
export interface Joined {
  /** The match as that seat sees it. */
  match: Match;
  /** The seat's number. */
  seat: number;
  /** The seat's token. */
  token: string;
}

/** The board as polygons, in the same coordinates as the picture. */
export interface Layout {
  /** The width of the drawing. */
  width: number;
  /** The height of the drawing. */
  height: number;
  /** Every cell. */
  cells: Cell[];
}

/** The verdict on an action that would be accepted. */
export interface Legal {
  /** Always true. */
  legal: true;
  /** Its events up to the first that depends on chance. */
  preview: any[];
}

/** An action that a seat may take now. */
export interface LegalMove {
  /** The seat that may act. */
  seat: number;
  /** The action, ready to be sent back. */
  action: any;
  /** Its events up to the first that depends on chance. Only when previews were asked for. */
  preview?: any[];
  /** The action in a few words, unlike any other in the list. Only with `lang`. */
  label?: string;
}

/** What may be done now. */
export interface LegalMoves {
  /** Every legal action, without duplicates and in a stable order. */
  legal_actions: LegalMove[];
}

/** A page of a match's log. */
export interface Log {
  /** The entries, oldest first. */
  log: Entry[];
  /** Whether later entries exist: ask again with `after` set to the last version here. */
  more: boolean;
}

/** A stored match, as one reader may know it. */
export interface Match {
  /** Unguessable. Whoever knows it may watch, and take an open seat. */
  id: string;
  /** The game's id. */
  game: string;
  /** 0 at creation, and one more with each entry of the log. */
  version: number;
  /** `waiting` for open seats, `playing`, or ended: `finished` with a result, or `aborted`. */
  status: "aborted" | "finished" | "playing" | "waiting";
  /** Who plays, in seat order. */
  seats: Seat[];
  /** The seats that the match waits for. Empty unless it is playing. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** The time allowed for each decision; null without a clock. */
  turn_seconds: number | null;
  /** When a bot will answer for whoever is still to act; null if no clock is running. */
  deadline: string | null;
  /** When the match is deleted, unless it changes before then. */
  expires_at: string;
  /** The seed's SHA-256, in hex. The seed itself stays secret until the Record. */
  seed_hash: string;
  /** True if the creator supplied the seed, and so can work out every hand. */
  seed_chosen: boolean;
  /** A seat that times out this many times in a row resigns; null for never. */
  forfeit_after: number | null;
  /** The strength of the bot that plays for a late or absent seat. */
  stand_in: "easy" | "random" | "strong";
  /** Whether moves may be undone by agreement. */
  allow_undo: boolean;
  /** Whether the players may start a rematch. */
  allow_rematch: boolean;
  /** Whether readers may ask for an evaluation during play. */
  allow_hints: boolean;
  /** Whether the host has stopped the clock. Moves are still taken. */
  paused: boolean;
  /** The undo that has been asked for, if any. */
  undo: PendingUndo | null;
  /** The verdict. Null during play, and after any abort but `forfeit`. */
  outcome: Outcome | null;
  /** The id of this match's rematch, once someone has asked for one. */
  rematch_id: string | null;
  /** The id of the match of which this is the rematch. */
  rematch_of: string | null;
  /** When the match was created. */
  created_at: string;
  /** When the last entry was added to the log. */
  updated_at: string;
  /** Whether an app owns the match. */
  owned: boolean;
  /** The app's own notes. Only the app that owns the match is shown them. */
  metadata?: { [key: string]: string };
  /** The reader's seat; null for a spectator, the host, or someone who has resigned. */
  you: number | null;
  /** The position. While the match is waiting, everyone gets the spectator's. */
  view: any;
  /** What the reader may do now. */
  legal_actions: LegalMove[];
  /** What the reader is asked to do, or what everyone is waiting for. Only with `lang`. */
  prompt?: string;
}

/** The match ended without a result. */
export interface MatchAborted {
  /** Always `match_aborted`. */
  type: "match_aborted";
  /** `host`, `abandoned` (it can't go on without whoever left), `forfeit` or `too_long`. */
  reason: string;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A page of an app's matches. */
export interface MatchPage {
  /** Newest first, by creation. */
  matches: MatchSummary[];
  /** Send it with the same filters for the next page. Null at the end. */
  cursor: string | null;
}

/** The host stopped the clock. */
export interface MatchPaused {
  /** Always `match_paused`. */
  type: "match_paused";
  /** True if it was only to pass a shared screen. A person's next move then restarts it. */
  handover: boolean;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** The host restarted the clock. */
export interface MatchResumed {
  /** Always `match_resumed`. */
  type: "match_resumed";
  /** True if it was stopped only to pass a shared screen. */
  handover: boolean;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Every seat is taken, and play begins. */
export interface MatchStarted {
  /** Always `match_started`. */
  type: "match_started";
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A stored match, without anything that depends on the game's types. */
export interface MatchSummary {
  /** Unguessable. Whoever knows it may watch, and take an open seat. */
  id: string;
  /** The game's id. */
  game: string;
  /** 0 at creation, and one more with each entry of the log. */
  version: number;
  /** `waiting` for open seats, `playing`, or ended: `finished` with a result, or `aborted`. */
  status: "aborted" | "finished" | "playing" | "waiting";
  /** Who plays, in seat order. */
  seats: Seat[];
  /** The seats that the match waits for. Empty unless it is playing. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** The time allowed for each decision; null without a clock. */
  turn_seconds: number | null;
  /** When a bot will answer for whoever is still to act; null if no clock is running. */
  deadline: string | null;
  /** When the match is deleted, unless it changes before then. */
  expires_at: string;
  /** The seed's SHA-256, in hex. The seed itself stays secret until the Record. */
  seed_hash: string;
  /** True if the creator supplied the seed, and so can work out every hand. */
  seed_chosen: boolean;
  /** A seat that times out this many times in a row resigns; null for never. */
  forfeit_after: number | null;
  /** The strength of the bot that plays for a late or absent seat. */
  stand_in: "easy" | "random" | "strong";
  /** Whether moves may be undone by agreement. */
  allow_undo: boolean;
  /** Whether the players may start a rematch. */
  allow_rematch: boolean;
  /** Whether readers may ask for an evaluation during play. */
  allow_hints: boolean;
  /** Whether the host has stopped the clock. Moves are still taken. */
  paused: boolean;
  /** The undo that has been asked for, if any. */
  undo: PendingUndo | null;
  /** The verdict. Null during play, and after any abort but `forfeit`. */
  outcome: Outcome | null;
  /** The id of this match's rematch, once someone has asked for one. */
  rematch_id: string | null;
  /** The id of the match of which this is the rematch. */
  rematch_of: string | null;
  /** When the match was created. */
  created_at: string;
  /** When the last entry was added to the log. */
  updated_at: string;
  /** Whether an app owns the match. */
  owned: boolean;
  /** The app's own notes. Only the app that owns the match is shown them. */
  metadata?: { [key: string]: string };
}

/** An action, and the seat that takes it. */
export interface Move {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: any;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: any[];
}

/** An action, and the seat that takes it. */
export interface MoveInput {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: any;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: readonly any[];
}

/** Everyone agreed, and the position is back to what it was before a move. */
export interface MovesUndone {
  /** Always `moves_undone`. */
  type: "moves_undone";
  /** The version of the first move that was undone. Every later move was undone with it. */
  move_version: number;
  /** How many moves were undone. */
  count: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** One of the `options` that a game takes. */
export interface Option {
  /** The option's name. */
  name: string;
  /** What it changes. */
  description: string;
  /** Its value when left out; null where that depends on other choices. */
  default: any;
  /** The values to offer in a form. Empty for an option that takes a whole component. */
  choices: (string | number | boolean)[];
  /** Its name as a form shows it. Only with `lang`. */
  title?: string;
  /** What a form shows for each of `choices`, in the same order. Only with `lang`. */
  labels?: string[];
}

/** How a match ended for each seat, with forfeits taken into account. */
export interface Outcome {
  /** The reason in the game's result, or `forfeit` if the game itself didn't reach an end. */
  reason: string;
  /** Each seat's rank, by seat. 1 is the best, and equal seats share the better rank. */
  ranks: number[];
  /** The seats that won, ascending. Empty if nobody did. */
  winners: number[];
  /** The seats that the rules put out of the game, ascending. */
  out: number[];
  /** The seats that forfeited, ascending. They rank last, and never win. */
  forfeited: number[];
  /** How many times the players agreed to undo moves. */
  undos: number;
}

/** The next round. */
export interface Pairings {
  /** Each table's players, in seat order. With `swiss`, the leaders' table comes first. */
  tables: string[][];
  /** Who sits this round out. It is empty, unless someone would be alone at a table. */
  byes: string[];
}

/** A match's position at one version, as the reader could know it then. */
export interface PastPosition {
  /** The version. */
  version: number;
  /** The position. Before the start, everyone gets the spectator's. */
  view: any;
  /** The seats that the match waited for. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
}

/** An undo that waits for everyone who is still playing to agree. */
export interface PendingUndo {
  /** The version of the first move to undo. */
  move_version: number;
  /** The seats that have asked for it or agreed, ascending. */
  agreed: number[];
}

/** A player is out of the game. */
export interface PlayerOut {
  /** Always `player_out`. */
  type: "player_out";
  /** Who is out. */
  seat: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** The points at tables of one size. */
export interface PointsForSizeInput {
  /** How many players such a table has. */
  size: number;
  /** What each rank earns there, from the first. */
  points: readonly number[];
}

/** A state, and what follows from it. */
export interface Position {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: any;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: LegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
}

/** A refusal (RFC 9457). Nothing was changed, unless `code` is `store_unavailable`. */
export interface Problem {
  /** Always `about:blank`: `code` tells refusals apart. */
  type: string;
  /** The HTTP status, in words. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** The stable name of the refusal, or of the rule that was broken. More may be added. */
  code: string;
  /** Why, in a sentence. For people; it may change. */
  detail: string;
  /** The fields at fault, with `invalid_request` and `invalid_state`. */
  errors?: FieldError[];
  /** Which move of a replay was illegal, from 0. */
  move_index?: number;
}

/** An action, and what it is worth. */
export interface RatedAction {
  /** One of the seat's legal actions. */
  action: any;
  /** The seat's chance of winning if it takes this action. */
  win_chance: number;
  /** The action in a few words. Only with `lang`. */
  label?: string;
}

/** A player's skill, as OpenSkill's Plackett-Luce model estimates it. */
export interface Rating {
  /** The estimate. A new player starts at 25. */
  mu: number;
  /** Its uncertainty. A new player starts at 25/3. */
  sigma: number;
  /** `mu` less three times `sigma`: a cautious figure to sort by. */
  ordinal: number;
}

/** Everything needed to replay a whole game. */
export interface Record {
  /** The game's id. */
  game: string;
  /** The version of the rules that it was played by. */
  rules: 1;
  /** How many played. */
  player_count: number;
  /** The options, as they were given. */
  options: any;
  /** The seed of every shuffle and roll. */
  seed: string;
  /** The moves, in order. */
  moves: Move[];
}

/** A seat in a rematch. The token that asked for it now works there too. */
export interface Rematch {
  /** The new match. */
  match: MatchSummary;
  /** The caller's seat in it. */
  seat: number;
}

/** Someone asked to play again, and the new match is ready. */
export interface RematchCreated {
  /** Always `rematch_created`. */
  type: "rematch_created";
  /** Who asked first. */
  seat: number;
  /** The new match's id. */
  rematch_id: string;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** How a match ended. A stored match's `outcome` can be passed on whole. */
export interface ReportedOutcomeInput {
  /** Each seat's rank, by seat. 1 is the best, and equal seats have the same rank. */
  ranks: readonly number[];
  /** The seats that won. Left out, those that rank first. If it is empty, nobody earns points. */
  winners?: readonly number[];
  /**
   * Seats that the rules put out of the game. They earn nothing, unless they won. By default,
   * `[]`.
   */
  out?: readonly number[];
  /**
   * Seats that forfeited. They rank last and earn nothing, and the others close up. By
   * default, `[]`.
   */
  forfeited?: readonly number[];
  /** Why the match ended. It doesn't affect the score. */
  reason?: string;
  /** How many times moves were undone. It doesn't affect the score. */
  undos?: number;
}

/** A discard pile was shuffled, and became the draw pile. */
export interface Reshuffled {
  /** Always `reshuffled`. */
  type: "reshuffled";
  /** Whose pile it is; null for a common pile. */
  seat: number | null;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** How a game ended. */
export interface Result {
  /** Why it ended. Each game lists its reasons under `endings`. */
  reason: string;
  /** The seats that won, ascending. Empty if nobody did. */
  winners: number[];
}

/** How a game ended. */
export interface ResultInput {
  /** Why it ended. Each game lists its reasons under `endings`. */
  reason: string;
  /** The seats that won, ascending. Empty if nobody did. */
  winners: readonly number[];
}

/** One page of a game's review. */
export interface Review {
  /** The moves that had an alternative, in order. */
  moves: ReviewedMove[];
  /** Whether another page follows. Ask for it with the last move's `index` as `after_index`. */
  more: boolean;
  /**
   * The whole game, from its start to its last position. A long game is thinned. Only the
   * first page has it.
   */
  chart: ChartPoint[];
  /**
   * Where the game was won and lost: up to three steps of the chart, the sharpest first. Only
   * the first page has them.
   */
  turning_points: TurningPoint[];
}

/** A move that had an alternative, judged by what its player could know. */
export interface ReviewedMove {
  /** Its place in the Record's `moves`, from 0. */
  index: number;
  /** Who played it. */
  seat: number;
  /** What was played. */
  action: any;
  /** The seat's chance of winning with that action. */
  win_chance: number;
  /** The best action. It is the one played, if none was better. */
  best: any;
  /** The seat's chance of winning with the best action. */
  best_win_chance: number;
  /** How the chances were found, as in an evaluation. */
  method: "playouts" | "result" | "standings" | "value_function";
  /** What was played, in a few words. Only with `lang`. */
  label?: string;
  /** The best action, in a few words. Only with `lang`. */
  best_label?: string;
  /** The verdict on the move, in a sentence. Only with `lang`. */
  text?: string;
}

/** The source of all chance in a game. Secret: whoever knows it knows every shuffle. */
export interface Rng {
  /** Any text. */
  seed: string;
  /** How many numbers have been drawn so far. */
  draws: number;
}

/** The source of all chance in a game. Secret: whoever knows it knows every shuffle. */
export interface RngInput {
  /** Any text. */
  seed: string;
  /** How many numbers have been drawn so far. By default, `0`. */
  draws?: number;
}

/** A stable code, and what it stands for. */
export interface Rule {
  /** The code, as the service sends it. */
  code: string;
  /** The rule, in a sentence. */
  rule: string;
}

/** Where a game stands. */
export interface Score {
  /** How it ended; null while it goes on. */
  result: Result | null;
  /** One row per seat, in seat order. */
  standings: Standing[];
}

/** Who sits in a seat. */
export interface Seat {
  /** Their name, if they gave one. It is any text: escape it when you show it. */
  name: string | null;
  /** A person, a seat that is still free, or a bot. */
  kind: "bot" | "open" | "player";
  /** A bot's strength; null for others. */
  level: "easy" | "random" | "strong" | null;
  /** True where a bot has taken over from someone who left. */
  left: boolean;
  /** The seat's standing orders: the kinds of move that are played for it. */
  auto: ("forced" | "routine")[];
  /** How many times its time has run out, in all. */
  timeouts: number;
  /** Whether it has forfeited, and so ranks last and can't win. */
  forfeited: boolean;
  /** Whether its occupant has resigned. Their token then reads as a spectator's. */
  resigned: boolean;
  /** True for an open seat of a rematch that is kept for someone, so that `join` skips it. */
  reserved: boolean;
  /** The app's own id for the player. Only the app that owns the match is shown it. */
  player_id?: string | null;
}

/** A seat's name or its standing orders changed. */
export interface SeatChanged {
  /** Always `seat_changed`. */
  type: "seat_changed";
  /** The seat. */
  seat: number;
  /** Its name from now on. */
  name: string | null;
  /** Its standing orders from now on. */
  auto: ("forced" | "routine")[];
  /** Whether the name changed. If not, the standing orders did. */
  renamed: boolean;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Someone took an open seat. */
export interface SeatJoined {
  /** Always `seat_joined`. */
  type: "seat_joined";
  /** The seat taken. */
  seat: number;
  /** Their name, if they gave one. */
  name: string | null;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Someone gave up their seat, or was removed from it if the entry's cause is `host`. */
export interface SeatLeft {
  /** Always `seat_left`. */
  type: "seat_left";
  /** The seat given up. */
  seat: number;
  /** True if the match had started, so the seat keeps its name. Logs from 1.0.0 lack it. */
  during_play?: boolean;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A seat to set out. */
export interface SeatRequest {
  /** A name to show: any text. One with nothing to see means no name. */
  name?: string | null;
  /** `player` (the default) hands you its token; `open` waits for whoever joins. */
  kind?: "player" | "open" | "bot" | null;
  /** A bot's strength. Left out, `strong`. */
  level?: "random" | "easy" | "strong" | null;
  /**
   * Standing orders. `forced` plays when anyone could tell that there is only one legal
   * action, and `routine` answers what the game calls routine.
   */
  auto?: readonly ("forced" | "routine")[] | null;
  /** The app's own id for the player. It needs an app's key, and no two seats share one. */
  player_id?: string | null;
}

/** Someone resigned, or reached `forfeit_after` if the entry's cause is `timeout`. */
export interface SeatResigned {
  /** Always `seat_resigned`. */
  type: "seat_resigned";
  /** The seat that resigned. */
  seat: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** One part of a game's lesson. */
export interface Section {
  /** Its heading. */
  title: string;
  /** Plain text. A line break separates paragraphs. */
  text: string;
}

/** One match of a series: `players`, with either `outcome`, or `result` and `standings`. */
export interface SeriesMatchInput {
  /** Your own ids for the players, by seat, none twice. */
  players: readonly string[];
  /** The game's result. A match whose result is null isn't counted. */
  result?: ResultInput | null;
  /** The game's standings: one row per seat, in seat order. */
  standings?: readonly StandingInput[];
  /** Seats that earn nothing, wherever they ended. By default, `[]`. */
  forfeited?: readonly number[];
  /** The match's outcome. A match whose outcome is null isn't counted. */
  outcome?: ReportedOutcomeInput | null;
}

/** One player's total. */
export interface SeriesRow {
  /** Your id for the player. */
  player: string;
  /** By points, then by the tie-breaks. Equal players share the better rank. */
  rank: number;
  /** Points earned. */
  points: number;
  /** Matches won. */
  wins: number;
  /** Matches that were counted. */
  played: number;
  /** The player's rating after the last match. It doesn't affect the rank. */
  rating: Rating;
}

/** The state of a series. */
export interface SeriesTable {
  /** Everyone who played a counted match, best first. */
  table: SeriesRow[];
}

/** Something that a seat does; `type` says what. */
export type SevenDwarfsAction = SevenDwarfsRoll | SevenDwarfsJoker | SevenDwarfsKeep;

/** Something that a seat does; `type` says what. */
export type SevenDwarfsActionInput = SevenDwarfsRollInput | SevenDwarfsJokerInput | SevenDwarfsKeepInput;

/** The path. No cell starts two ladders or traps, and none ends where another starts. */
export interface SevenDwarfsBoard {
  /** The last cell, where Snow White waits. */
  goal: number;
  /** The cell of a dwarf's first step out of the mine. It comes before the goal. */
  dwarf_start: number;
  /** They lead up, to a cell before the goal, and only dwarfs climb them. */
  ladders: SevenDwarfsLink[];
  /** They lead down, and catch dwarfs and the witch alike. */
  traps: SevenDwarfsLink[];
}

/** The path. No cell starts two ladders or traps, and none ends where another starts. */
export interface SevenDwarfsBoardInput {
  /** The last cell, where Snow White waits. */
  goal: number;
  /** The cell of a dwarf's first step out of the mine. It comes before the goal. */
  dwarf_start: number;
  /** They lead up, to a cell before the goal, and only dwarfs climb them. By default, `[]`. */
  ladders?: readonly SevenDwarfsLinkInput[];
  /** They lead down, and catch dwarfs and the witch alike. By default, `[]`. */
  traps?: readonly SevenDwarfsLinkInput[];
}

/** A new match and its tokens, which are never shown again. */
export interface SevenDwarfsCreated {
  /** The match as a spectator sees it. */
  match: SevenDwarfsMatch;
  /** Allows running the match: starting, pausing, aborting and deleting it. */
  host_token: string;
  /** Each `player` seat's token, in seat order; null for open seats and bots. */
  seat_tokens: (string | null)[];
}

/** One player's piece and cards. */
export interface SevenDwarfsDwarf {
  /** The cell on which the dwarf stands; 0 in the mine. */
  position: number;
  /** How many jokers the player still holds. */
  jokers: number;
}

/** One player's piece and cards. */
export interface SevenDwarfsDwarfInput {
  /** The cell on which the dwarf stands; 0 in the mine. By default, `0`. */
  position?: number;
  /** How many jokers the player still holds. By default, `0`. */
  jokers?: number;
}

/** What one version changed, without other seats' secrets. */
export interface SevenDwarfsEntry {
  /** The version that this change made. */
  version: number;
  /** When it happened. */
  at: string;
  /** The seat that acted, or was acted for; null for the host. */
  seat: number | null;
  /** `player`, `bot`, `timeout`, `host` or `auto`. More may be added. */
  cause: string;
  /** What happened, in order. */
  events: SevenDwarfsLogEvent[];
  /** Why the seat didn't move itself: a timeout or a standing order. Only with `lang`. */
  text?: string;
}

/** A position, as one seat or a spectator may judge it, supposing good play by all. */
export interface SevenDwarfsEvaluation {
  /** Each seat's chance of winning, in seat order. */
  win_chances: number[];
  /**
   * What the seat may choose, best first. Empty for a spectator, and for a seat that is not to
   * act. A report of a real die or cube is no choice, and is left out.
   */
  actions: SevenDwarfsRatedAction[];
  /**
   * How the chances were found. `value_function` is the most accurate, `playouts` is an
   * estimate from samples, `standings` is a guess from the seats' progress, and `result` is a
   * game's end.
   */
  method: "playouts" | "result" | "standings" | "value_function";
  /** Each seat's chance, in a sentence. Only with `lang`. */
  text?: string;
}

/** Something that an action did. More types may be added: on an unknown one, redraw. */
export type SevenDwarfsEvent = SevenDwarfsRolled | SevenDwarfsRollKept | SevenDwarfsJokerPlayed | SevenDwarfsPieceMoved | SevenDwarfsMoveBlocked | TurnStarted | GameEnded;

/** One face of the die. */
export interface SevenDwarfsFace {
  /** Red moves the roller's dwarf, and black the witch. */
  colour: "black" | "red";
  /** By how many cells. */
  pips: number;
}

/** One face of the die. */
export interface SevenDwarfsFaceInput {
  /** Red moves the roller's dwarf, and black the witch. */
  colour: "black" | "red";
  /** By how many cells. */
  pips: number;
}

/** A seat that was taken. */
export interface SevenDwarfsJoined {
  /** The match as that seat sees it. */
  match: SevenDwarfsMatch;
  /** The seat's number. */
  seat: number;
  /** The seat's token. */
  token: string;
}

/** Spend a joker to cancel another player's roll. That player rolls again. */
export interface SevenDwarfsJoker {
  /** Always `joker`. */
  type: "joker";
  /** The roll in question: the state's `rolls`. It keeps a late answer off the next roll. */
  roll: number;
}

/** Spend a joker to cancel another player's roll. That player rolls again. */
export interface SevenDwarfsJokerInput {
  /** Always `joker`. */
  type: "joker";
  /** The roll in question: the state's `rolls`. It keeps a late answer off the next roll. */
  roll: number;
}

/** A joker was spent: the roll is cancelled, and the same player rolls again. */
export interface SevenDwarfsJokerPlayed {
  /** Always `joker_played`. */
  type: "joker_played";
  /** Who spent it. */
  seat: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Let another player's roll stand, and keep the joker. */
export interface SevenDwarfsKeep {
  /** Always `keep`. */
  type: "keep";
  /** The roll in question: the state's `rolls`. It keeps a late answer off the next roll. */
  roll: number;
}

/** Let another player's roll stand, and keep the joker. */
export interface SevenDwarfsKeepInput {
  /** Always `keep`. */
  type: "keep";
  /** The roll in question: the state's `rolls`. It keeps a late answer off the next roll. */
  roll: number;
}

/** The verdict on an action that would be accepted. */
export interface SevenDwarfsLegal {
  /** Always true. */
  legal: true;
  /** Its events up to the first that depends on chance. */
  preview: SevenDwarfsEvent[];
}

/** An action that a seat may take now. */
export interface SevenDwarfsLegalMove {
  /** The seat that may act. */
  seat: number;
  /** The action, ready to be sent back. */
  action: SevenDwarfsAction;
  /** Its events up to the first that depends on chance. Only when previews were asked for. */
  preview?: SevenDwarfsEvent[];
  /** The action in a few words, unlike any other in the list. Only with `lang`. */
  label?: string;
}

/** What may be done now. */
export interface SevenDwarfsLegalMoves {
  /** Every legal action, without duplicates and in a stable order. */
  legal_actions: SevenDwarfsLegalMove[];
}

/** A ladder or a trap. */
export interface SevenDwarfsLink {
  /** The cell on which a move must land to take it. */
  from: number;
  /** The cell to which it leads. */
  to: number;
}

/** A ladder or a trap. */
export interface SevenDwarfsLinkInput {
  /** The cell on which a move must land to take it. */
  from: number;
  /** The cell to which it leads. */
  to: number;
}

/** A page of a match's log. */
export interface SevenDwarfsLog {
  /** The entries, oldest first. */
  log: SevenDwarfsEntry[];
  /** Whether later entries exist: ask again with `after` set to the last version here. */
  more: boolean;
}

/** An event of the game, or of the match around it. More types may be added. */
export type SevenDwarfsLogEvent = SevenDwarfsRolled | SevenDwarfsRollKept | SevenDwarfsJokerPlayed | SevenDwarfsPieceMoved | SevenDwarfsMoveBlocked | TurnStarted | GameEnded | SeatJoined | SeatLeft | MatchStarted | MatchAborted | BotSeated | SeatResigned | SeatChanged | MatchPaused | MatchResumed | UndoRequested | UndoAgreed | UndoDeclined | MovesUndone | RematchCreated;

/** A stored match, as one reader may know it. */
export interface SevenDwarfsMatch {
  /** Unguessable. Whoever knows it may watch, and take an open seat. */
  id: string;
  /** The game's id. */
  game: string;
  /** 0 at creation, and one more with each entry of the log. */
  version: number;
  /** `waiting` for open seats, `playing`, or ended: `finished` with a result, or `aborted`. */
  status: "aborted" | "finished" | "playing" | "waiting";
  /** Who plays, in seat order. */
  seats: Seat[];
  /** The seats that the match waits for. Empty unless it is playing. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** The time allowed for each decision; null without a clock. */
  turn_seconds: number | null;
  /** When a bot will answer for whoever is still to act; null if no clock is running. */
  deadline: string | null;
  /** When the match is deleted, unless it changes before then. */
  expires_at: string;
  /** The seed's SHA-256, in hex. The seed itself stays secret until the Record. */
  seed_hash: string;
  /** True if the creator supplied the seed, and so can work out every hand. */
  seed_chosen: boolean;
  /** A seat that times out this many times in a row resigns; null for never. */
  forfeit_after: number | null;
  /** The strength of the bot that plays for a late or absent seat. */
  stand_in: "easy" | "random" | "strong";
  /** Whether moves may be undone by agreement. */
  allow_undo: boolean;
  /** Whether the players may start a rematch. */
  allow_rematch: boolean;
  /** Whether readers may ask for an evaluation during play. */
  allow_hints: boolean;
  /** Whether the host has stopped the clock. Moves are still taken. */
  paused: boolean;
  /** The undo that has been asked for, if any. */
  undo: PendingUndo | null;
  /** The verdict. Null during play, and after any abort but `forfeit`. */
  outcome: Outcome | null;
  /** The id of this match's rematch, once someone has asked for one. */
  rematch_id: string | null;
  /** The id of the match of which this is the rematch. */
  rematch_of: string | null;
  /** When the match was created. */
  created_at: string;
  /** When the last entry was added to the log. */
  updated_at: string;
  /** Whether an app owns the match. */
  owned: boolean;
  /** The app's own notes. Only the app that owns the match is shown them. */
  metadata?: { [key: string]: string };
  /** The reader's seat; null for a spectator, the host, or someone who has resigned. */
  you: number | null;
  /** The position. While the match is waiting, everyone gets the spectator's. */
  view: SevenDwarfsView;
  /** What the reader may do now. */
  legal_actions: SevenDwarfsLegalMove[];
  /** What the reader is asked to do, or what everyone is waiting for. Only with `lang`. */
  prompt?: string;
}

/** An action, and the seat that takes it. */
export interface SevenDwarfsMove {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: SevenDwarfsAction;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: any[];
}

/** A move was lost, because it would have put a dwarf and the witch on one cell. */
export interface SevenDwarfsMoveBlocked {
  /** Always `move_blocked`. */
  type: "move_blocked";
  /** Which sort of piece stays where it was. */
  piece: "dwarf" | "witch";
  /** Whose dwarf; null for the witch. */
  seat: number | null;
  /** Where it stays. 0 is the mine or the castle. */
  from: number;
  /** The occupied cell where the move would have ended, after any ladder or trap. */
  at: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** An action, and the seat that takes it. */
export interface SevenDwarfsMoveInput {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: SevenDwarfsActionInput;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: readonly any[];
}

/** Choices for a new game. Each may be left out. */
export interface SevenDwarfsOptions {
  /** Deals two jokers each however many play, as in the rulebook's variant. False by default. */
  extra_jokers?: boolean;
  /** `simulated` by default. With `reported` the die is real, and each `roll` gives its face. */
  rolling?: "reported" | "simulated";
  /** Your own path, ladders and traps. */
  board?: SevenDwarfsBoard;
  /**
   * Your own die. By default the yellow die for two players and the white for more, or red 1–6
   * and black 1–6 when `rolling` is `reported`.
   */
  die?: SevenDwarfsFace[];
}

/** Choices for a new game. Each may be left out. */
export interface SevenDwarfsOptionsInput {
  /** Deals two jokers each however many play, as in the rulebook's variant. False by default. */
  extra_jokers?: boolean;
  /** `simulated` by default. With `reported` the die is real, and each `roll` gives its face. */
  rolling?: "reported" | "simulated";
  /** Your own path, ladders and traps. */
  board?: SevenDwarfsBoardInput;
  /**
   * Your own die. By default the yellow die for two players and the white for more, or red 1–6
   * and black 1–6 when `rolling` is `reported`.
   */
  die?: readonly SevenDwarfsFaceInput[];
}

/** A match's position at one version, as the reader could know it then. */
export interface SevenDwarfsPastPosition {
  /** The version. */
  version: number;
  /** The position. Before the start, everyone gets the spectator's. */
  view: SevenDwarfsView;
  /** The seats that the match waited for. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
}

/** A roll that waits to be kept or cancelled. */
export interface SevenDwarfsPending {
  /** What the die showed. */
  face: SevenDwarfsFace;
  /** The seats that have yet to answer `joker` or `keep`, ascending. */
  waiting: number[];
}

/** A roll that waits to be kept or cancelled. */
export interface SevenDwarfsPendingInput {
  /** What the die showed. */
  face: SevenDwarfsFaceInput;
  /** The seats that have yet to answer `joker` or `keep`, ascending. */
  waiting: readonly number[];
}

/** A roll that waits to be kept or cancelled, and what it would do. */
export interface SevenDwarfsPendingView {
  /** What the die showed. */
  face: SevenDwarfsFace;
  /** The seats that have yet to answer `joker` or `keep`, ascending. */
  waiting: number[];
  /** The event that follows if the roll stands. */
  outcome: SevenDwarfsPieceMoved | SevenDwarfsMoveBlocked;
}

/** A dwarf or the witch moved. */
export interface SevenDwarfsPieceMoved {
  /** Always `piece_moved`. */
  type: "piece_moved";
  /** Which sort of piece. */
  piece: "dwarf" | "witch";
  /** Whose dwarf; null for the witch. */
  seat: number | null;
  /** Where it stood. 0 is the mine or the castle. */
  from: number;
  /** Where the pips took it. */
  landed: number;
  /** Where it ended, after any ladder or trap. */
  to: number;
  /** What led from `landed` to `to`; null if they are the same cell. */
  via: "ladder" | "trap" | null;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A state, and what follows from it. */
export interface SevenDwarfsPosition {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: SevenDwarfsState;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: SevenDwarfsLegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
}

/** An action, and what it is worth. */
export interface SevenDwarfsRatedAction {
  /** One of the seat's legal actions. */
  action: SevenDwarfsAction;
  /** The seat's chance of winning if it takes this action. */
  win_chance: number;
  /** The action in a few words. Only with `lang`. */
  label?: string;
}

/** Everything needed to replay a whole game. */
export interface SevenDwarfsRecord {
  /** The game's id. */
  game: string;
  /** The version of the rules that it was played by. */
  rules: 1;
  /** How many played. */
  player_count: number;
  /** The options, as they were given. */
  options: SevenDwarfsOptions;
  /** The seed of every shuffle and roll. */
  seed: string;
  /** The moves, in order. */
  moves: SevenDwarfsMove[];
}

/** One page of a game's review. */
export interface SevenDwarfsReview {
  /** The moves that had an alternative, in order. */
  moves: SevenDwarfsReviewedMove[];
  /** Whether another page follows. Ask for it with the last move's `index` as `after_index`. */
  more: boolean;
  /**
   * The whole game, from its start to its last position. A long game is thinned. Only the
   * first page has it.
   */
  chart: ChartPoint[];
  /**
   * Where the game was won and lost: up to three steps of the chart, the sharpest first. Only
   * the first page has them.
   */
  turning_points: TurningPoint[];
}

/** A move that had an alternative, judged by what its player could know. */
export interface SevenDwarfsReviewedMove {
  /** Its place in the Record's `moves`, from 0. */
  index: number;
  /** Who played it. */
  seat: number;
  /** What was played. */
  action: SevenDwarfsAction;
  /** The seat's chance of winning with that action. */
  win_chance: number;
  /** The best action. It is the one played, if none was better. */
  best: SevenDwarfsAction;
  /** The seat's chance of winning with the best action. */
  best_win_chance: number;
  /** How the chances were found, as in an evaluation. */
  method: "playouts" | "result" | "standings" | "value_function";
  /** What was played, in a few words. Only with `lang`. */
  label?: string;
  /** The best action, in a few words. Only with `lang`. */
  best_label?: string;
  /** The verdict on the move, in a sentence. Only with `lang`. */
  text?: string;
}

/** The active player rolls the die. */
export interface SevenDwarfsRoll {
  /** Always `roll`. */
  type: "roll";
  /** What the real die showed. Required when `rolling` is `reported`, and refused otherwise. */
  face?: SevenDwarfsFace;
}

/** The active player rolls the die. */
export interface SevenDwarfsRollInput {
  /** Always `roll`. */
  type: "roll";
  /** What the real die showed. Required when `rolling` is `reported`, and refused otherwise. */
  face?: SevenDwarfsFaceInput;
}

/** A player who holds a joker let the roll stand. */
export interface SevenDwarfsRollKept {
  /** Always `roll_kept`. */
  type: "roll_kept";
  /** Who answered. */
  seat: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** The die was rolled. */
export interface SevenDwarfsRolled {
  /** Always `rolled`. */
  type: "rolled";
  /** Who rolled it. */
  seat: number;
  /** The roll's number, which a `joker` or a `keep` must name. */
  roll: number;
  /** What it showed. */
  face: SevenDwarfsFace;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Everything about a game. Only `rng` is secret. */
export interface SevenDwarfsState {
  /** The game's id. */
  game: "seven-dwarfs";
  /** The version of the rules. */
  rules: 1;
  /** One per seat. */
  dwarfs: SevenDwarfsDwarf[];
  /** The cell on which the witch stands; 0 in the castle. */
  witch: number;
  /** Whose turn it is. */
  active: number;
  /** How many times the die has been rolled, cancelled rolls included. */
  rolls: number;
  /** The roll that waits for answers; null when the active seat is to roll. */
  pending: SevenDwarfsPending | null;
  /** The path, with its ladders and traps. */
  board: SevenDwarfsBoard;
  /** The die's faces, each as likely as the others. */
  die: SevenDwarfsFace[];
  /** `reported` if players throw a real die, and send its face with each `roll`. */
  rolling: "reported" | "simulated";
  /** The source of every simulated roll. */
  rng: Rng;
  /** How the game ended; null while it goes on. */
  result: Result | null;
}

/** A state as you may write it: only `dwarfs` is required. */
export interface SevenDwarfsStateInput {
  /** The game's id. By default, `"seven-dwarfs"`. */
  game?: "seven-dwarfs";
  /** The version of the rules. By default, `1`. */
  rules?: 1;
  /** One per seat. */
  dwarfs: readonly SevenDwarfsDwarfInput[];
  /** The cell on which the witch stands; 0 in the castle. By default, `0`. */
  witch?: number;
  /** Whose turn it is. By default, `0`. */
  active?: number;
  /** How many times the die has been rolled, cancelled rolls included. By default, `0`. */
  rolls?: number;
  /** The roll that waits for answers; null when the active seat is to roll. By default, `null`. */
  pending?: SevenDwarfsPendingInput | null;
  /** The path, with its ladders and traps. */
  board?: SevenDwarfsBoardInput;
  /**
   * The die's faces. By default the yellow die for two players and the white for more, or red
   * 1–6 and black 1–6 when `rolling` is `reported`.
   */
  die?: readonly SevenDwarfsFaceInput[];
  /**
   * `reported` if players throw a real die, and send its face with each `roll`. By default,
   * `"simulated"`.
   */
  rolling?: "reported" | "simulated";
  /** The source of every simulated roll. */
  rng?: RngInput;
  /** How the game ended; null while it goes on. By default, `null`. */
  result?: ResultInput | null;
}

/** The position after an action, and how it came about. */
export interface SevenDwarfsStep {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: SevenDwarfsState;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: SevenDwarfsLegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
  /** What the action did, in order, with nothing hidden. Their `text`s tell no secret. */
  events: SevenDwarfsEvent[];
}

/** A match, and the changes that led to it. */
export interface SevenDwarfsUpdate {
  /** The match as it is now. */
  match: SevenDwarfsMatch;
  /** The changes, oldest first. */
  log: SevenDwarfsEntry[];
}

/** Whether an action would be accepted; `legal` says which. */
export type SevenDwarfsVerdict = SevenDwarfsLegal | Illegal;

/** The position, which is the same for every seat and for spectators. */
export interface SevenDwarfsView {
  /** The game's id. */
  game: "seven-dwarfs";
  /** The version of the rules. */
  rules: 1;
  /** One per seat. */
  dwarfs: SevenDwarfsDwarf[];
  /** The cell on which the witch stands; 0 in the castle. */
  witch: number;
  /** Whose turn it is. */
  active: number;
  /** How many times the die has been rolled, cancelled rolls included. */
  rolls: number;
  /** The roll that waits for answers; null when the active seat is to roll. */
  pending: SevenDwarfsPendingView | null;
  /** The path, with its ladders and traps. */
  board: SevenDwarfsBoard;
  /** The die's faces, each as likely as the others. */
  die: SevenDwarfsFace[];
  /** `reported` if players throw a real die, and send its face with each `roll`. */
  rolling: "reported" | "simulated";
  /** How the game ended; null while it goes on. */
  result: Result | null;
}

/** A state without its secrets. */
export interface SevenDwarfsViewAnswer {
  /** The state as the seat, or a spectator, may know it. */
  view: SevenDwarfsView;
}

/** Something that a seat does; `type` says what. */
export type SnowTailsAction = SnowTailsPlay | SnowTailsDiscard;

/** Something that a seat does; `type` says what. */
export type SnowTailsActionInput = SnowTailsPlayInput | SnowTailsDiscardInput;

/** A player discarded down to five cards. */
export interface SnowTailsCardsDiscarded {
  /** Always `cards_discarded`. */
  type: "cards_discarded";
  /** Whose cards they are. */
  seat: number;
  /** How many. */
  count: number;
  /** The cards; null for other seats and for spectators. */
  cards: number[] | null;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A player drew cards. */
export interface SnowTailsCardsDrawn {
  /** Always `cards_drawn`. */
  type: "cards_drawn";
  /** Whose cards they are. */
  seat: number;
  /** How many. */
  count: number;
  /** The cards; null for other seats and for spectators. */
  cards: number[] | null;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A player put cards of one value on the sled. */
export interface SnowTailsCardsPlayed {
  /** Always `cards_played`. */
  type: "cards_played";
  /** Who played. */
  seat: number;
  /** The value of the cards. */
  value: number;
  /** The places that each got one. */
  on: ("brake" | "left" | "right")[];
  /** Only on a race's first play, which no `round_started` comes before: why this sled starts. */
  first_by?: "curve" | "flag" | "next_curve";
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A new match and its tokens, which are never shown again. */
export interface SnowTailsCreated {
  /** The match as a spectator sees it. */
  match: SnowTailsMatch;
  /** Allows running the match: starting, pausing, aborting and deleting it. */
  host_token: string;
  /** Each `player` seat's token, in seat order; null for open seats and bots. */
  seat_tokens: (string | null)[];
}

/** A sled took dents. */
export interface SnowTailsDented {
  /** Always `dented`. */
  type: "dented";
  /** Whose sled it is. */
  seat: number;
  /** How many it took. Those past its fifth are not counted. */
  count: number;
  /** What caused them. */
  cause: "sapling" | "scenery" | "speeding";
  /** How many it now has. */
  total?: number;
  /** Its speed. Only for `speeding`. */
  speed?: number;
  /** The curve's speed limit. Only for `speeding`. */
  limit?: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Give up the cards that bring the hand, dents included, back to five. */
export interface SnowTailsDiscard {
  /** Always `discard`. */
  type: "discard";
  /** The dog cards to discard. Their order means nothing. */
  cards: number[];
}

/** Give up the cards that bring the hand, dents included, back to five. */
export interface SnowTailsDiscardInput {
  /** Always `discard`. */
  type: "discard";
  /** The dog cards to discard. Their order means nothing. */
  cards: readonly number[];
}

/** What one version changed, without other seats' secrets. */
export interface SnowTailsEntry {
  /** The version that this change made. */
  version: number;
  /** When it happened. */
  at: string;
  /** The seat that acted, or was acted for; null for the host. */
  seat: number | null;
  /** `player`, `bot`, `timeout`, `host` or `auto`. More may be added. */
  cause: string;
  /** What happened, in order. */
  events: SnowTailsLogEvent[];
  /** Why the seat didn't move itself: a timeout or a standing order. Only with `lang`. */
  text?: string;
}

/** A position, as one seat or a spectator may judge it, supposing good play by all. */
export interface SnowTailsEvaluation {
  /** Each seat's chance of winning, in seat order. */
  win_chances: number[];
  /**
   * What the seat may choose, best first. Empty for a spectator, and for a seat that is not to
   * act. A report of a real die or cube is no choice, and is left out.
   */
  actions: SnowTailsRatedAction[];
  /**
   * How the chances were found. `value_function` is the most accurate, `playouts` is an
   * estimate from samples, `standings` is a guess from the seats' progress, and `result` is a
   * game's end.
   */
  method: "playouts" | "result" | "standings" | "value_function";
  /** Each seat's chance, in a sentence. Only with `lang`. */
  text?: string;
}

/** Something that an action did. More types may be added: on an unknown one, redraw. */
export type SnowTailsEvent = SnowTailsCardsPlayed | SnowTailsSledMoved | SnowTailsSaplingFelled | SnowTailsDented | SnowTailsLineCrossed | SnowTailsCardsDiscarded | SnowTailsRoundStarted | TurnStarted | Reshuffled | SnowTailsCardsDrawn | PlayerOut | GameEnded;

/** A seat that was taken. */
export interface SnowTailsJoined {
  /** The match as that seat sees it. */
  match: SnowTailsMatch;
  /** The seat's number. */
  seat: number;
  /** The seat's token. */
  token: string;
}

/** The verdict on an action that would be accepted. */
export interface SnowTailsLegal {
  /** Always true. */
  legal: true;
  /** Its events up to the first that depends on chance. */
  preview: SnowTailsEvent[];
}

/** An action that a seat may take now. */
export interface SnowTailsLegalMove {
  /** The seat that may act. */
  seat: number;
  /** The action, ready to be sent back. */
  action: SnowTailsAction;
  /** Its events up to the first that depends on chance. Only when previews were asked for. */
  preview?: SnowTailsEvent[];
  /** The action in a few words, unlike any other in the list. Only with `lang`. */
  label?: string;
}

/** What may be done now. */
export interface SnowTailsLegalMoves {
  /** Every legal action, without duplicates and in a stable order. */
  legal_actions: SnowTailsLegalMove[];
}

/** A sled crossed the finish line: this round is the last. */
export interface SnowTailsLineCrossed {
  /** Always `line_crossed`. */
  type: "line_crossed";
  /** Whose sled it is. */
  seat: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A page of a match's log. */
export interface SnowTailsLog {
  /** The entries, oldest first. */
  log: SnowTailsEntry[];
  /** Whether later entries exist: ask again with `after` set to the last version here. */
  more: boolean;
}

/** An event of the game, or of the match around it. More types may be added. */
export type SnowTailsLogEvent = SnowTailsCardsPlayed | SnowTailsSledMoved | SnowTailsSaplingFelled | SnowTailsDented | SnowTailsLineCrossed | SnowTailsCardsDiscarded | SnowTailsRoundStarted | TurnStarted | Reshuffled | SnowTailsCardsDrawn | PlayerOut | GameEnded | SeatJoined | SeatLeft | MatchStarted | MatchAborted | BotSeated | SeatResigned | SeatChanged | MatchPaused | MatchResumed | UndoRequested | UndoAgreed | UndoDeclined | MovesUndone | RematchCreated;

/** A stored match, as one reader may know it. */
export interface SnowTailsMatch {
  /** Unguessable. Whoever knows it may watch, and take an open seat. */
  id: string;
  /** The game's id. */
  game: string;
  /** 0 at creation, and one more with each entry of the log. */
  version: number;
  /** `waiting` for open seats, `playing`, or ended: `finished` with a result, or `aborted`. */
  status: "aborted" | "finished" | "playing" | "waiting";
  /** Who plays, in seat order. */
  seats: Seat[];
  /** The seats that the match waits for. Empty unless it is playing. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** The time allowed for each decision; null without a clock. */
  turn_seconds: number | null;
  /** When a bot will answer for whoever is still to act; null if no clock is running. */
  deadline: string | null;
  /** When the match is deleted, unless it changes before then. */
  expires_at: string;
  /** The seed's SHA-256, in hex. The seed itself stays secret until the Record. */
  seed_hash: string;
  /** True if the creator supplied the seed, and so can work out every hand. */
  seed_chosen: boolean;
  /** A seat that times out this many times in a row resigns; null for never. */
  forfeit_after: number | null;
  /** The strength of the bot that plays for a late or absent seat. */
  stand_in: "easy" | "random" | "strong";
  /** Whether moves may be undone by agreement. */
  allow_undo: boolean;
  /** Whether the players may start a rematch. */
  allow_rematch: boolean;
  /** Whether readers may ask for an evaluation during play. */
  allow_hints: boolean;
  /** Whether the host has stopped the clock. Moves are still taken. */
  paused: boolean;
  /** The undo that has been asked for, if any. */
  undo: PendingUndo | null;
  /** The verdict. Null during play, and after any abort but `forfeit`. */
  outcome: Outcome | null;
  /** The id of this match's rematch, once someone has asked for one. */
  rematch_id: string | null;
  /** The id of the match of which this is the rematch. */
  rematch_of: string | null;
  /** When the match was created. */
  created_at: string;
  /** When the last entry was added to the log. */
  updated_at: string;
  /** Whether an app owns the match. */
  owned: boolean;
  /** The app's own notes. Only the app that owns the match is shown them. */
  metadata?: { [key: string]: string };
  /** The reader's seat; null for a spectator, the host, or someone who has resigned. */
  you: number | null;
  /** The position. While the match is waiting, everyone gets the spectator's. */
  view: SnowTailsView;
  /** What the reader may do now. */
  legal_actions: SnowTailsLegalMove[];
  /** What the reader is asked to do, or what everyone is waiting for. Only with `lang`. */
  prompt?: string;
}

/** An action, and the seat that takes it. */
export interface SnowTailsMove {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: SnowTailsAction;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: any[];
}

/** An action, and the seat that takes it. */
export interface SnowTailsMoveInput {
  /** The seat that acts. */
  seat: number;
  /** What it does. */
  action: SnowTailsActionInput;
  /** The action in a few words, on a suggestion with `lang`. It is ignored when sent back. */
  label?: string;
  /** Never sent, and ignored: it lets a legal move be sent back whole. */
  preview?: readonly any[];
}

/** The choices for a new race. Each may be left out. */
export interface SnowTailsOptions {
  /** A course's name, or your own tiles from `start` to `finish`. By default, `nutcracker`. */
  course?: "bruces-nightmare" | "hobbits-breakfast" | "mountain-troll" | "nutcracker" | "riddler" | "treemendous" | "yquem" | ("chasm" | "corner-left" | "corner-right" | "finish" | "saplings-a" | "saplings-b" | "snowdrift-a" | "snowdrift-b" | "start" | "straight" | "u-turn-left" | "u-turn-right")[];
  /** The side of the chequered flag, which breaks ties after the curves. By default, `left`. */
  flag?: "left" | "right";
  /** Whether the bonus is refused in round 1 and at speed 0. By default, it is not. */
  strict_bonus?: boolean;
}

/** The choices for a new race. Each may be left out. */
export interface SnowTailsOptionsInput {
  /** A course's name, or your own tiles from `start` to `finish`. By default, `nutcracker`. */
  course?: "bruces-nightmare" | "hobbits-breakfast" | "mountain-troll" | "nutcracker" | "riddler" | "treemendous" | "yquem" | readonly ("chasm" | "corner-left" | "corner-right" | "finish" | "saplings-a" | "saplings-b" | "snowdrift-a" | "snowdrift-b" | "start" | "straight" | "u-turn-left" | "u-turn-right")[];
  /** The side of the chequered flag, which breaks ties after the curves. By default, `left`. */
  flag?: "left" | "right";
  /** Whether the bonus is refused in round 1 and at speed 0. By default, it is not. */
  strict_bonus?: boolean;
}

/** A match's position at one version, as the reader could know it then. */
export interface SnowTailsPastPosition {
  /** The version. */
  version: number;
  /** The position. Before the start, everyone gets the spectator's. */
  view: SnowTailsView;
  /** The seats that the match waited for. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
}

/** Play one to three cards of one value, and move. With no dog card in hand, play none. */
export interface SnowTailsPlay {
  /** Always `play`. */
  type: "play";
  /** The card for the left dog. Left out if it gets none. */
  left?: number;
  /** The card for the right dog. Left out if it gets none. */
  right?: number;
  /** The card for the brake. Left out if it gets none. */
  brake?: number;
  /** Which steps, from 1, are drifts toward the stronger dog. Their order means nothing. */
  drift_at: number[];
  /** Whether to add the sled's position to its speed. It takes equal dogs. */
  bonus: boolean;
}

/** Play one to three cards of one value, and move. With no dog card in hand, play none. */
export interface SnowTailsPlayInput {
  /** Always `play`. */
  type: "play";
  /** The card for the left dog. Left out if it gets none. */
  left?: number;
  /** The card for the right dog. Left out if it gets none. */
  right?: number;
  /** The card for the brake. Left out if it gets none. */
  brake?: number;
  /**
   * Which steps, from 1, are drifts toward the stronger dog. Their order means nothing. By
   * default, `[]`.
   */
  drift_at?: readonly number[];
  /** Whether to add the sled's position to its speed. It takes equal dogs. By default, `false`. */
  bonus?: boolean;
}

/** A state, and what follows from it. */
export interface SnowTailsPosition {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: SnowTailsState;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: SnowTailsLegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
}

/** An action, and what it is worth. */
export interface SnowTailsRatedAction {
  /** One of the seat's legal actions. */
  action: SnowTailsAction;
  /** The seat's chance of winning if it takes this action. */
  win_chance: number;
  /** The action in a few words. Only with `lang`. */
  label?: string;
}

/** Everything needed to replay a whole game. */
export interface SnowTailsRecord {
  /** The game's id. */
  game: string;
  /** The version of the rules that it was played by. */
  rules: 1;
  /** How many played. */
  player_count: number;
  /** The options, as they were given. */
  options: SnowTailsOptions;
  /** The seed of every shuffle and roll. */
  seed: string;
  /** The moves, in order. */
  moves: SnowTailsMove[];
}

/** One page of a game's review. */
export interface SnowTailsReview {
  /** The moves that had an alternative, in order. */
  moves: SnowTailsReviewedMove[];
  /** Whether another page follows. Ask for it with the last move's `index` as `after_index`. */
  more: boolean;
  /**
   * The whole game, from its start to its last position. A long game is thinned. Only the
   * first page has it.
   */
  chart: ChartPoint[];
  /**
   * Where the game was won and lost: up to three steps of the chart, the sharpest first. Only
   * the first page has them.
   */
  turning_points: TurningPoint[];
}

/** A move that had an alternative, judged by what its player could know. */
export interface SnowTailsReviewedMove {
  /** Its place in the Record's `moves`, from 0. */
  index: number;
  /** Who played it. */
  seat: number;
  /** What was played. */
  action: SnowTailsAction;
  /** The seat's chance of winning with that action. */
  win_chance: number;
  /** The best action. It is the one played, if none was better. */
  best: SnowTailsAction;
  /** The seat's chance of winning with the best action. */
  best_win_chance: number;
  /** How the chances were found, as in an evaluation. */
  method: "playouts" | "result" | "standings" | "value_function";
  /** What was played, in a few words. Only with `lang`. */
  label?: string;
  /** The best action, in a few words. Only with `lang`. */
  best_label?: string;
  /** The verdict on the move, in a sentence. Only with `lang`. */
  text?: string;
}

/** A new round begins. */
export interface SnowTailsRoundStarted {
  /** Always `round_started`. */
  type: "round_started";
  /** Its number. */
  round: number;
  /** The seats in the order that they play it: the leader first. */
  order: number[];
  /** The leader's lead over the next sled, in cells. 0 if they are level; left out if alone. */
  margin?: number;
  /** If they are level, what the leader is nearer to: the inside of a curve, or the flag. */
  tie_break?: "curve" | "flag" | "next_curve";
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A sled ran over a sapling, which is gone for good. */
export interface SnowTailsSaplingFelled {
  /** Always `sapling_felled`. */
  type: "sapling_felled";
  /** Where it stood. */
  at: SnowTailsSpot;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A player's sled and cards. */
export interface SnowTailsSled {
  /** Where it stands, or where it was wrecked. */
  at: SnowTailsSpot;
  /** The strength of the left dog. */
  left: number;
  /** The strength of the right dog. */
  right: number;
  /** The strength of the brake. */
  brake: number;
  /** The dogs that hold a real card, rather than the 3 printed on the sled. */
  cards_on: ("left" | "right")[];
  /** The dog cards in hand, ascending. Dents are counted apart. */
  hand: number[];
  /** Each takes the place of a card in the hand, and the fifth wrecks the sled. */
  dents: number;
  /** The player's own draw pile, top card first. */
  draw_pile: number[];
  /** The player's own discards, the latest last. */
  discard_pile: number[];
  /** The round in which it was wrecked; null while it races. */
  out: number | null;
}

/** A player's sled and cards. */
export interface SnowTailsSledInput {
  /** Where it stands, or where it was wrecked. */
  at: SnowTailsSpotInput;
  /** The strength of the left dog. By default, `3`. */
  left?: number;
  /** The strength of the right dog. By default, `3`. */
  right?: number;
  /** The strength of the brake. By default, `3`. */
  brake?: number;
  /** The dogs that hold a real card, rather than the 3 printed on the sled. By default, `[]`. */
  cards_on?: readonly ("left" | "right")[];
  /** The dog cards in hand, ascending. Dents are counted apart. By default, `[]`. */
  hand?: readonly number[];
  /**
   * Each takes the place of a card in the hand, and the fifth wrecks the sled. By default,
   * `0`.
   */
  dents?: number;
  /** The player's own draw pile, top card first. By default, `[]`. */
  draw_pile?: readonly number[];
  /** The player's own discards, the latest last. By default, `[]`. */
  discard_pile?: readonly number[];
  /** The round in which it was wrecked; null while it races. By default, `null`. */
  out?: number | null;
}

/** A sled took its steps. What they cost follows, in the order met. */
export interface SnowTailsSledMoved {
  /** Always `sled_moved`. */
  type: "sled_moved";
  /** Whose sled it is. */
  seat: number;
  /** Where it stood. */
  from: SnowTailsSpot;
  /** The cells that it entered, in order. Empty if it stayed where it was. */
  path: SnowTailsSpot[];
  /** Its speed, bonus included. */
  speed: number;
  /** The steps that the bonus added; 0 without one. */
  bonus: number;
  /** What cut the move short; null if nothing did. */
  stopped_by: "scenery" | "sled" | null;
  /** The strength of the left dog. */
  left?: number;
  /** The strength of the right dog. */
  right?: number;
  /** The strength of the brake. */
  brake?: number;
  /** How many of the steps had to go one lane toward the stronger dog. */
  drift?: number;
  /** How far it advanced along the course, in cells of a straight. It compares routes. */
  distance?: number;
  /** The step, from 1, that it could not take. Only with `stopped_by`. */
  blocked_step?: number;
  /** The seat whose sled it ran into, if it did. */
  blocked_by?: number;
  /** The id of the cell on which that sled stands. */
  blocked_at?: string;
  /** True if it ends on a cell that it can never leave. Left out otherwise. */
  dead_end?: boolean;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A sled and its cards, as one seat or a spectator may know them. */
export interface SnowTailsSledView {
  /** Where it stands, or where it was wrecked. */
  at: SnowTailsSpot;
  /** The strength of the left dog. */
  left: number;
  /** The strength of the right dog. */
  right: number;
  /** The strength of the brake. */
  brake: number;
  /** The dogs that hold a real card, rather than the 3 printed on the sled. */
  cards_on: ("left" | "right")[];
  /** The dog cards in hand, ascending; null to all but their owner. */
  hand: number[] | null;
  /** How many dog cards are in hand, dents not counted. */
  hand_size: number;
  /** Each takes the place of a card in the hand, and the fifth wrecks the sled. */
  dents: number;
  /** Always null: nobody sees a draw pile. */
  draw_pile: number[] | null;
  /** How many cards are in the draw pile. */
  draw_pile_size: number;
  /** The discards, the latest last; null to all but their owner. */
  discard_pile: number[] | null;
  /** How many cards are in the discard pile. */
  discard_pile_size: number;
  /** The round in which it was wrecked; null while it races. */
  out: number | null;
}

/** A cell of the course. Its id in the layout is `tile-lane-cell`. */
export interface SnowTailsSpot {
  /** The tile's index in the course, from 0. */
  tile: number;
  /** The lane, from the left, from 1. A straight has 5, and a curve 10. */
  lane: number;
  /** The cell along that lane of the tile, from 1. */
  cell: number;
}

/** A cell of the course. Its id in the layout is `tile-lane-cell`. */
export interface SnowTailsSpotInput {
  /** The tile's index in the course, from 0. */
  tile: number;
  /** The lane, from the left, from 1. A straight has 5, and a curve 10. */
  lane: number;
  /** The cell along that lane of the tile, from 1. */
  cell: number;
}

/** A whole race, secrets included. */
export interface SnowTailsState {
  /** The game's id. */
  game: "snow-tails";
  /** The version of the rules. */
  rules: 1;
  /** The tiles, from `start` to `finish`. */
  course: ("chasm" | "corner-left" | "corner-right" | "finish" | "saplings-a" | "saplings-b" | "snowdrift-a" | "snowdrift-b" | "start" | "straight" | "u-turn-left" | "u-turn-right")[];
  /** The side of the chequered flag, which breaks ties once no curve is left. */
  flag: "left" | "right";
  /** Whether the bonus is refused in round 1 and at speed 0. */
  strict_bonus: boolean;
  /** The sleds, by seat. */
  sleds: SnowTailsSled[];
  /** The round, from 1. */
  round: number;
  /** The type of action that the game waits for. */
  phase: "discard" | "play";
  /** The seats still to play this round. The first is to act. */
  order: number[];
  /** The cells whose sapling is gone, in the order felled. */
  felled: SnowTailsSpot[];
  /** The source of the shuffles. */
  rng: Rng;
  /** How the race ended; null until then. */
  result: Result | null;
}

/** A race as people write it: only the sleds and their places are required. */
export interface SnowTailsStateInput {
  /** The game's id. By default, `"snow-tails"`. */
  game?: "snow-tails";
  /** The version of the rules. By default, `1`. */
  rules?: 1;
  /** A course's name, or the tiles from `start` to `finish`. By default, `nutcracker`. */
  course?: "bruces-nightmare" | "hobbits-breakfast" | "mountain-troll" | "nutcracker" | "riddler" | "treemendous" | "yquem" | readonly ("chasm" | "corner-left" | "corner-right" | "finish" | "saplings-a" | "saplings-b" | "snowdrift-a" | "snowdrift-b" | "start" | "straight" | "u-turn-left" | "u-turn-right")[];
  /** The side of the chequered flag. By default, `left`. */
  flag?: "left" | "right";
  /** Whether the bonus is refused in round 1 and at speed 0. By default, it is not. */
  strict_bonus?: boolean;
  /** The sleds, by seat. */
  sleds: readonly SnowTailsSledInput[];
  /** The round. By default, 1. */
  round?: number;
  /** The type of action that the game waits for. By default, `play`. */
  phase?: "discard" | "play";
  /** The seats still to play this round. By default, all that race, the leader first. */
  order?: readonly number[];
  /** The cells whose sapling is gone, in the order felled. By default, `[]`. */
  felled?: readonly SnowTailsSpotInput[];
  /** The source of the shuffles. By default, a fresh seed. */
  rng?: RngInput;
  /** How the race ended; null until then. By default, `null`. */
  result?: ResultInput | null;
}

/** The position after an action, and how it came about. */
export interface SnowTailsStep {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: SnowTailsState;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: SnowTailsLegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
  /** What the action did, in order, with nothing hidden. Their `text`s tell no secret. */
  events: SnowTailsEvent[];
}

/** A match, and the changes that led to it. */
export interface SnowTailsUpdate {
  /** The match as it is now. */
  match: SnowTailsMatch;
  /** The changes, oldest first. */
  log: SnowTailsEntry[];
}

/** Whether an action would be accepted; `legal` says which. */
export type SnowTailsVerdict = SnowTailsLegal | Illegal;

/** A race, as one seat or a spectator may know it. */
export interface SnowTailsView {
  /** The game's id. */
  game: "snow-tails";
  /** The version of the rules. */
  rules: 1;
  /** The tiles, from `start` to `finish`. */
  course: ("chasm" | "corner-left" | "corner-right" | "finish" | "saplings-a" | "saplings-b" | "snowdrift-a" | "snowdrift-b" | "start" | "straight" | "u-turn-left" | "u-turn-right")[];
  /** The side of the chequered flag, which breaks ties once no curve is left. */
  flag: "left" | "right";
  /** Whether the bonus is refused in round 1 and at speed 0. */
  strict_bonus: boolean;
  /** The sleds, by seat. */
  sleds: SnowTailsSledView[];
  /** The round, from 1. */
  round: number;
  /** The type of action that the game waits for. */
  phase: "discard" | "play";
  /** The seats still to play this round. The first is to act. */
  order: number[];
  /** The cells whose sapling is gone, in the order felled. */
  felled: SnowTailsSpot[];
  /** How the race ended; null until then. */
  result: Result | null;
}

/** A state without its secrets. */
export interface SnowTailsViewAnswer {
  /** The state as the seat, or a spectator, may know it. */
  view: SnowTailsView;
}

/** Where one seat stands. */
export interface Standing {
  /** The seat, from 0. */
  seat: number;
  /** 1 is the best. Equal seats share the better rank. */
  rank: number;
  /** Whether the seat is out of the game. */
  out: boolean;
  /** From 0 at the start to 1 at the finish. */
  progress: number;
}

/** Where one seat stands. */
export interface StandingInput {
  /** The seat, from 0. */
  seat: number;
  /** 1 is the best. Equal seats share the better rank. */
  rank: number;
  /** Whether the seat is out of the game. */
  out: boolean;
  /** From 0 at the start to 1 at the finish. */
  progress: number;
}

/** The position after an action, and how it came about. */
export interface Step {
  /** Everything about the game, secrets included. Send it back unaltered. */
  state: any;
  /** The seats that the game waits for. Empty exactly when it is over. */
  to_act: number[];
  /** One row per seat, in seat order. */
  standings: Standing[];
  /** Every seat's legal actions. Only with `with_legal_actions`. */
  legal_actions?: LegalMove[];
  /** What the game waits for, or how it ended, as a spectator is told. Only with `lang`. */
  prompt?: string;
  /** What the action did, in order, with nothing hidden. Their `text`s tell no secret. */
  events: any[];
}

/** A seat's turn begins. */
export interface TurnStarted {
  /** Always `turn_started`. */
  type: "turn_started";
  /** Whose turn it is. */
  seat: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** A step of the chart over which the chances changed sharply, by skill or by luck. */
export interface TurningPoint {
  /** The step's first move. It is the only one, unless the chart is thinned. */
  index: number;
  /** The `index` of the chart's point at which the step ends. */
  to_index: number;
  /** Who played the step's first move. */
  seat: number;
  /** What each seat's chance gained or lost, in seat order. */
  changes: number[];
  /** What happened, and what it changed. Only with `lang`. */
  text?: string;
}

/** Someone agreed to the undo that was asked for. */
export interface UndoAgreed {
  /** Always `undo_agreed`. */
  type: "undo_agreed";
  /** Who agreed. */
  seat: number;
  /** The version of the first move to undo. */
  move_version: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Someone declined the request to undo, or withdrew it. */
export interface UndoDeclined {
  /** Always `undo_declined`. */
  type: "undo_declined";
  /** Who did. */
  seat: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** Someone asked to undo a move, and all that followed it. */
export interface UndoRequested {
  /** Always `undo_requested`. */
  type: "undo_requested";
  /** Who asked. */
  seat: number;
  /** The version of the first move to undo. */
  move_version: number;
  /** What happened and why, in a sentence of plain text. Only with `lang`. */
  text?: string;
}

/** An event of a type that was added after this document. On one, redraw. */
export type UnknownEvent = { [key: string]: any };

/** A match, and the changes that led to it. */
export interface Update {
  /** The match as it is now. */
  match: Match;
  /** The changes, oldest first. */
  log: Entry[];
}

/** Whether an action would be accepted; `legal` says which. */
export type Verdict = Legal | Illegal;

/** A state without its secrets. */
export interface ViewAnswer {
  /** The state as the seat, or a spectator, may know it. */
  view: any;
}

/** The games that this release knows. */
export interface Games {
  "cool-runnings": CoolRunningsDocuments;
  "seven-dwarfs": SevenDwarfsDocuments;
  "snow-tails": SnowTailsDocuments;
}

export interface CoolRunningsDocuments {
  Action: CoolRunningsAction;
  ActionInput: CoolRunningsActionInput;
  Entry: CoolRunningsEntry;
  LegalMove: CoolRunningsLegalMove;
  Match: CoolRunningsMatch;
  Move: CoolRunningsMove;
  MoveInput: CoolRunningsMoveInput;
  OptionsInput: CoolRunningsOptionsInput;
  Position: CoolRunningsPosition;
  Record: CoolRunningsRecord;
  State: CoolRunningsState;
  StateInput: CoolRunningsStateInput;
  Step: CoolRunningsStep;
  Update: CoolRunningsUpdate;
  Verdict: CoolRunningsVerdict;
  View: CoolRunningsView;
  PastPosition: CoolRunningsPastPosition;
  Evaluation: CoolRunningsEvaluation;
  Review: CoolRunningsReview;
}

export interface SevenDwarfsDocuments {
  Action: SevenDwarfsAction;
  ActionInput: SevenDwarfsActionInput;
  Entry: SevenDwarfsEntry;
  LegalMove: SevenDwarfsLegalMove;
  Match: SevenDwarfsMatch;
  Move: SevenDwarfsMove;
  MoveInput: SevenDwarfsMoveInput;
  OptionsInput: SevenDwarfsOptionsInput;
  Position: SevenDwarfsPosition;
  Record: SevenDwarfsRecord;
  State: SevenDwarfsState;
  StateInput: SevenDwarfsStateInput;
  Step: SevenDwarfsStep;
  Update: SevenDwarfsUpdate;
  Verdict: SevenDwarfsVerdict;
  View: SevenDwarfsView;
  PastPosition: SevenDwarfsPastPosition;
  Evaluation: SevenDwarfsEvaluation;
  Review: SevenDwarfsReview;
}

export interface SnowTailsDocuments {
  Action: SnowTailsAction;
  ActionInput: SnowTailsActionInput;
  Entry: SnowTailsEntry;
  LegalMove: SnowTailsLegalMove;
  Match: SnowTailsMatch;
  Move: SnowTailsMove;
  MoveInput: SnowTailsMoveInput;
  OptionsInput: SnowTailsOptionsInput;
  Position: SnowTailsPosition;
  Record: SnowTailsRecord;
  State: SnowTailsState;
  StateInput: SnowTailsStateInput;
  Step: SnowTailsStep;
  Update: SnowTailsUpdate;
  Verdict: SnowTailsVerdict;
  View: SnowTailsView;
  PastPosition: SnowTailsPastPosition;
  Evaluation: SnowTailsEvaluation;
  Review: SnowTailsReview;
}

export interface AnyGameDocuments {
  Action: any;
  ActionInput: any;
  Entry: Entry;
  LegalMove: LegalMove;
  Match: Match;
  Move: Move;
  MoveInput: MoveInput;
  OptionsInput: any;
  Position: Position;
  Record: Record;
  State: any;
  StateInput: any;
  Step: Step;
  Update: Update;
  Verdict: Verdict;
  View: any;
  PastPosition: PastPosition;
  Evaluation: Evaluation;
  Review: Review;
}
