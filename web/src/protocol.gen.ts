// Generated from sparrow/server/protocol.py by `npm run types`. Do not edit.

export type Protocol =
  | Meld
  | SeatView
  | PoolTile
  | Offer
  | Wait
  | ScoreLine
  | ShownHand
  | Payment
  | Result
  | Seal
  | TableView
  | Option
  | Prompt
  | Event
  | Update
  | Refusal
  | Answer
  | SetSpeed
  | Undo
  | RulesChoice
  | NewTable
  | TableSummary
  | PastDeal
  | PastGame
  | OpenHand
  | Step
  | Replay
  | Problem;

/**
 * A declared set or chow. Jokers show as `J`.
 */
export interface Meld {
  tiles: string[];
  claimed: boolean;
}
/**
 * What everyone can see of one seat.
 */
export interface SeatView {
  name: string;
  /**
   * The bot's level, or null for a person.
   */
  bot: string | null;
  wind: "E" | "S" | "W" | "N";
  total: number;
  /**
   * How many tiles are in the hand.
   */
  held: number;
  melds: Meld[];
  flower_count: number;
  /**
   * The faces, only where the viewer may see them.
   */
  flowers: string[];
  /**
   * In order; empty where discards share a pool.
   */
  discards: string[];
  /**
   * Where among the discards Riichi was declared.
   */
  riichi: number | null;
}
export interface PoolTile {
  tile: string;
  /**
   * A fixed random place, below `pool_slots`.
   */
  slot: number;
}
/**
 * The tile that can be claimed. It is not yet in the pool or among the discards.
 */
export interface Offer {
  tile: string;
  seat: number;
  /**
   * It is being added to a pung, not discarded.
   */
  robbing: boolean;
}
export interface Wait {
  tile: string;
  unseen: number;
}
export interface ScoreLine {
  label: string;
  tiles: string[];
  amount: number;
  /**
   * A `value` stands alone as the score; a `note` has no amount.
   */
  unit: "points" | "doubles" | "tai" | "value" | "note";
}
/**
 * One seat's hand, laid open after the deal.
 */
export interface ShownHand {
  /**
   * The held tiles, grouped as they were scored.
   */
  groups: string[][];
  melds: Meld[];
  flowers: string[];
  score: number;
  /**
   * A named hand or grade, such as Windy Chows or Mangan.
   */
  title: string | null;
  lines: ScoreLine[];
  waits: string[];
}
export interface Payment {
  payer: number;
  payee: number;
  amount: number;
  reason: string;
}
export interface Result {
  ending: "win" | "drawn" | "faulty-out";
  /**
   * The winner or the offender.
   */
  seat: number | null;
  /**
   * Who discarded the winning tile, or was robbed of it.
   */
  giver: number | null;
  tile: string | null;
  hands: ShownHand[];
  payments: Payment[];
  net: number[];
  goulash_next: boolean;
}
/**
 * Proof that the wall was fixed before play.
 */
export interface Seal {
  /**
   * SHA-256, in hex, of the salt, a space and the wall.
   */
  hash: string;
  /**
   * Null until the deal has ended.
   */
  salt: string | null;
  /**
   * Its tiles, with spaces between; null like the salt.
   */
  wall: string | null;
}
/**
 * All that one viewer may see.
 */
export interface TableView {
  game: "australian" | "monster";
  rules_name: string;
  strict: boolean;
  speed: "slow" | "normal" | "fast";
  /**
   * The viewer's seat, or null for a watcher.
   */
  you: number | null;
  seats: SeatView[];
  /**
   * The viewer's held tiles, sorted, the drawn one included.
   */
  hand: string[];
  drawn: string | null;
  /**
   * Empty unless the viewer is ready; never when strict.
   */
  waits: Wait[];
  /**
   * Counted from 1.
   */
  deal: number;
  /**
   * The round or circuit, counted from 1.
   */
  round: number;
  rounds: number;
  round_wind: ("E" | "S" | "W" | "N") | null;
  dealer: number;
  /**
   * The throw that last chose the dealer.
   */
  dice: number[];
  /**
   * Tiles left to draw.
   */
  wall: number;
  dora: string | null;
  goulash: boolean;
  goulash_pool: number;
  pool: PoolTile[];
  /**
   * 0 where each seat keeps its own discards.
   */
  pool_slots: number;
  phase: "exchange" | "turn" | "claims" | "deal-over" | "game-over";
  /**
   * Whose turn it is; during claims, whose it was.
   */
  turn: number | null;
  offer: Offer | null;
  /**
   * Which of the exchanges this is, counted from 1.
   */
  exchange: number | null;
  /**
   * During an exchange, whom each seat swaps with.
   */
  partners: number[];
  result: Result | null;
  /**
   * When the game is over, each seat's place; ties share.
   */
  places: number[];
  seal: Seal;
  /**
   * A move has been taken back in this game.
   */
  practice: boolean;
  /**
   * The id of the decision that the viewer could take back.
   */
  undo: string | null;
}
/**
 * One thing that the player may do.
 */
export interface Option {
  /**
   * Sent back as it stands, such as `discard 5p`.
   */
  action: string;
  kind:
    | "discard"
    | "riichi"
    | "win"
    | "chow"
    | "pung"
    | "kong"
    | "concealed-kong"
    | "added-kong"
    | "swap"
    | "pass"
    | "next-deal";
  /**
   * The game's own word: Pung or Pon, Mah Jong, Ron or Tsumo.
   */
  label: string;
  /**
   * The tile to discard, or the whole set to be made. At a strict table a call may have none, and its button must look no different.
   */
  tiles: string[];
  /**
   * A reason to ask before doing it.
   */
  warning: string | null;
}
export interface Prompt {
  id: string;
  options: Option[];
  /**
   * In an exchange, how many tiles to pick; answer `exchange 1m 5p N`. Else 0.
   */
  choose: number;
  choose_from: string[];
}
/**
 * Something that just happened. Tiles that the viewer may not see are left out.
 */
export interface Event {
  kind:
    | "dice"
    | "deal"
    | "dora"
    | "draw"
    | "supplement"
    | "flower"
    | "discard"
    | "riichi"
    | "chow"
    | "pung"
    | "kong"
    | "concealed-kong"
    | "added-kong"
    | "swap"
    | "gave"
    | "received"
    | "outranked"
    | "faulty-claim"
    | "win"
    | "drawn"
    | "faulty-out"
    | "undo";
  seat: number | null;
  /**
   * The discarder, the partner, or whose claim won.
   */
  other: number | null;
  tiles: string[];
  /**
   * The word called out, to show beside the caller.
   */
  call: string | null;
  /**
   * A sentence for this viewer; empty if not worth saying.
   */
  text: string;
}
/**
 * Sent on connecting and after every change that the viewer can see.
 */
export interface Update {
  type: "update";
  seq: number;
  events: Event[];
  view: TableView;
  prompt: Prompt | null;
}
export interface Refusal {
  type: "refusal";
  message: string;
  /**
   * Connecting again will not help.
   */
  final: boolean;
}
export interface Answer {
  type: "answer";
  prompt: string;
  action: string;
}
export interface SetSpeed {
  type: "speed";
  speed: "slow" | "normal" | "fast";
}
export interface Undo {
  type: "undo";
  /**
   * The view's `undo`, so that a repeated tap is harmless.
   */
  decision: string;
}
/**
 * `GET /api/rules` gives a list of these.
 */
export interface RulesChoice {
  id: string;
  game: "australian" | "monster";
  name: string;
  description: string;
  /**
   * The usual length, from 1 to `most_rounds`.
   */
  rounds: number;
  most_rounds: number;
  can_be_strict: boolean;
}
/**
 * The body of `POST /api/tables`, which answers with a `TableSummary`.
 */
export interface NewTable {
  rules: string;
  name: string;
  rounds: number | null;
  strict: boolean;
  speed: "slow" | "normal" | "fast";
}
/**
 * `GET /api/tables` lists this device's tables, newest first.
 *
 * A table's page is `/table/{id}`, and its WebSocket `/api/tables/{id}/socket`.
 */
export interface TableSummary {
  id: string;
  game: "australian" | "monster";
  rules_name: string;
  names: string[];
  totals: number[];
  you: number;
  deal: number;
  finished: boolean;
  practice: boolean;
  /**
   * The totals at the start and after each deal.
   */
  progress: number[][];
  /**
   * The time of the last move, in ISO 8601.
   */
  played_at: string;
}
export interface PastDeal {
  ending: "win" | "drawn" | "faulty-out";
  /**
   * The winner or the offender.
   */
  seat: number | null;
  /**
   * The winning hand's name, if it has one.
   */
  title: string | null;
  goulash: boolean;
}
/**
 * A game's finished deals.
 *
 * From `GET /api/tables/{id}/deals`, or `POST /api/records/deals` with a record as the body.
 * `GET /api/tables/{id}/record` gives the record.
 */
export interface PastGame {
  game: "australian" | "monster";
  rules_name: string;
  names: string[];
  you: number | null;
  finished: boolean;
  practice: boolean;
  /**
   * The totals at the start and after each deal.
   */
  progress: number[][];
  deals: PastDeal[];
}
export interface OpenHand {
  /**
   * Sorted, without the drawn tile.
   */
  held: string[];
  drawn: string | null;
  melds: Meld[];
  flowers: string[];
  /**
   * Those that nobody claimed, in order.
   */
  discards: string[];
  /**
   * Where among the discards Riichi was declared.
   */
  riichi: number | null;
}
/**
 * The table after something has happened, with every hand open.
 */
export interface Step {
  /**
   * The last action made by now, as an index into the deal's actions in the record. Null before the first.
   */
  action: number | null;
  /**
   * Whom the step is about.
   */
  seat: number | null;
  text: string;
  hands: OpenHand[];
  offer: Offer | null;
  wall: number;
}
/**
 * One finished deal. Add `/{number}`, counted from 1, to either address of a `PastGame`.
 */
export interface Replay {
  steps: Step[];
  end: TableView;
  /**
   * How many of the game's deals are finished.
   */
  deals: number;
}
/**
 * The body of every HTTP error.
 */
export interface Problem {
  error: string;
}
