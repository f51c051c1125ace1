// Generated from sparrow/app/protocol by `npm run types`. Do not edit.

export type Protocol =
  | Advice
  | Aim
  | Answer
  | AskBuilder
  | AskCoach
  | AskDrillRound
  | AskFinder
  | AskHand
  | AskKit
  | AskLink
  | AskScore
  | AskTrial
  | Book
  | BookChapter
  | BookHand
  | BookPassage
  | BookSection
  | BookSentence
  | BuiltHand
  | CheckPresence
  | Choice
  | ClubEventEdit
  | ClubEventRemoval
  | ClubEventSummary
  | ClubEventView
  | Code
  | Comparison
  | ConfirmPresence
  | Consent
  | CopyLink
  | CourseLesson
  | DrillChoice
  | DrillKey
  | DrillQuestion
  | DrillRound
  | Entrant
  | Event
  | FinderAnswer
  | FreeSeat
  | HandCollection
  | HandLink
  | HandTrial
  | HouseDraft
  | HouseEdit
  | HouseKey
  | HouseLinks
  | HouseOption
  | HouseRules
  | HouseSection
  | HouseWarnings
  | Invitation
  | Joined
  | KeepValues
  | KeptValues
  | Kit
  | LatestRematch
  | LeftOut
  | LessonPage
  | LessonView
  | LinkCode
  | Meanings
  | Meld
  | Merged
  | MindSeat
  | Mistake
  | Move
  | NamesReading
  | NewClubEvent
  | NewEntrant
  | NewHouse
  | NewLesson
  | NewPractice
  | NewSetDeal
  | NewSheet
  | NewTable
  | Offer
  | OpenHand
  | OpenedCopy
  | OpenedHand
  | OpenedRules
  | OpenedSheet
  | Option
  | PastDeal
  | PastGame
  | PaymentView
  | Ping
  | Placing
  | Pong
  | PoolTile
  | PracticeView
  | Problem
  | Prompt
  | Question
  | Refusal
  | Replay
  | Restored
  | Result
  | ResultHand
  | Review
  | Room
  | RulesChoice
  | Say
  | ScoreLine
  | Scoring
  | Seal
  | SeatMove
  | SeatRequest
  | SeatStatus
  | SeatView
  | SeatingView
  | SessionTable
  | SessionView
  | SetBot
  | SetDeal
  | SetDealLink
  | SetSpeed
  | Shape
  | SheetAward
  | SheetDeal
  | SheetDraft
  | SheetEdit
  | SheetEntry
  | SheetFixture
  | SheetKey
  | SheetLinks
  | SheetMark
  | SheetPreview
  | SheetQuery
  | SheetRemoval
  | SheetSeat
  | SheetSpecial
  | SheetStanding
  | SheetSummary
  | SheetTiles
  | SheetView
  | Sit
  | Slot
  | Stand
  | Start
  | Step
  | Suggestion
  | TableCode
  | TableCodes
  | TableOpened
  | TableSheet
  | TableSummary
  | TableView
  | Term
  | TileGroup
  | TurnPage
  | TypedTotals
  | Undo
  | Update
  | Wait
  | WhichDeal
  | ClientMessage
  | ServerMessage;
export type ClientMessage =
  | Answer
  | SetSpeed
  | Undo
  | TurnPage
  | Ping
  | Sit
  | Stand
  | FreeSeat
  | SetBot
  | Start
  | Consent
  | MindSeat
  | CheckPresence
  | ConfirmPresence
  | Say;
export type ServerMessage = Update | Room | Refusal | Pong;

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
  /**
   * The id of the aim that the advice names.
   */
  named: string | null;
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
  /**
   * If not possible, such as `Too few tiles are left`.
   */
  why_not: string;
  /**
   * `concealed` if a claimed set would lower it; `about` where the score depends on how the hand is finished.
   */
  value_is: "exact" | "concealed" | "about";
}
export interface Slot {
  tile: string;
  /**
   * The tile, a joker, or null if it is still needed.
   */
  held_as: string | null;
  /**
   * Filled by the tile on offer, which can be claimed.
   */
  offered: boolean;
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
/**
 * A move: the id of the `Prompt` that it answers, and the chosen `Option`'s action.
 */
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
 * The body of `POST /api/drills`, which answers with `DrillRound`.
 */
export interface AskDrillRound {
  rules: string;
  seed: number;
  /**
   * If null, some of each.
   */
  topic: ("name" | "fishing" | "score" | "discard") | null;
  /**
   * To bring back, first to last.
   *
   * @maxItems 50
   */
  again: DrillKey[];
}
/**
 * Under the same rules, the same key always gives the same question.
 */
export interface DrillKey {
  topic: "name" | "fishing" | "score" | "discard";
  /**
   * The id of the hand that it is built from.
   */
  hand: string;
  seed: number;
}
/**
 * The body of `POST /api/finder`, which answers with `FinderAnswer`.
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
  /**
   * The ids of the only hands to rank, if not all.
   */
  among: string[] | null;
}
/**
 * The body of `POST /api/scorer/read`, which answers with a list of `TileGroup`.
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
 * The body of `POST /api/scorer/link`, which answers with `HandLink`.
 */
export interface AskLink {
  query: string;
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
   * By `Question.field`. `made` is the claimed set that `win` completed, if any.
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
  /**
   * The same, shortened for a card of hands.
   */
  card_differences: string[];
  preset: string;
  chapters: BookChapter[];
  sections: BookSection[];
  /**
   * The words that a card of hands needs explained.
   */
  key: string;
  sources: string;
  follows: string;
  /**
   * What a player may look for, and our word.
   */
  other_words: {
    [k: string]: string;
  };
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
  /**
   * In the book that the rules follow.
   */
  page: number | null;
  /**
   * Each way to make it, if `words` could not hold them.
   */
  in_full: string[];
  filing: HandFiling | null;
}
export interface HandFiling {
  /**
   * Listed under the first, and found under any.
   */
  families: (
    | "Ordinary"
    | "Runs"
    | "Chows"
    | "Pairs"
    | "Sets"
    | "Winds"
    | "Dragons"
    | "Colours"
    | "Honours and terminals"
    | "Numbers"
    | "Others"
    | "Ways of going out"
  )[];
  /**
   * In points. Empty if the hand is counted.
   */
  values: number[];
  /**
   * Whether anything may be claimed before the last tile.
   */
  claimable: boolean;
  /**
   * Other books' names, by which a search finds it.
   */
  elsewhere: string[];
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
  /**
   * Once it can be won, in a game with families.
   */
  filing: HandFiling | null;
}
/**
 * Ask players whether they are still there. Any who does not answer in time is then away.
 *
 * The sender names the seats, so the table never has to say which of them it is waiting for.
 */
export interface CheckPresence {
  type: "check";
  /**
   * @minItems 1
   * @maxItems 4
   */
  seats: number[];
}
export interface Choice {
  value: string;
  label: string;
}
/**
 * The body of `POST /api/events/{id}/edits`, which answers with the `ClubEventView`.
 *
 * One sent twice is made once. It gets 409 only if what it concerns has changed since `revision`,
 * so two devices can type different tables' totals at once. Each action reads these fields:
 *
 * - `retitle`: title. `rename`: player, name. `stays`: player, on.
 * - `arrive`: players. `leave`: player, on (false if they come back). `away`: player, session, on.
 *   `remove`: player, who has sat in no session that has started. These redraw what is waiting.
 * - `swap`: session, player, other; at tables that have not begun.
 * - `seat`: session, player, table (null takes them off theirs); at tables that have not begun.
 *   It is how someone joins or drops out of a session that has started.
 * - `redraw`: remainder and movement, if they are to change.
 * - `add-session`: deals. `drop-session`: session, with no scores. `set-deals`: session, deals.
 * - `start`: session, on (false takes it back, if it has no scores). Tables' codes then open.
 * - `score`: session, table, typed (null clears them), keep. It starts the next session too.
 */
export interface ClubEventEdit {
  key: string;
  /**
   * Made up by the client.
   */
  id: string;
  revision: number;
  action:
    | "retitle"
    | "rename"
    | "stays"
    | "arrive"
    | "leave"
    | "away"
    | "remove"
    | "swap"
    | "seat"
    | "redraw"
    | "add-session"
    | "drop-session"
    | "set-deals"
    | "start"
    | "score";
  title: string;
  name: string;
  /**
   * Newcomers.
   */
  players: NewEntrant[];
  player: number | null;
  other: number | null;
  /**
   * Its id.
   */
  session: number | null;
  /**
   * Its number.
   */
  table: number | null;
  on: boolean;
  deals: number | null;
  remainder: ("threes" | "fives") | null;
  movement: ("mixed" | "companion") | null;
  typed: TypedTotals | null;
  /**
   * The totals are to stand, though they do not add up.
   */
  keep: boolean;
}
export interface NewEntrant {
  name: string;
  /**
   * Cannot move, so keeps one table.
   */
  stays: boolean;
}
export interface TypedTotals {
  /**
   * In the order of the table's players.
   *
   * @maxItems 5
   */
  totals: number[];
  /**
   * They are counters held, and not gains and losses.
   */
  counters: boolean;
}
/**
 * The body of `POST /api/events/{id}/remove`. A stale stamp gets 409.
 */
export interface ClubEventRemoval {
  key: string;
  stamp: string;
}
/**
 * `GET /api/events` lists those that this device started, newest first.
 */
export interface ClubEventSummary {
  id: string;
  key: string;
  title: string;
  rules_name: string;
  /**
   * To use the list again.
   */
  players: NewEntrant[];
  sessions: number;
  started_at: string;
}
/**
 * `GET /api/events/{id}/stamp` is the cheap way to watch: fetch this when `stamp` differs.
 */
export interface ClubEventView {
  id: string;
  /**
   * For edits.
   */
  revision: number;
  /**
   * It changes with the event, and with any table's sheet.
   */
  stamp: string;
  title: string;
  started_at: string;
  /**
   * Names the event's rules, wherever rules are asked for.
   */
  rules: string;
  rules_name: string;
  game: "australian" | "monster";
  /**
   * If so, a table's totals need not add up to anything.
   */
  added_points: boolean;
  /**
   * Each player's counters, as a session starts.
   */
  starting_points: number;
  remainder: "threes" | "fives";
  movement: "mixed" | "companion";
  /**
   * With it, `sparrow draw` gives a new event's draw.
   */
  seed: number;
  players: Entrant[];
  /**
   * Names that may be one person's.
   */
  alike: string[][];
  sessions: SessionView[];
  /**
   * The id of the latest session in play, or else the next.
   */
  current: number;
  /**
   * How often two people share a table, having done so before.
   */
  repeats: number;
  /**
   * Best first.
   */
  standings: Placing[];
  /**
   * Totals, ties, short tables, missed sessions.
   */
  standings_rules: string[];
}
export interface Entrant {
  id: number;
  name: string;
  stays: boolean;
  /**
   * Gone home, so in no session that has yet to start.
   */
  left: boolean;
  /**
   * The ids of sessions that they are to miss.
   */
  away: number[];
}
export interface SessionView {
  id: number;
  /**
   * From 1.
   */
  number: number;
  /**
   * Null is until the bell.
   */
  deals: number | null;
  /**
   * Only a session that is waiting is ever drawn again.
   */
  state: "waiting" | "playing" | "finished";
  /**
   * None if fewer than three can play.
   */
  tables: SessionTable[];
  /**
   * Why the tables are not of the sizes chosen; or nothing.
   */
  note: string;
  /**
   * Of those with a score in it, best first.
   */
  standings: Placing[];
}
export interface SessionTable {
  /**
   * From 1.
   */
  number: number;
  /**
   * Ids, from East. A fifth sits out first.
   */
  players: number[];
  names: string[];
  /**
   * Its session has not started; its result is still out; or it is in.
   */
  state: "waiting" | "out" | "in";
  /**
   * It has a score, so nobody can be moved to it or from it.
   */
  begun: boolean;
  /**
   * Typed totals outrank a sheet.
   */
  source: ("typed" | "sheet") | null;
  /**
   * What counts: gains and losses, or points added.
   */
  points: number[] | null;
  /**
   * How far over (or under) typed totals are, kept knowingly.
   */
  out_by: number;
  typed: TypedTotals | null;
  sheet: TableSheet | null;
}
/**
 * The score sheet that a table has opened with its code.
 */
export interface TableSheet {
  id: string;
  deals: number;
  finished: boolean;
  points: number[];
}
export interface Placing {
  player: number;
  name: string;
  /**
   * Null for someone with no score yet.
   */
  place: number | null;
  tied: boolean;
  total: number;
  /**
   * Null where there is no score.
   */
  by_session: (number | null)[];
  /**
   * One of their tables is still out.
   */
  provisional: boolean;
}
/**
 * The body of `POST /api/join`: a table's code or a `SeatMove`'s, in any case and spacing.
 */
export interface Code {
  code: string;
}
/**
 * A finished set deal, and the expert's play from the same seat against the same bots.
 */
export interface Comparison {
  yours: Replay;
  expert: Replay;
  /**
   * The first step that differs. Null if none does.
   */
  parting: number | null;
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
  /**
   * As of the last discard, if the rules show it.
   */
  fishing: boolean;
}
/**
 * A declared set or chow. Jokers show as `J`.
 */
export interface Meld {
  tiles: string[];
  claimed: boolean;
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
   * This Goulash, explained. Otherwise empty.
   */
  about_goulash: string[];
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
   * Its id, if this is a set deal.
   */
  set_deal: string | null;
  /**
   * The id of the decision that the viewer could take back.
   */
  undo: string | null;
  /**
   * Its name, such as `discard of 5 circles`.
   */
  undo_move: string | null;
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
  /**
   * As of the last discard, if the rules show it.
   */
  fishing: boolean;
}
export interface PoolTile {
  tile: string;
  /**
   * A fixed random place, below `pool_slots`.
   */
  slot: number;
}
/**
 * How a deal ended, and who paid whom.
 */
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
  hands: ResultHand[];
  payments: PaymentView[];
  net: number[];
  goulash_next: boolean;
  meanings: Meanings;
}
/**
 * One seat's hand, laid open after the deal.
 */
export interface ResultHand {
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
  /**
   * Why a payment for the hand differs from its score.
   */
  paid_as: string;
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
export interface PaymentView {
  payer: number;
  payee: number;
  amount: number;
  reason: string;
}
/**
 * What the words of a result or a score mean. A term is known by its place in `terms`.
 */
export interface Meanings {
  terms: Term[];
  /**
   * By a line's label, a title or a payment's reason; and by `#score`, `#waits`, `#ending` and `#next` for what the page puts in its own words.
   */
  of: {
    [k: string]: number[];
  };
}
export interface Term {
  name: string;
  meaning: string;
  /**
   * The other terms that its meaning uses.
   */
  see: number[];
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
 * Answer a `CheckPresence`, however late. It takes the seat back from any bot minding it.
 */
export interface ConfirmPresence {
  type: "here";
}
/**
 * Agree to a `SeatRequest`, or decline it.
 */
export interface Consent {
  type: "consent";
  request: number;
  agree: boolean;
}
/**
 * From `GET /api/copies/link`.
 */
export interface CopyLink {
  /**
   * Empty if it would be too long to send.
   */
  link: string;
  /**
   * A `data:` address; empty if the link is too long to scan.
   */
  qr: string;
  local_only: boolean;
}
/**
 * From `GET /api/course`, which lists every lesson in order, with this device's progress.
 */
export interface CourseLesson {
  id: string;
  game: "australian" | "monster";
  title: string;
  about: string;
  /**
   * The tile that stands for it in the list.
   */
  tile: string;
  done: boolean;
  under_way: boolean;
}
export interface DrillChoice {
  label: string;
  /**
   * If the choice is a tile.
   */
  tile: string | null;
  right: boolean;
  reason: string;
}
export interface DrillQuestion {
  key: DrillKey;
  text: string;
  groups: TileGroup[];
  /**
   * All that the answer depends on, besides the tiles.
   */
  facts: string[];
  choices: DrillChoice[];
  /**
   * Every right choice must be made. Otherwise one will do.
   */
  needs_all: boolean;
  /**
   * The right answer, in a sentence.
   */
  answer: string;
  /**
   * The working of a score.
   */
  lines: ScoreLine[];
  /**
   * Of the words in `lines`.
   */
  meanings: Meanings | null;
  /**
   * It is one that was asked to be brought back.
   */
  again: boolean;
}
/**
 * Tiles that lie together.
 */
export interface TileGroup {
  tiles: string[];
  lies: "held" | "claimed" | "declared" | "aside";
}
export interface DrillRound {
  game: "australian" | "monster";
  questions: DrillQuestion[];
  /**
   * Those of `again` that these rules no longer allow.
   */
  gone: DrillKey[];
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
    | "notice"
    | "fishing"
    | "not-fishing";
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
export interface FinderAnswer {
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
/**
 * The host frees a seat in the waiting room.
 */
export interface FreeSeat {
  type: "remove";
  seat: number;
}
export interface HandCollection {
  /**
   * How many times, in real games, by the hand's id.
   */
  won: {
    [k: string]: number;
  };
  /**
   * Ids of the hands that are not in `won`.
   */
  practised: string[];
  /**
   * Null once every hand has been won.
   */
  suggestion: NextHand | null;
  /**
   * Older games that are not counted yet. Ask again for them.
   */
  unread: number;
  /**
   * Games that are damaged, or from a later Sparrow.
   */
  unreadable: number;
}
export interface NextHand {
  hand: string;
  reason: string;
}
export interface HandLink {
  link: string;
  qr: string;
  local_only: boolean;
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
  /**
   * A switch that the rules leave out while it is off.
   */
  tick: boolean;
  /**
   * It may also be a share of the limit, as "50%".
   */
  share: boolean;
  /**
   * A value that the rules leave out.
   */
  default: string | number | null;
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
  /**
   * By id, of hands played or not.
   */
  filings: {
    [k: string]: HandFiling;
  };
}
export interface HouseSection {
  title: string;
  options: HouseOption[];
}
/**
 * From `POST /api/house/check`, whose body is a `HouseDraft`.
 */
export interface HouseWarnings {
  warnings: string[];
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
 * The body of `POST /api/device/values`, which answers with `KeptValues`.
 */
export interface KeepValues {
  /**
   * JSON texts by name, oldest first. `null` removes.
   */
  values: {
    [k: string]: string;
  };
  /**
   * Make a token, if the request came with none.
   */
  create: boolean;
}
/**
 * `GET /api/device/values` gives it too, and a page carries it in a `sparrow-kept` meta tag.
 */
export interface KeptValues {
  /**
   * False for a device with no token, which keeps nothing.
   */
  known: boolean;
  /**
   * JSON texts by name, oldest first.
   */
  values: {
    [k: string]: string;
  };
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
  hands: ListedHand[];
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
 * A hand or yaku to choose.
 */
export interface ListedHand {
  id: string;
  name: string;
  also: string[];
  filing: HandFiling | null;
}
/**
 * The latest of a table's rematches, or the table itself if it has had none.
 */
export interface LatestRematch {
  table: string;
  finished: boolean;
}
/**
 * From `GET /api/backup/left-out`: how many are damaged, or from a later Sparrow.
 */
export interface LeftOut {
  games: number;
  sheets: number;
  /**
   * One table's sheet is enough to count.
   */
  events: number;
  rules: number;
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
   * The one move allowed. If null, `TurnPage` goes on.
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
  /**
   * The id of the lesson that follows in the course.
   */
  next: string | null;
}
/**
 * From `POST /api/device/code`. The other device sends a `Code` to `POST /api/device/link`.
 */
export interface LinkCode {
  code: string;
  seconds: number;
}
/**
 * How many things of one kind in a backup met each fate.
 */
export interface Merged {
  added: number;
  /**
   * The backup's had gone further than the device's.
   */
  updated: number;
  /**
   * They had gone different ways, so both are kept.
   */
  both: number;
  /**
   * The device already had them, or had gone further.
   */
  same: number;
}
/**
 * Have a bot mind the seat of someone who is away, or go back to waiting for them.
 */
export interface MindSeat {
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
   * In expected points, to the nearest ten. In a practice it may be 0, for a move that set the practised hand back.
   */
  cost: number;
  reasons: string;
}
/**
 * One thing that a list may mean. If there are several, the organiser chooses.
 *
 * `POST /api/events/names` gives them, likeliest first. Its body is a file, or text as UTF-8.
 */
export interface NamesReading {
  label: string;
  names: string[];
  /**
   * Names that may be one person's.
   */
  alike: string[][];
  /**
   * What was left out or shortened.
   */
  notes: string[];
}
export interface NewClubEvent {
  /**
   * Made up by the client, so that a repeat makes no second event.
   */
  id: string;
  title: string;
  /**
   * As for a sheet. An earlier event's `rules` will do.
   */
  rules: string;
  /**
   * Left out, it is as the rules have it.
   */
  added_points: boolean | null;
  players: NewEntrant[];
  sessions: number;
  /**
   * In each session; null is until the bell.
   */
  deals: number | null;
  remainder: "threes" | "fives";
  movement: "mixed" | "companion";
  /**
   * Left out, it is left to chance.
   */
  seed: number | null;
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
   * Its id. A game's name is the id of its first hand.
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
 * A table at which this deal is unfinished is carried on with, and no other is opened.
 */
export interface NewSetDeal {
  rules: string;
  id: string;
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
  /**
   * Left out, it is as the rules have it.
   */
  added_points: boolean | null;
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
 * From `POST /api/copies/open`, whose body is a link or a file.
 */
export interface OpenedCopy {
  copy_of: OpenedHand | OpenedRules | OpenedSheet;
}
export interface OpenedHand {
  kind: "hand";
  /**
   * The scorer's. It carries any rules that this device lacks.
   */
  query: string;
}
export interface OpenedRules {
  kind: "rules";
  rules: HouseRules;
  /**
   * Names these rules in any request, though they are not kept.
   */
  carried: string;
  /**
   * The id under which this device has the same rules; or nothing.
   */
  kept: string;
  /**
   * This device has other rules of the same name.
   */
  namesake: boolean;
}
export interface OpenedSheet {
  kind: "sheet";
  sheet: SheetView;
  as_of: string;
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
  /**
   * Empty unless the sheet is of added points.
   */
  awards: SheetAward[];
  /**
   * If it has one, it cannot be renamed, reseated or deleted.
   */
  fixture: SheetFixture | null;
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
  payments: PaymentView[];
  net: number[];
  totals: number[];
  /**
   * Which scores are not as entered, and why; or nothing.
   */
  recounted: string;
  /**
   * What to check; or nothing.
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
   * For a win, by player.
   *
   * @maxItems 8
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
  /**
   * Who was there, in the order of play. Left out, the sheet fills it in.
   */
  present: number[] | null;
  /**
   * A discarder who pays for the winning hand in place of the others.
   */
  careless: number | null;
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
   * In place of a score: won, or fishing for.
   */
  special: string | null;
  /**
   * With added points, the `value` of an award.
   */
  value: number | null;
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
  tiles: SheetTiles | null;
  /**
   * The score is to stand, though it was queried.
   */
  ruling: boolean;
}
/**
 * A hand as the scorer had it, so that it can be reopened and counted again.
 */
export interface SheetTiles {
  hand: string;
  /**
   * As `AskScore`.
   */
  answers: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[^\x00-\x1f]*$".
     */
    [k: string]: string | boolean;
  };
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
  /**
   * In the order of play, with anyone who sits out.
   */
  present: number[];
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
   * 0 if fishing for it earns no fixed sum.
   */
  ready: number;
  filing: HandFiling | null;
}
/**
 * What a hand of one value adds, on a sheet of added points.
 */
export interface SheetAward {
  /**
   * A percentage of the limit; 0 is an ordinary hand.
   */
  value: number;
  name: string;
  won: number;
  /**
   * Null if no such hand can be fished for.
   */
  fishing: number | null;
}
/**
 * Where a sheet stands in a club event, which sets its title, players and number of deals.
 */
export interface SheetFixture {
  event: string;
  /**
   * Its id.
   */
  session: number;
  table: number;
  /**
   * It takes no more than these. Null is until the bell.
   */
  deals: number | null;
  /**
   * By the `finish` edit, or by its last deal.
   */
  finished: boolean;
  /**
   * The table has changed: scan its code again.
   */
  withdrawn: boolean;
  /**
   * Typed totals count in its place.
   */
  overruled: boolean;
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
   * Its id, if this is a set deal.
   */
  set_deal: string | null;
  /**
   * The totals at the start and after each deal.
   */
  progress: number[][];
  deals: PastDeal[];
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
   * The tip, or else whether the stacked tiles are still to come.
   */
  hint: string;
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
/**
 * The decision that the viewer has to make.
 */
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
 * Why a message was not carried out, or a connection not accepted.
 */
export interface Refusal {
  type: "refusal";
  message: string;
  /**
   * Connecting again will not help.
   */
  final: boolean;
}
/**
 * From `POST /api/backup`, whose body is the file that `GET /api/backup` gives.
 */
export interface Restored {
  games: Merged;
  sheets: Merged;
  events: Merged;
  rules: Merged;
  /**
   * New games in which bots now sit in friends' places.
   */
  with_friends: number;
  settings: boolean;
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
  company: SeatingView;
}
/**
 * Who is at a table with friends.
 */
export interface SeatingView {
  /**
   * The short code, such as `K7M 4XW`.
   */
  code: string;
  host: number;
  chairs: SeatStatus[];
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
   * Each time that a seat was handed over during the game.
   */
  notices: string[];
  /**
   * Those since this deal began.
   */
  new_notices: string[];
  /**
   * The seat that this device has played and lost. It may ask for no other.
   */
  former: number | null;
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
 * Who has one seat, and whether they are at the table just now.
 */
export interface SeatStatus {
  /**
   * Empty for a free seat in the waiting room.
   */
  name: string;
  /**
   * The level of the bot that plays, or will; else null.
   */
  bot: string | null;
  /**
   * Its person is not connected, or has left a `CheckPresence` unanswered. Any player may then send `MindSeat`.
   */
  away: boolean;
  /**
   * Its person has a `CheckPresence` to answer, with `ConfirmPresence`.
   */
  checked: boolean;
  /**
   * A bot plays for its person until they are back.
   */
  minded: boolean;
  /**
   * Between deals: it is not holding up the next.
   */
  confirmed: boolean;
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
   * The seats whose `Consent` is still needed. For a bot's seat, one is enough.
   */
  deciders: number[];
  /**
   * The one asking is not connected just now.
   */
  away: boolean;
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
   * A line on the book that they follow, if they name one.
   */
  follows: string;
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
  /**
   * House rules that another device made.
   */
  shared: boolean;
  /**
   * Whether its score sheets use them. Null if the game has none.
   */
  added_points: boolean | null;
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
  meanings: Meanings;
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
   * Those given that stood.
   */
  answers: {
    [k: string]: string | boolean;
  };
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
export interface SetDeal {
  id: string;
  /**
   * A preset's name or a packed copy, which any device can read.
   */
  rules: string;
  rules_name: string;
  game: "australian" | "monster";
  /**
   * The player's. Null in a game without winds.
   */
  wind: ("E" | "S" | "W" | "N") | null;
  /**
   * This device's plays of it, newest first.
   */
  tables: TableSummary[];
}
/**
 * `GET /api/tables` lists this device's tables, newest first.
 *
 * `POST /api/tables/{id}/remove` takes one off that list, and `/restore` puts it back; both answer
 * with the list. `GET /api/removed-tables` lists those taken off.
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
   * Null too for a lesson from before the course.
   */
  lesson_id: string | null;
  /**
   * The name of the hand, at a table stacked for it.
   */
  practising: string | null;
  /**
   * Its id, if this is a set deal.
   */
  set_deal: string | null;
  /**
   * The totals at the start and after each deal.
   */
  progress: number[][];
  /**
   * The time of the last move, in ISO 8601.
   */
  played_at: string;
}
export interface SetDealLink {
  link: string;
  /**
   * A `data:` address; empty if the link is too long to scan.
   */
  qr: string;
  local_only: boolean;
}
export interface SetSpeed {
  type: "speed";
  speed: "slow" | "normal" | "fast";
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
  action: "add" | "correct" | "remove" | "rename" | "seat" | "finish" | "resume";
  deal: string | null;
  entry: SheetEntry | null;
  title: string;
  /**
   * For `rename`; for `seat`, newcomers last.
   */
  names: string[];
  /**
   * For `seat`: who is here now, in the order of play.
   *
   * @maxItems 8
   */
  present: number[];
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
  queries: SheetQuery[];
  standing: SheetStanding;
  deal: SheetDeal | null;
  /**
   * Why there is no deal yet.
   */
  lacking: string;
}
/**
 * A score that needs confirming as a ruling.
 */
export interface SheetQuery {
  player: number;
  reason: string;
}
/**
 * The body of `POST /api/sheets/{id}/remove`. A stale revision gets 409.
 */
export interface SheetRemoval {
  key: string;
  revision: number;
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
 * In the waiting room: take a free seat, or change your own seat or name.
 *
 * Once play has begun it makes a `SeatRequest`: for a bot's seat, which the host decides, or any
 * player if the host is away; or for that of someone who is away, which all the players who are
 * here must agree to. It may follow a `CheckPresence` at once, and then waits on its outcome.
 * Someone whom the host has removed must ask in the waiting room too.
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
 * `POST /api/events/{id}/sessions/{session}/codes` gives one for each table.
 *
 * A code is for a table's number in one session, so it stays good if that is drawn again.
 */
export interface TableCode {
  table: number;
  key: string;
  link: string;
  qr: string;
}
export interface TableCodes {
  codes: TableCode[];
  local_only: boolean;
}
/**
 * From `POST /api/events/{id}/sessions/{session}/tables/{table}`, given the code's key.
 */
export interface TableOpened {
  title: string;
  /**
   * Its number.
   */
  session: number;
  table: number;
  names: string[];
  /**
   * The sheet's id. Null until the session has started.
   */
  sheet: string | null;
  /**
   * With which to edit the sheet.
   */
  key: string | null;
}
/**
 * The learner has read a step that asks for no move.
 */
export interface TurnPage {
  type: "read";
  step: number;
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
  company: SeatingView | null;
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
export interface WhichDeal {
  rules: string;
  /**
   * Such as `1-2027-03-14`. Null makes a fresh deal.
   */
  id: string | null;
}
