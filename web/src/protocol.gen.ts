// Generated from sparrow/server/protocol by `npm run types`. Do not edit.

export type Protocol =
  | Advice
  | Aim
  | Answer
  | AskBuilder
  | AskCoach
  | AskFinder
  | AskHand
  | AskKit
  | AskScore
  | AskTrial
  | Book
  | BookChapter
  | BookHand
  | BookPassage
  | BookSection
  | BookSentence
  | BuiltHand
  | Chair
  | Choice
  | Code
  | Company
  | Consent
  | Event
  | Found
  | HandTrial
  | HouseDraft
  | HouseEdit
  | HouseKey
  | HouseLinks
  | HouseOption
  | HouseRules
  | HouseSection
  | Invitation
  | Joined
  | Kit
  | LessonPage
  | LessonView
  | Meld
  | Mind
  | Mistake
  | Move
  | NewHouse
  | NewLesson
  | NewPractice
  | NewSheet
  | NewTable
  | Offer
  | OpenHand
  | Option
  | PastDeal
  | PastGame
  | Payment
  | Piece
  | Ping
  | Pong
  | PoolTile
  | PracticeView
  | Problem
  | Prompt
  | Question
  | Read
  | Refusal
  | Remove
  | Replay
  | Result
  | Review
  | Room
  | RulesChoice
  | Say
  | ScoreLine
  | Scoring
  | Seal
  | SeatMove
  | SeatRequest
  | SeatView
  | SetBot
  | SetSpeed
  | Shape
  | SheetDeal
  | SheetDraft
  | SheetEdit
  | SheetEntry
  | SheetKey
  | SheetLinks
  | SheetMark
  | SheetPreview
  | SheetRemoval
  | SheetSeat
  | SheetSpecial
  | SheetStanding
  | SheetSummary
  | SheetView
  | ShownHand
  | Sit
  | Slot
  | Stand
  | Start
  | Step
  | Suggestion
  | TableSummary
  | TableView
  | Undo
  | Update
  | Wait;

export interface Advice {
  deal: number;
  /**
   * Best first. Empty once the deal has ended.
   */
  aims: Aim[];
  /**
   * If asked for, and there is a choice.
   */
  suggestion: Suggestion | null;
}
/**
 * A hand to go for.
 */
export interface Aim {
  id: string;
  name: string;
  /**
   * The finished hand, without the declared sets.
   */
  groups: Slot[][];
  needed: Wait[];
  distance: number;
  value: number;
  /**
   * Of going out with it when following the coach, 0 to 1.
   */
  chance: number;
  possible: boolean;
}
export interface Slot {
  tile: string;
  /**
   * The tile, a joker, or null if it is still needed.
   */
  held_as: string | null;
}
export interface Wait {
  tile: string;
  unseen: number;
}
export interface Suggestion {
  /**
   * The id of the prompt that it answers.
   */
  prompt: string;
  move: Move;
  reasons: string;
}
export interface Move {
  /**
   * As an `Option` has it, or `exchange`.
   */
  kind: string;
  tiles: string[];
  /**
   * Such as `discard 5 circles`.
   */
  text: string;
}
export interface Answer {
  type: "answer";
  prompt: string;
  action: string;
}
/**
 * The body of `POST /api/house/hand`, which answers with `BuiltHand`.
 */
export interface AskBuilder {
  data: {
    [k: string]: unknown;
  };
  /**
   * The id of a hand or yaku in the data. It may be unfinished.
   */
  hand: string;
  seed: number;
}
/**
 * The body of `POST /api/tables/{id}/coach`, which answers with `Advice`.
 */
export interface AskCoach {
  /**
   * A hand to show however poor it has become.
   */
  pinned: string | null;
  /**
   * Shown again once impossible.
   *
   * @maxItems 12
   */
  earlier: string[];
  suggest: boolean;
}
/**
 * The body of `POST /api/finder`, which answers with `Found`.
 */
export interface AskFinder {
  rules: string;
  goulash: boolean;
  hand: string;
  seat: "E" | "S" | "W" | "N";
  round: "E" | "S" | "W" | "N";
  /**
   * The name of a hand to show first.
   */
  wanted: string;
}
/**
 * The body of `POST /api/scorer/read`, which answers with a list of `Piece`.
 */
export interface AskHand {
  rules: string;
  goulash: boolean;
  hand: string;
}
/**
 * The body of `POST /api/scorer/kit`, which answers with `Kit`.
 */
export interface AskKit {
  rules: string;
  goulash: boolean;
}
/**
 * The body of `POST /api/scorer/score`, which answers with `Scoring`.
 */
export interface AskScore {
  rules: string;
  goulash: boolean;
  hand: string;
  /**
   * If null, the number of tiles tells.
   */
  winner: boolean | null;
  self_drawn: boolean | null;
  /**
   * By `Question.field`.
   */
  answers: {
    [k: string]: string | boolean;
  };
}
/**
 * The body of `POST /api/house/trial`. Bots play a few deals, numbered from `seed`.
 */
export interface AskTrial {
  data: {
    [k: string]: unknown;
  };
  /**
   * The id of a hand or yaku in the data. It may be unfinished.
   */
  hand: string;
  seed: number;
  /**
   * At most.
   */
  deals: number;
}
export interface Book {
  game: "australian" | "monster";
  name: string;
  description: string;
  /**
   * From the preset that is named in `preset`.
   */
  differences: string[];
  preset: string;
  chapters: BookChapter[];
  sections: BookSection[];
  /**
   * The words that a card of hands needs explained.
   */
  key: string;
  sources: string;
}
export interface BookChapter {
  title: string;
  passages: BookPassage[];
}
export interface BookPassage {
  sentences: BookSentence[];
  tiles: string[][];
  /**
   * The first row is the headings.
   */
  table: string[][];
}
export interface BookSentence {
  text: string;
  /**
   * Our own reading, where the sources are silent or disagree.
   */
  ours: boolean;
}
export interface BookSection {
  title: string;
  about: BookSentence[];
  hands: BookHand[];
}
export interface BookHand {
  id: string;
  name: string;
  also: string[];
  words: string;
  value: string;
  /**
   * Empty if losers score nothing for it.
   */
  ready: string;
  claims: string;
  notes: BookSentence[];
  /**
   * An example. Empty if the hand cannot win.
   */
  groups: string[][];
}
export interface BuiltHand {
  tiles: number;
  wanted: number;
  /**
   * For each part, groups that it could be.
   */
  parts: string[][][];
  /**
   * Whole hands, once it can be won.
   */
  examples: string[][][];
  /**
   * The shape as the rulebook puts it, once it can be won.
   */
  words: string;
  problem: string;
  overlaps: string[];
}
export interface Chair {
  /**
   * Empty for a free seat in the waiting room.
   */
  name: string;
  /**
   * The level of the bot that plays, or will; else null.
   */
  bot: string | null;
  /**
   * Its person is not connected. Any player may then send `Mind`.
   */
  away: boolean;
  /**
   * A bot plays for its person until they are back.
   */
  minded: boolean;
  /**
   * Between deals: it is not holding up the next.
   */
  confirmed: boolean;
}
export interface Choice {
  value: string;
  label: string;
}
/**
 * The body of `POST /api/join`: a table's code or a `SeatMove`'s, in any case and spacing.
 */
export interface Code {
  code: string;
}
/**
 * Who is at a table with friends.
 */
export interface Company {
  /**
   * The short code, such as `K7M 4XW`.
   */
  code: string;
  host: number;
  chairs: Chair[];
  requests: SeatRequest[];
  /**
   * Seconds for each decision.
   */
  timer: number | null;
  /**
   * What `Say` may say.
   */
  phrases: string[];
  /**
   * Each time that a seat was handed over during the game. Keep these on show.
   */
  notices: string[];
  /**
   * A seat that was this device's until the others gave it to a new one. `Sit` takes it back with nobody's consent.
   */
  reclaim: number | null;
  /**
   * The name of the player who has opened a rematch.
   */
  rematch: string | null;
}
/**
 * A watcher is asking for a seat. Everyone sees it.
 */
export interface SeatRequest {
  id: number;
  name: string;
  seat: number;
  /**
   * They say that it is their own seat, on a new device.
   */
  returning: boolean;
  /**
   * The viewer is the one asking.
   */
  yours: boolean;
  /**
   * The seats whose `Consent` is still needed.
   */
  deciders: number[];
}
export interface Consent {
  type: "consent";
  request: number;
  agree: boolean;
}
/**
 * Something that just happened. Tiles that the viewer may not see are left out.
 *
 * A `chat` has its phrase as `call`. A `notice` tells of a seat changing hands, or the timer.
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
    | "undo"
    | "chat"
    | "notice";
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
export interface Found {
  /**
   * The wanted hand, then the nearest first.
   */
  aims: Aim[];
  /**
   * The id of the hand that the coach would go for.
   */
  best: string | null;
  /**
   * For a rack that holds its drawn tile.
   */
  move: Move | null;
  reasons: string;
  /**
   * Why the wanted hand is not shown.
   */
  note: string;
}
export interface HandTrial {
  deals: number;
  drawn: number;
  /**
   * Deals won with the hand.
   */
  wins: number;
}
export interface HouseDraft {
  data: {
    [k: string]: unknown;
  };
}
/**
 * The body of `POST /api/house/{id}/save`, which answers with `HouseRules`.
 */
export interface HouseEdit {
  data: {
    [k: string]: unknown;
  };
  key: string;
  revision: number;
}
/**
 * The body of `POST /api/house/{id}/remove` and `/links`. A stale revision gets 409.
 */
export interface HouseKey {
  key: string;
  revision: number;
}
export interface HouseLinks {
  read: string;
  read_qr: string;
  /**
   * Empty without the right key.
   */
  edit: string;
  edit_qr: string;
  local_only: boolean;
}
export interface HouseOption {
  table: string;
  key: string;
  label: string;
  hint: string;
  choices: Choice[];
  /**
   * Null unless it is a number.
   */
  least: number | null;
  most: number | null;
}
/**
 * From `GET /api/house/{id}`, which also takes a preset's name, and `POST /api/house/read`.
 */
export interface HouseRules {
  /**
   * Empty unless they are saved.
   */
  id: string;
  revision: number;
  /**
   * Empty except on the device that made them.
   */
  key: string;
  data: {
    [k: string]: unknown;
  };
  preset_name: string;
  /**
   * The nearest preset.
   */
  usual: {
    [k: string]: unknown;
  };
  differences: string[];
  sections: HouseSection[];
}
export interface HouseSection {
  title: string;
  options: HouseOption[];
}
/**
 * From `GET /api/tables/{id}/invitation`, for a table with friends. It holds no seat.
 */
export interface Invitation {
  /**
   * The table's page, at an address that other devices can use.
   */
  link: string;
  /**
   * To type at the page `/join`.
   */
  code: string;
  /**
   * The link's picture: `/api/tables/{id}/qr.svg`.
   */
  qr: string;
  /**
   * The server listens to this computer alone.
   */
  local_only: boolean;
}
/**
 * The answer to a `Code`. Go on to `/table/{table}`.
 */
export interface Joined {
  table: string;
  /**
   * A seat has moved to this device.
   */
  moved: boolean;
}
/**
 * What there is to tap.
 */
export interface Kit {
  game: "australian" | "monster";
  /**
   * Between turns. A winning hand has one more.
   */
  hand_size: number;
  has_goulash: boolean;
  copies: {
    [k: string]: number;
  };
  rows: string[][];
  flowers: string[];
  shapes: Shape[];
}
/**
 * A way to enter several tiles with one tap.
 */
export interface Shape {
  name: string;
  /**
   * What a tap on each tile enters.
   */
  tiles: {
    [k: string]: string[];
  };
  claimable: boolean;
  /**
   * It lies on the table even when it is not claimed.
   */
  declared: boolean;
}
/**
 * What the teacher is saying.
 */
export interface LessonPage {
  text: string;
  /**
   * A picture, in groups.
   */
  tiles: string[][];
  /**
   * The part of the table that it speaks of.
   */
  look: ("rack" | "middle" | "laid" | "waits" | "dora" | "score" | "payments") | null;
  /**
   * The one move allowed. If null, `Read` goes on.
   */
  move: Move | null;
  /**
   * For a wrong tap.
   */
  nudge: string;
}
export interface LessonView {
  /**
   * Counted from 1.
   */
  step: number;
  steps: number;
  /**
   * Null while the others play.
   */
  page: LessonPage | null;
}
/**
 * A declared set or chow. Jokers show as `J`.
 */
export interface Meld {
  tiles: string[];
  claimed: boolean;
}
/**
 * Have a bot mind the seat of someone who is away, or go back to waiting for them.
 */
export interface Mind {
  type: "mind";
  seat: number;
  mind: boolean;
}
export interface Mistake {
  /**
   * An index into the deal's actions, like a `Step`'s.
   */
  action: number;
  played: Move;
  better: Move;
  /**
   * In expected points, to the nearest ten.
   */
  cost: number;
  reasons: string;
}
/**
 * The body of `POST /api/house`, which answers with `HouseRules`.
 */
export interface NewHouse {
  data: {
    [k: string]: unknown;
  };
  /**
   * Made up by the client, so that a repeat saves no second copy.
   */
  id: string;
}
/**
 * The body of `POST /api/lessons`, which answers with a `TableSummary`.
 *
 * If the device has this lesson under way, that is the table it is given.
 */
export interface NewLesson {
  /**
   * The game that it teaches.
   */
  lesson: string;
  name: string;
  speed: "slow" | "normal" | "fast";
}
/**
 * The body of `POST /api/practice`, which answers with a `TableSummary`.
 */
export interface NewPractice {
  rules: string;
  /**
   * The id of a hand or yaku.
   */
  hand: string;
  name: string;
  speed: "slow" | "normal" | "fast";
}
/**
 * The body of `POST /api/sheets`, which answers with a `SheetSummary`.
 */
export interface NewSheet {
  /**
   * Made up by the client, so that a repeat makes no second sheet.
   */
  id: string;
  rules: string;
  title: string;
  /**
   * In the order of play, from the first East.
   */
  names: string[];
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
  /**
   * Open a waiting room. The host must give a name.
   */
  friends: boolean;
  /**
   * Seconds for each decision; only with friends.
   */
  timer: number | null;
  /**
   * If null, only without friends. A strict table never has the coach.
   */
  coach: boolean | null;
  /**
   * Each bot's level; `steady` if left out.
   *
   * @maxItems 3
   */
  bots: string[];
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
export interface Payment {
  payer: number;
  payee: number;
  amount: number;
  reason: string;
}
/**
 * Tiles that lie together.
 */
export interface Piece {
  tiles: string[];
  lies: "held" | "claimed" | "declared" | "aside";
}
/**
 * Answered by `Pong`, so that a browser can tell when its connection has died.
 */
export interface Ping {
  type: "ping";
}
export interface Pong {
  type: "pong";
}
export interface PoolTile {
  tile: string;
  /**
   * A fixed random place, below `pool_slots`.
   */
  slot: number;
}
export interface PracticeView {
  rules: string;
  hand: string;
  name: string;
  /**
   * The id of the hand to pin in the coach.
   */
  aim: string | null;
  tip: string;
  /**
   * The deal has been won with it.
   */
  made: boolean;
}
/**
 * The body of every HTTP error.
 */
export interface Problem {
  error: string;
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
export interface Question {
  /**
   * As in a `score` request.
   */
  field: string;
  text: string;
  /**
   * Empty for a question of yes or no.
   */
  choices: Choice[];
  /**
   * As given, or else as assumed.
   */
  answer: string | boolean;
}
/**
 * The learner has read a step that asks for no move.
 */
export interface Read {
  type: "read";
  step: number;
}
export interface Refusal {
  type: "refusal";
  message: string;
  /**
   * Connecting again will not help.
   */
  final: boolean;
}
/**
 * The host frees a seat in the waiting room.
 */
export interface Remove {
  type: "remove";
  seat: number;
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
  /**
   * Tiles in the whole wall, before any were dealt.
   */
  wall_size: number;
  dora: string | null;
  goulash: boolean;
  goulash_pool: number;
  /**
   * The tile whose copies are this deal's jokers.
   */
  wild_tile: string | null;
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
   * A move has been taken back, or the wall is stacked.
   */
  practice: boolean;
  /**
   * The wall was arranged for a lesson or practice.
   */
  stacked: boolean;
  /**
   * The id of the decision that the viewer could take back.
   */
  undo: string | null;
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
 * Add `/review` to the address of a table's `Replay`, or `/review/{seat}` to a record's.
 */
export interface Review {
  /**
   * Costliest first.
   */
  mistakes: Mistake[];
}
/**
 * The waiting room. It is sent in place of `Update` until the host starts the game.
 */
export interface Room {
  type: "room";
  seq: number;
  events: Event[];
  game: "australian" | "monster";
  rules_name: string;
  /**
   * From the nearest preset, if these are house rules.
   */
  differences: string[];
  rounds: number;
  strict: boolean;
  coach: boolean;
  you: number | null;
  /**
   * For `SetBot`.
   */
  levels: string[];
  company: Company;
}
/**
 * `GET /api/rules` gives the presets, this device's house rules, and any in `?also=ID,ID`.
 */
export interface RulesChoice {
  id: string;
  house: boolean;
  game: "australian" | "monster";
  name: string;
  description: string;
  /**
   * The usual length, from 1 to `most_rounds`.
   */
  rounds: number;
  most_rounds: number;
  can_be_strict: boolean;
  /**
   * The bots' levels. The usual one is `steady`.
   */
  levels: string[];
}
/**
 * Players only. Everyone gets a `chat` event.
 */
export interface Say {
  type: "say";
  phrase: string;
}
export interface Scoring {
  /**
   * As understood.
   */
  hand: string;
  state: "unfinished" | "loser" | "winner" | "no-win";
  score: number;
  tai: number | null;
  title: string | null;
  lines: ScoreLine[];
  waits: string[];
  /**
   * Why it does not win.
   */
  reason: string;
  /**
   * For a hand that does not win.
   */
  nearest: Aim[];
  /**
   * Only those that can change the score.
   */
  questions: Question[];
}
/**
 * From `POST /api/tables/{id}/move`, with no body: a secret that moves the asker's seat.
 *
 * It works once, and a new one cancels it. The page `/move` reads the code from after the `#`,
 * which browsers do not send, and posts it as a `Code` when the player agrees. The old device
 * becomes a watcher or, in a game against bots, gets a final `Refusal`.
 */
export interface SeatMove {
  /**
   * The page `/move#CODE`.
   */
  link: string;
  /**
   * To type at the page `/join`, such as `K7M4X W29CF`.
   */
  code: string;
  /**
   * The link's picture, as a `data:` address for an `img`.
   */
  qr: string;
  /**
   * How long it lasts.
   */
  seconds: number;
  local_only: boolean;
}
/**
 * The host picks the level for a free seat in the waiting room.
 */
export interface SetBot {
  type: "bot";
  seat: number;
  level: string;
}
export interface SetSpeed {
  type: "speed";
  speed: "slow" | "normal" | "fast";
}
/**
 * A deal, worked out. Its lists are by player.
 */
export interface SheetDeal {
  id: string;
  entry: SheetEntry;
  standing: SheetStanding;
  summary: string;
  scores: (number | null)[];
  payments: Payment[];
  net: number[];
  totals: number[];
  /**
   * What to check, since an earlier deal changed; or nothing.
   */
  doubt: string;
}
/**
 * What happened in a deal. It is by player, so it stays true when the winds are reworked.
 */
export interface SheetEntry {
  ending: "win" | "drawn" | "faulty-out";
  /**
   * The winner, or the offender.
   */
  player: number | null;
  /**
   * For a win, one for each player.
   *
   * @maxItems 5
   */
  marks: SheetMark[];
  /**
   * Monster: the discarder; for Tsumo, the winner.
   */
  giver: number | null;
  /**
   * It counts only where the dice choose.
   */
  dealer: number | null;
  /**
   * Who sat out, of five.
   */
  out: number | null;
}
/**
 * What one player scored in a deal.
 */
export interface SheetMark {
  /**
   * Points; in Monster Mahjong, Tai.
   */
  score: number | null;
  /**
   * In place of a score: won, or ready for.
   */
  special: string | null;
  concealed: boolean;
  faulty_claims: number;
  /**
   * The scorer's name for the hand.
   */
  title: string | null;
  /**
   * The seat's `place`, if the scorer asked.
   */
  counted_for: string | null;
}
/**
 * How a deal begins.
 */
export interface SheetStanding {
  /**
   * Null until the dice have chosen.
   */
  dealer: number | null;
  by_dice: boolean;
  /**
   * From the dealer; empty until there is one.
   */
  seats: SheetSeat[];
  out: number | null;
  /**
   * From 1.
   */
  round: number;
  round_wind: "E" | "S" | "W" | "N";
  goulash: boolean;
  pool: number;
}
export interface SheetSeat {
  player: number;
  wind: "E" | "S" | "W" | "N";
  /**
   * All that a hand's count depends on, besides the hand.
   */
  place: string;
}
/**
 * The body of `POST /api/sheets/{id}/preview`, which answers with a `SheetPreview`.
 */
export interface SheetDraft {
  /**
   * The deal being corrected; null for a new one.
   */
  deal: string | null;
  entry: SheetEntry;
}
/**
 * The body of `POST /api/sheets/{id}/edits`, which answers with the `SheetView`.
 *
 * An edit made on an old revision gets 409. One sent twice is made once.
 */
export interface SheetEdit {
  key: string;
  /**
   * Made up by the client. A new deal takes it as its own.
   */
  id: string;
  revision: number;
  action: "add" | "correct" | "remove" | "rename";
  deal: string | null;
  entry: SheetEntry | null;
  title: string;
  /**
   * With the title, for `rename`.
   */
  names: string[];
}
/**
 * The body of `POST /api/sheets/{id}/links`, which answers with `SheetLinks`.
 */
export interface SheetKey {
  key: string;
}
export interface SheetLinks {
  watch: string;
  watch_qr: string;
  edit: string;
  edit_qr: string;
  local_only: boolean;
}
export interface SheetPreview {
  standing: SheetStanding;
  deal: SheetDeal | null;
  /**
   * Why there is no deal yet.
   */
  lacking: string;
}
/**
 * The body of `POST /api/sheets/{id}/remove`. A stale revision gets 409.
 */
export interface SheetRemoval {
  key: string;
  revision: number;
}
/**
 * A hand that can be picked by name.
 */
export interface SheetSpecial {
  id: string;
  name: string;
  also: string[];
  concealed: boolean;
  in_goulash: boolean;
  won: number;
  /**
   * 0 if being ready for it earns no fixed sum.
   */
  ready: number;
}
/**
 * `GET /api/sheets` lists those that this device started, newest first.
 */
export interface SheetSummary {
  id: string;
  key: string;
  title: string;
  rules_name: string;
  names: string[];
  deals: number;
  started_at: string;
}
/**
 * From `GET /api/sheets/{id}`. `GET /api/sheets/{id}/revision` is the cheap way to watch.
 */
export interface SheetView {
  id: string;
  revision: number;
  title: string;
  started_at: string;
  /**
   * For the scorer: the rules that the sheet began with.
   */
  rules: string;
  rules_name: string;
  game: "australian" | "monster";
  names: string[];
  starting_points: number;
  deals: SheetDeal[];
  next: SheetStanding;
  /**
   * Every round has been played. The sheet may go on.
   */
  full_game: boolean;
  specials: SheetSpecial[];
  /**
   * Who scores in a deal that is won.
   */
  paid: "everyone" | "ready" | "winner";
}
/**
 * In the waiting room: take a free seat, or change your own seat or name.
 *
 * Once play has begun it makes a `SeatRequest`: for a bot's seat, which the host decides, or for
 * that of someone who is away, which all the players who are here must agree to. Someone whom
 * the host has removed must ask in the waiting room too.
 */
export interface Sit {
  type: "sit";
  name: string;
  /**
   * Null for the first that is free.
   */
  seat: number | null;
}
/**
 * Leave your seat in the waiting room, or withdraw your request. The host's role passes on.
 */
export interface Stand {
  type: "stand";
}
/**
 * The host starts the game, or any player if the host is away.
 *
 * Where the rules seat players by dice, the seats change now.
 */
export interface Start {
  type: "start";
}
/**
 * `GET /api/tables` lists this device's tables, newest first.
 *
 * A table's page is `/table/{id}`, and its WebSocket `/api/tables/{id}/socket`.
 *
 * When a game is over, `POST /api/tables/{id}/rematch` answers with the table for the next, the
 * same one for every player. With friends it is a waiting room with the seats kept, and whoever
 * asked first is its host.
 */
export interface TableSummary {
  id: string;
  game: "australian" | "monster";
  rules_name: string;
  names: string[];
  totals: number[];
  you: number;
  friends: boolean;
  /**
   * 0 in the waiting room, where free seats have empty names.
   */
  deal: number;
  finished: boolean;
  practice: boolean;
  lesson: boolean;
  /**
   * The name of the hand, at a table stacked for it.
   */
  practising: string | null;
  /**
   * The totals at the start and after each deal.
   */
  progress: number[][];
  /**
   * The time of the last move, in ISO 8601.
   */
  played_at: string;
}
export interface Undo {
  type: "undo";
  /**
   * The view's `undo`, so that a repeated tap is harmless.
   */
  decision: string;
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
  /**
   * Null in a game alone against bots.
   */
  company: Company | null;
  /**
   * The coach is allowed.
   */
  coach: boolean;
  lesson: LessonView | null;
  practising: PracticeView | null;
  /**
   * On the timer, as this is sent. It is the same for all, whoever is deciding, and null when no timer is running.
   */
  seconds_left: number | null;
}
