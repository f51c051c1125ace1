// Generated from sparrow/app/operations by `npm run types`. Do not edit.
import { type CallOptions, call, type Download, type FileRequest } from "./app/transport";
import type * as protocol from "./protocol.gen";

export const client = {
  listTables: (options?: CallOptions) =>
    call<protocol.TableSummary[]>(
      { name: "list_tables", method: "GET", path: "/api/tables" },
      {},
      options,
    ),
  openTable: (args: { body: NewTableInput }, options?: CallOptions) =>
    call<protocol.TableSummary>(
      { name: "open_table", method: "POST", path: "/api/tables" },
      { body: args.body },
      options,
    ),
  showInvitation: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.Invitation>(
      { name: "show_invitation", method: "GET", path: "/api/tables/{table_id}/invitation" },
      { table_id: args.tableId },
      options,
    ),
  drawInvitation: (args: { tableId: string }, options?: CallOptions) =>
    call<Download>(
      { name: "draw_invitation", method: "GET", path: "/api/tables/{table_id}/qr.svg", file: true },
      { table_id: args.tableId },
      options,
    ),
  offerMove: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.SeatMove>(
      { name: "offer_move", method: "POST", path: "/api/tables/{table_id}/move" },
      { table_id: args.tableId },
      options,
    ),
  rematch: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.TableSummary>(
      { name: "rematch", method: "POST", path: "/api/tables/{table_id}/rematch" },
      { table_id: args.tableId },
      options,
    ),
  findRematch: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.LatestRematch>(
      { name: "find_rematch", method: "GET", path: "/api/tables/{table_id}/sequel" },
      { table_id: args.tableId },
      options,
    ),
  joinTable: (args: { body: CodeInput }, options?: CallOptions) =>
    call<protocol.Joined>(
      { name: "join_table", method: "POST", path: "/api/join" },
      { body: args.body },
      options,
    ),
  downloadRecord: (args: { tableId: string }, options?: CallOptions) =>
    call<Download>(
      { name: "download_record", method: "GET", path: "/api/tables/{table_id}/record", file: true },
      { table_id: args.tableId },
      options,
    ),
  listDeals: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.PastGame>(
      { name: "list_deals", method: "GET", path: "/api/tables/{table_id}/deals" },
      { table_id: args.tableId },
      options,
    ),
  replayDeal: (args: { tableId: string; number: number }, options?: CallOptions) =>
    call<protocol.Replay>(
      { name: "replay_deal", method: "GET", path: "/api/tables/{table_id}/deals/{number}" },
      { table_id: args.tableId, number: args.number },
      options,
    ),
  listRemovedTables: (options?: CallOptions) =>
    call<protocol.TableSummary[]>(
      { name: "list_removed_tables", method: "GET", path: "/api/removed-tables" },
      {},
      options,
    ),
  removeTable: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.TableSummary[]>(
      { name: "remove_table", method: "POST", path: "/api/tables/{table_id}/remove" },
      { table_id: args.tableId },
      options,
    ),
  restoreTable: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.TableSummary[]>(
      { name: "restore_table", method: "POST", path: "/api/tables/{table_id}/restore" },
      { table_id: args.tableId },
      options,
    ),
  listSentDeals: (args: { body: Blob }, options?: CallOptions) =>
    call<protocol.PastGame>(
      { name: "list_sent_deals", method: "POST", path: "/api/records/deals" },
      { body: args.body },
      options,
    ),
  replaySentDeal: (args: { number: number; body: Blob }, options?: CallOptions) =>
    call<protocol.Replay>(
      { name: "replay_sent_deal", method: "POST", path: "/api/records/deals/{number}" },
      { number: args.number, body: args.body },
      options,
    ),
  askCoach: (args: { tableId: string; body: AskCoachInput }, options?: CallOptions) =>
    call<protocol.Advice>(
      { name: "ask_coach", method: "POST", path: "/api/tables/{table_id}/coach" },
      { table_id: args.tableId, body: args.body },
      options,
    ),
  reviewDeal: (args: { tableId: string; number: number }, options?: CallOptions) =>
    call<protocol.Review>(
      { name: "review_deal", method: "GET", path: "/api/tables/{table_id}/deals/{number}/review" },
      { table_id: args.tableId, number: args.number },
      options,
    ),
  reviewSentDeal: (args: { number: number; seat: number; body: Blob }, options?: CallOptions) =>
    call<protocol.Review>(
      { name: "review_sent_deal", method: "POST", path: "/api/records/deals/{number}/review/{seat}" },
      { number: args.number, seat: args.seat, body: args.body },
      options,
    ),
  showCourse: (options?: CallOptions) =>
    call<protocol.CourseLesson[]>(
      { name: "show_course", method: "GET", path: "/api/course" },
      {},
      options,
    ),
  beginLesson: (args: { body: NewLessonInput }, options?: CallOptions) =>
    call<protocol.TableSummary>(
      { name: "begin_lesson", method: "POST", path: "/api/lessons" },
      { body: args.body },
      options,
    ),
  beginPractice: (args: { body: NewPracticeInput }, options?: CallOptions) =>
    call<protocol.TableSummary>(
      { name: "begin_practice", method: "POST", path: "/api/practice" },
      { body: args.body },
      options,
    ),
  makeDrillRound: (args: { body: AskDrillRoundInput }, options?: CallOptions) =>
    call<protocol.DrillRound>(
      { name: "make_drill_round", method: "POST", path: "/api/drills" },
      { body: args.body },
      options,
    ),
  showSetDeal: (args: { body: WhichDealInput }, options?: CallOptions) =>
    call<protocol.SetDeal>(
      { name: "show_set_deal", method: "POST", path: "/api/set-deals/show" },
      { body: args.body },
      options,
    ),
  shareSetDeal: (args: { body: WhichDealInput }, options?: CallOptions) =>
    call<protocol.SetDealLink>(
      { name: "share_set_deal", method: "POST", path: "/api/set-deals/link" },
      { body: args.body },
      options,
    ),
  beginSetDeal: (args: { body: NewSetDealInput }, options?: CallOptions) =>
    call<protocol.TableSummary>(
      { name: "begin_set_deal", method: "POST", path: "/api/set-deals" },
      { body: args.body },
      options,
    ),
  compareWithExpert: (args: { tableId: string }, options?: CallOptions) =>
    call<protocol.Comparison>(
      { name: "compare_with_expert", method: "GET", path: "/api/tables/{table_id}/expert" },
      { table_id: args.tableId },
      options,
    ),
  showRulebook: (args: { rules?: string } = {}, options?: CallOptions) =>
    call<protocol.Book>(
      { name: "show_rulebook", method: "GET", path: "/api/rulebook" },
      { rules: args.rules },
      options,
    ),
  showCollection: (args: { rules?: string } = {}, options?: CallOptions) =>
    call<protocol.HandCollection>(
      { name: "show_collection", method: "GET", path: "/api/collection" },
      { rules: args.rules },
      options,
    ),
  showKit: (args: { body: AskKitInput }, options?: CallOptions) =>
    call<protocol.Kit>(
      { name: "show_kit", method: "POST", path: "/api/scorer/kit" },
      { body: args.body },
      options,
    ),
  readHand: (args: { body: AskHandInput }, options?: CallOptions) =>
    call<protocol.TileGroup[]>(
      { name: "read_hand", method: "POST", path: "/api/scorer/read" },
      { body: args.body },
      options,
    ),
  scoreHand: (args: { body: AskScoreInput }, options?: CallOptions) =>
    call<protocol.Scoring>(
      { name: "score_hand", method: "POST", path: "/api/scorer/score" },
      { body: args.body },
      options,
    ),
  shareHand: (args: { body: AskLinkInput }, options?: CallOptions) =>
    call<protocol.HandLink>(
      { name: "share_hand", method: "POST", path: "/api/scorer/link" },
      { body: args.body },
      options,
    ),
  findHands: (args: { body: AskFinderInput }, options?: CallOptions) =>
    call<protocol.FinderAnswer>(
      { name: "find_hands", method: "POST", path: "/api/finder" },
      { body: args.body },
      options,
    ),
  startSheet: (args: { body: NewSheetInput }, options?: CallOptions) =>
    call<protocol.SheetSummary>(
      { name: "start_sheet", method: "POST", path: "/api/sheets" },
      { body: args.body },
      options,
    ),
  listSheets: (options?: CallOptions) =>
    call<protocol.SheetSummary[]>(
      { name: "list_sheets", method: "GET", path: "/api/sheets" },
      {},
      options,
    ),
  showSheet: (args: { sheetId: string }, options?: CallOptions) =>
    call<protocol.SheetView>(
      { name: "show_sheet", method: "GET", path: "/api/sheets/{sheet_id}" },
      { sheet_id: args.sheetId },
      options,
    ),
  showRevision: (args: { sheetId: string }, options?: CallOptions) =>
    call<number>(
      { name: "show_revision", method: "GET", path: "/api/sheets/{sheet_id}/revision" },
      { sheet_id: args.sheetId },
      options,
    ),
  exportSheet: (args: { sheetId: string; day?: string }, options?: CallOptions) =>
    call<Download>(
      { name: "export_sheet", method: "GET", path: "/api/sheets/{sheet_id}/scores.csv", file: true },
      { sheet_id: args.sheetId, day: args.day },
      options,
    ),
  previewDeal: (args: { sheetId: string; body: SheetDraftInput }, options?: CallOptions) =>
    call<protocol.SheetPreview>(
      { name: "preview_deal", method: "POST", path: "/api/sheets/{sheet_id}/preview" },
      { sheet_id: args.sheetId, body: args.body },
      options,
    ),
  shareSheet: (args: { sheetId: string; body: SheetKeyInput }, options?: CallOptions) =>
    call<protocol.SheetLinks>(
      { name: "share_sheet", method: "POST", path: "/api/sheets/{sheet_id}/links" },
      { sheet_id: args.sheetId, body: args.body },
      options,
    ),
  editSheet: (args: { sheetId: string; body: SheetEditInput }, options?: CallOptions) =>
    call<protocol.SheetView>(
      { name: "edit_sheet", method: "POST", path: "/api/sheets/{sheet_id}/edits" },
      { sheet_id: args.sheetId, body: args.body },
      options,
    ),
  removeSheet: (args: { sheetId: string; body: SheetRemovalInput }, options?: CallOptions) =>
    call<boolean>(
      { name: "remove_sheet", method: "POST", path: "/api/sheets/{sheet_id}/remove" },
      { sheet_id: args.sheetId, body: args.body },
      options,
    ),
  startEvent: (args: { body: NewClubEventInput }, options?: CallOptions) =>
    call<protocol.ClubEventSummary>(
      { name: "start_event", method: "POST", path: "/api/events" },
      { body: args.body },
      options,
    ),
  listEvents: (options?: CallOptions) =>
    call<protocol.ClubEventSummary[]>(
      { name: "list_events", method: "GET", path: "/api/events" },
      {},
      options,
    ),
  readEventNames: (args: { body: Blob }, options?: CallOptions) =>
    call<protocol.NamesReading[]>(
      { name: "read_event_names", method: "POST", path: "/api/events/names" },
      { body: args.body },
      options,
    ),
  showEvent: (args: { eventId: string }, options?: CallOptions) =>
    call<protocol.ClubEventView>(
      { name: "show_event", method: "GET", path: "/api/events/{event_id}" },
      { event_id: args.eventId },
      options,
    ),
  showEventStamp: (args: { eventId: string }, options?: CallOptions) =>
    call<string>(
      { name: "show_event_stamp", method: "GET", path: "/api/events/{event_id}/stamp" },
      { event_id: args.eventId },
      options,
    ),
  exportEvent: (args: { eventId: string; day?: string }, options?: CallOptions) =>
    call<Download>(
      { name: "export_event", method: "GET", path: "/api/events/{event_id}/results.csv", file: true },
      { event_id: args.eventId, day: args.day },
      options,
    ),
  shareEvent: (args: { eventId: string; body: SheetKeyInput }, options?: CallOptions) =>
    call<protocol.SheetLinks>(
      { name: "share_event", method: "POST", path: "/api/events/{event_id}/links" },
      { event_id: args.eventId, body: args.body },
      options,
    ),
  editEvent: (args: { eventId: string; body: ClubEventEditInput }, options?: CallOptions) =>
    call<protocol.ClubEventView>(
      { name: "edit_event", method: "POST", path: "/api/events/{event_id}/edits" },
      { event_id: args.eventId, body: args.body },
      options,
    ),
  removeEvent: (args: { eventId: string; body: ClubEventRemovalInput }, options?: CallOptions) =>
    call<boolean>(
      { name: "remove_event", method: "POST", path: "/api/events/{event_id}/remove" },
      { event_id: args.eventId, body: args.body },
      options,
    ),
  makeTableCodes: (args: { eventId: string; session: number; body: SheetKeyInput }, options?: CallOptions) =>
    call<protocol.TableCodes>(
      { name: "make_table_codes", method: "POST", path: "/api/events/{event_id}/sessions/{session}/codes" },
      { event_id: args.eventId, session: args.session, body: args.body },
      options,
    ),
  openEventTable: (args: { eventId: string; session: number; table: number; body: SheetKeyInput }, options?: CallOptions) =>
    call<protocol.TableOpened>(
      { name: "open_event_table", method: "POST", path: "/api/events/{event_id}/sessions/{session}/tables/{table}" },
      { event_id: args.eventId, session: args.session, table: args.table, body: args.body },
      options,
    ),
  shareCopy: (args: { kind: string; source: string }, options?: CallOptions) =>
    call<protocol.CopyLink>(
      { name: "share_copy", method: "GET", path: "/api/copies/link" },
      { kind: args.kind, source: args.source },
      options,
    ),
  downloadCopy: (args: { kind: string; source: string }, options?: CallOptions) =>
    call<Download>(
      { name: "download_copy", method: "GET", path: "/api/copies/file", file: true },
      { kind: args.kind, source: args.source },
      options,
    ),
  openCopy: (args: { body: Blob }, options?: CallOptions) =>
    call<protocol.OpenedCopy>(
      { name: "open_copy", method: "POST", path: "/api/copies/open" },
      { body: args.body },
      options,
    ),
  keepCopiedRules: (args: { body: Blob }, options?: CallOptions) =>
    call<protocol.HouseRules>(
      { name: "keep_copied_rules", method: "POST", path: "/api/copies/keep" },
      { body: args.body },
      options,
    ),
  listRules: (args: { also?: string } = {}, options?: CallOptions) =>
    call<protocol.RulesChoice[]>(
      { name: "list_rules", method: "GET", path: "/api/rules" },
      { also: args.also },
      options,
    ),
  createRules: (args: { body: NewHouseInput }, options?: CallOptions) =>
    call<protocol.HouseRules>(
      { name: "create_rules", method: "POST", path: "/api/house" },
      { body: args.body },
      options,
    ),
  readRulesFile: (args: { body: Blob }, options?: CallOptions) =>
    call<protocol.HouseRules>(
      { name: "read_rules_file", method: "POST", path: "/api/house/read" },
      { body: args.body },
      options,
    ),
  checkRules: (args: { body: HouseDraftInput }, options?: CallOptions) =>
    call<protocol.HouseWarnings>(
      { name: "check_rules", method: "POST", path: "/api/house/check" },
      { body: args.body },
      options,
    ),
  buildHand: (args: { body: AskBuilderInput }, options?: CallOptions) =>
    call<protocol.BuiltHand>(
      { name: "build_hand", method: "POST", path: "/api/house/hand" },
      { body: args.body },
      options,
    ),
  tryHand: (args: { body: AskTrialInput }, options?: CallOptions) =>
    call<protocol.HandTrial>(
      { name: "try_hand", method: "POST", path: "/api/house/trial" },
      { body: args.body },
      options,
    ),
  showRules: (args: { rulesId: string }, options?: CallOptions) =>
    call<protocol.HouseRules>(
      { name: "show_rules", method: "GET", path: "/api/house/{rules_id}" },
      { rules_id: args.rulesId },
      options,
    ),
  downloadRules: (args: { rulesId: string }, options?: CallOptions) =>
    call<Download>(
      { name: "download_rules", method: "GET", path: "/api/house/{rules_id}/rules.toml", file: true },
      { rules_id: args.rulesId },
      options,
    ),
  shareRules: (args: { rulesId: string; body: HouseKeyInput }, options?: CallOptions) =>
    call<protocol.HouseLinks>(
      { name: "share_rules", method: "POST", path: "/api/house/{rules_id}/links" },
      { rules_id: args.rulesId, body: args.body },
      options,
    ),
  saveRules: (args: { rulesId: string; body: HouseEditInput }, options?: CallOptions) =>
    call<protocol.HouseRules>(
      { name: "save_rules", method: "POST", path: "/api/house/{rules_id}/save" },
      { rules_id: args.rulesId, body: args.body },
      options,
    ),
  removeRules: (args: { rulesId: string; body: HouseKeyInput }, options?: CallOptions) =>
    call<boolean>(
      { name: "remove_rules", method: "POST", path: "/api/house/{rules_id}/remove" },
      { rules_id: args.rulesId, body: args.body },
      options,
    ),
  showValues: (options?: CallOptions) =>
    call<protocol.KeptValues>(
      { name: "show_values", method: "GET", path: "/api/device/values" },
      {},
      options,
    ),
  keepValues: (args: { body: KeepValuesInput }, options?: CallOptions) =>
    call<protocol.KeptValues>(
      { name: "keep_values", method: "POST", path: "/api/device/values" },
      { body: args.body },
      options,
    ),
  offerLink: (options?: CallOptions) =>
    call<protocol.LinkCode>(
      { name: "offer_link", method: "POST", path: "/api/device/code" },
      {},
      options,
    ),
  acceptLink: (args: { body: CodeInput }, options?: CallOptions) =>
    call<protocol.KeptValues>(
      { name: "accept_link", method: "POST", path: "/api/device/link" },
      { body: args.body },
      options,
    ),
  saveBackup: (args: { day?: string } = {}, options?: CallOptions) =>
    call<Download>(
      { name: "save_backup", method: "GET", path: "/api/backup", file: true },
      { day: args.day },
      options,
    ),
  countLeftOut: (options?: CallOptions) =>
    call<protocol.LeftOut>(
      { name: "count_left_out", method: "GET", path: "/api/backup/left-out" },
      {},
      options,
    ),
  restoreBackup: (args: { body: Blob; settings?: boolean }, options?: CallOptions) =>
    call<protocol.Restored>(
      { name: "restore_backup", method: "POST", path: "/api/backup" },
      { body: args.body, settings: args.settings },
      options,
    ),
};

/** The operations that answer with a file, for a page to offer before it is asked for. */
export const files = {
  drawInvitation: (args: { tableId: string }): FileRequest => ({
    operation: { name: "draw_invitation", method: "GET", path: "/api/tables/{table_id}/qr.svg", file: true },
    args: { table_id: args.tableId },
  }),
  downloadRecord: (args: { tableId: string }): FileRequest => ({
    operation: { name: "download_record", method: "GET", path: "/api/tables/{table_id}/record", file: true },
    args: { table_id: args.tableId },
  }),
  exportSheet: (args: { sheetId: string; day?: string }): FileRequest => ({
    operation: { name: "export_sheet", method: "GET", path: "/api/sheets/{sheet_id}/scores.csv", file: true },
    args: { sheet_id: args.sheetId, day: args.day },
  }),
  exportEvent: (args: { eventId: string; day?: string }): FileRequest => ({
    operation: { name: "export_event", method: "GET", path: "/api/events/{event_id}/results.csv", file: true },
    args: { event_id: args.eventId, day: args.day },
  }),
  downloadCopy: (args: { kind: string; source: string }): FileRequest => ({
    operation: { name: "download_copy", method: "GET", path: "/api/copies/file", file: true },
    args: { kind: args.kind, source: args.source },
  }),
  downloadRules: (args: { rulesId: string }): FileRequest => ({
    operation: { name: "download_rules", method: "GET", path: "/api/house/{rules_id}/rules.toml", file: true },
    args: { rules_id: args.rulesId },
  }),
  saveBackup: (args: { day?: string } = {}): FileRequest => ({
    operation: { name: "save_backup", method: "GET", path: "/api/backup", file: true },
    args: { day: args.day },
  }),
};

export const bounds = {
  "longestName": 24,
  "longestTitle": 60,
  "longestShape": 500,
  "longestText": 1000,
  "largestCopy": 1000000,
  "mostHouseRules": 50,
  "mostSheetNames": 8,
  "mostEventPlayers": 400,
  "mostEventSessions": 20,
  "mostSessionDeals": 50,
  "mostEventPoints": 9999999,
  "largestList": 500000,
  "largestBackup": 20000000,
  "largestRecord": 2000000,
  "largestRulesFile": 100000,
  "largestKeptValue": 1500,
  "tableCodeLength": 6,
  "moveCodeLength": 10,
  "linkCodeLength": 12,
  "percent": {
    "least": 1,
    "most": 1000
  },
  "amount": {
    "least": 0,
    "most": 1000000
  },
  "doubles": {
    "least": 0,
    "most": 10
  },
  "page": {
    "least": 1,
    "most": 9999
  },
  "chows": {
    "least": 0,
    "most": 4
  },
  "tai": {
    "least": 0,
    "most": 100
  }
};

export type RequestBody =
  | NewTableInput
  | CodeInput
  | AskCoachInput
  | NewLessonInput
  | NewPracticeInput
  | AskDrillRoundInput
  | WhichDealInput
  | NewSetDealInput
  | AskKitInput
  | AskHandInput
  | AskScoreInput
  | AskLinkInput
  | AskFinderInput
  | NewSheetInput
  | SheetDraftInput
  | SheetKeyInput
  | SheetEditInput
  | SheetRemovalInput
  | NewClubEventInput
  | ClubEventEditInput
  | ClubEventRemovalInput
  | NewHouseInput
  | HouseDraftInput
  | AskBuilderInput
  | AskTrialInput
  | HouseKeyInput
  | HouseEditInput
  | KeepValuesInput;

/**
 * The body of `POST /api/tables`, which answers with a `TableSummary`.
 */
export interface NewTableInput {
  rules: string;
  name?: string;
  rounds?: number | null;
  strict?: boolean;
  speed?: "slow" | "normal" | "fast";
  /**
   * Open a waiting room. The host must give a name.
   */
  friends?: boolean;
  /**
   * Seconds for each decision; only with friends.
   */
  timer?: number | null;
  /**
   * If null, only without friends. A strict table never has the coach.
   */
  coach?: boolean | null;
  /**
   * Each bot's level; `steady` if left out.
   *
   * @maxItems 3
   */
  bots?: string[];
}
/**
 * The body of `POST /api/join`: a table's code or a `SeatMove`'s, in any case and spacing.
 */
export interface CodeInput {
  code: string;
}
/**
 * The body of `POST /api/tables/{id}/coach`, which answers with `Advice`.
 */
export interface AskCoachInput {
  /**
   * A hand to show however poor it has become.
   */
  pinned?: string | null;
  /**
   * Shown again once impossible.
   *
   * @maxItems 12
   */
  earlier?: string[];
  suggest?: boolean;
}
/**
 * The body of `POST /api/lessons`, which answers with a `TableSummary`.
 *
 * If the device has this lesson under way, that is the table it is given.
 */
export interface NewLessonInput {
  /**
   * Its id. A game's name is the id of its first hand.
   */
  lesson: string;
  name?: string;
  speed?: "slow" | "normal" | "fast";
}
/**
 * The body of `POST /api/practice`, which answers with a `TableSummary`.
 */
export interface NewPracticeInput {
  rules: string;
  /**
   * The id of a hand or yaku.
   */
  hand: string;
  name?: string;
  speed?: "slow" | "normal" | "fast";
}
/**
 * The body of `POST /api/drills`, which answers with `DrillRound`.
 */
export interface AskDrillRoundInput {
  rules: string;
  seed: number;
  /**
   * If null, some of each.
   */
  topic?: ("name" | "fishing" | "score" | "discard") | null;
  /**
   * To bring back, first to last.
   *
   * @maxItems 50
   */
  again?: DrillKeyInput[];
}
/**
 * Under the same rules, the same key always gives the same question.
 */
export interface DrillKeyInput {
  topic: "name" | "fishing" | "score" | "discard";
  /**
   * The id of the hand that it is built from.
   */
  hand: string;
  seed: number;
}
export interface WhichDealInput {
  rules: string;
  /**
   * Such as `1-2027-03-14`. Null makes a fresh deal.
   */
  id: string | null;
}
/**
 * A table at which this deal is unfinished is carried on with, and no other is opened.
 */
export interface NewSetDealInput {
  rules: string;
  id: string;
  name?: string;
  speed?: "slow" | "normal" | "fast";
}
/**
 * The body of `POST /api/scorer/kit`, which answers with `Kit`.
 */
export interface AskKitInput {
  rules: string;
  goulash?: boolean;
}
/**
 * The body of `POST /api/scorer/read`, which answers with a list of `TileGroup`.
 */
export interface AskHandInput {
  rules: string;
  goulash?: boolean;
  hand: string;
}
/**
 * The body of `POST /api/scorer/score`, which answers with `Scoring`.
 */
export interface AskScoreInput {
  rules: string;
  goulash?: boolean;
  hand: string;
  /**
   * If null, the number of tiles tells.
   */
  winner?: boolean | null;
  self_drawn?: boolean | null;
  /**
   * By `Question.field`. `made` is the claimed set that `win` completed, if any.
   */
  answers?: {
    [k: string]: string | boolean;
  };
}
/**
 * The body of `POST /api/scorer/link`, which answers with `HandLink`.
 */
export interface AskLinkInput {
  query: string;
}
/**
 * The body of `POST /api/finder`, which answers with `FinderAnswer`.
 */
export interface AskFinderInput {
  rules: string;
  goulash?: boolean;
  hand: string;
  seat?: "E" | "S" | "W" | "N";
  round?: "E" | "S" | "W" | "N";
  /**
   * The name of a hand to show first.
   */
  wanted?: string;
  /**
   * The ids of the only hands to rank, if not all.
   */
  among?: string[] | null;
}
/**
 * The body of `POST /api/sheets`, which answers with a `SheetSummary`.
 */
export interface NewSheetInput {
  /**
   * Made up by the client, so that a repeat makes no second sheet.
   */
  id: string;
  rules: string;
  title?: string;
  /**
   * In the order of play, from the first East.
   */
  names: string[];
  /**
   * Left out, it is as the rules have it.
   */
  added_points?: boolean | null;
}
/**
 * The body of `POST /api/sheets/{id}/preview`, which answers with a `SheetPreview`.
 */
export interface SheetDraftInput {
  /**
   * The deal being corrected; null for a new one.
   */
  deal?: string | null;
  entry: SheetEntryInput;
}
/**
 * What happened in a deal. It is by player, so it stays true when the winds are reworked.
 */
export interface SheetEntryInput {
  ending: "win" | "drawn" | "faulty-out";
  /**
   * The winner, or the offender.
   */
  player?: number | null;
  /**
   * For a win, by player.
   *
   * @maxItems 8
   */
  marks?: SheetMarkInput[];
  /**
   * Monster: the discarder; for Tsumo, the winner.
   */
  giver?: number | null;
  /**
   * It counts only where the dice choose.
   */
  dealer?: number | null;
  /**
   * Who sat out, of five.
   */
  out?: number | null;
  /**
   * Who was there, in the order of play. Left out, the sheet fills it in.
   */
  present?: number[] | null;
  /**
   * A discarder who pays for the winning hand in place of the others.
   */
  careless?: number | null;
}
/**
 * What one player scored in a deal.
 */
export interface SheetMarkInput {
  /**
   * Points; in Monster Mahjong, Tai.
   */
  score?: number | null;
  /**
   * In place of a score: won, or fishing for.
   */
  special?: string | null;
  /**
   * With added points, the `value` of an award.
   */
  value?: number | null;
  concealed?: boolean;
  faulty_claims?: number;
  /**
   * The scorer's name for the hand.
   */
  title?: string | null;
  /**
   * The seat's `place`, if the scorer asked.
   */
  counted_for?: string | null;
  tiles?: SheetTilesInput | null;
  /**
   * The score is to stand, though it was queried.
   */
  ruling?: boolean;
}
/**
 * A hand as the scorer had it, so that it can be reopened and counted again.
 */
export interface SheetTilesInput {
  hand: string;
  /**
   * As `AskScore`.
   */
  answers?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[^\x00-\x1f]*$".
     */
    [k: string]: string | boolean;
  };
}
/**
 * The body of `POST /api/sheets/{id}/links`, which answers with `SheetLinks`.
 */
export interface SheetKeyInput {
  key: string;
}
/**
 * The body of `POST /api/sheets/{id}/edits`, which answers with the `SheetView`.
 *
 * An edit made on an old revision gets 409. One sent twice is made once.
 */
export interface SheetEditInput {
  key: string;
  /**
   * Made up by the client. A new deal takes it as its own.
   */
  id: string;
  revision: number;
  action: "add" | "correct" | "remove" | "rename" | "seat" | "finish" | "resume";
  deal?: string | null;
  entry?: SheetEntryInput | null;
  title?: string;
  /**
   * For `rename`; for `seat`, newcomers last.
   */
  names?: string[];
  /**
   * For `seat`: who is here now, in the order of play.
   *
   * @maxItems 8
   */
  present?: number[];
}
/**
 * The body of `POST /api/sheets/{id}/remove`. A stale revision gets 409.
 */
export interface SheetRemovalInput {
  key: string;
  revision: number;
}
export interface NewClubEventInput {
  /**
   * Made up by the client, so that a repeat makes no second event.
   */
  id: string;
  title?: string;
  /**
   * As for a sheet. An earlier event's `rules` will do.
   */
  rules: string;
  /**
   * Left out, it is as the rules have it.
   */
  added_points?: boolean | null;
  players: NewEntrantInput[];
  sessions: number;
  /**
   * In each session; null is until the bell.
   */
  deals?: number | null;
  remainder?: "threes" | "fives";
  movement?: "mixed" | "companion";
  /**
   * Left out, it is left to chance.
   */
  seed?: number | null;
}
export interface NewEntrantInput {
  name: string;
  /**
   * Cannot move, so keeps one table.
   */
  stays?: boolean;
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
export interface ClubEventEditInput {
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
  title?: string;
  name?: string;
  /**
   * Newcomers.
   */
  players?: NewEntrantInput[];
  player?: number | null;
  other?: number | null;
  /**
   * Its id.
   */
  session?: number | null;
  /**
   * Its number.
   */
  table?: number | null;
  on?: boolean;
  deals?: number | null;
  remainder?: ("threes" | "fives") | null;
  movement?: ("mixed" | "companion") | null;
  typed?: TypedTotalsInput | null;
  /**
   * The totals are to stand, though they do not add up.
   */
  keep?: boolean;
}
export interface TypedTotalsInput {
  /**
   * In the order of the table's players.
   *
   * @maxItems 5
   */
  totals: number[];
  /**
   * They are counters held, and not gains and losses.
   */
  counters?: boolean;
}
/**
 * The body of `POST /api/events/{id}/remove`. A stale stamp gets 409.
 */
export interface ClubEventRemovalInput {
  key: string;
  stamp: string;
}
/**
 * The body of `POST /api/house`, which answers with `HouseRules`.
 */
export interface NewHouseInput {
  data: {
    [k: string]: unknown;
  };
  /**
   * Made up by the client, so that a repeat saves no second copy.
   */
  id: string;
}
export interface HouseDraftInput {
  data: {
    [k: string]: unknown;
  };
}
/**
 * The body of `POST /api/house/hand`, which answers with `BuiltHand`.
 */
export interface AskBuilderInput {
  data: {
    [k: string]: unknown;
  };
  /**
   * The id of a hand or yaku in the data. It may be unfinished.
   */
  hand: string;
  seed?: number;
}
/**
 * The body of `POST /api/house/trial`. Bots play a few deals, numbered from `seed`.
 */
export interface AskTrialInput {
  data: {
    [k: string]: unknown;
  };
  /**
   * The id of a hand or yaku in the data. It may be unfinished.
   */
  hand: string;
  seed?: number;
  /**
   * At most.
   */
  deals: number;
}
/**
 * The body of `POST /api/house/{id}/remove` and `/links`. A stale revision gets 409.
 */
export interface HouseKeyInput {
  key: string;
  revision?: number;
}
/**
 * The body of `POST /api/house/{id}/save`, which answers with `HouseRules`.
 */
export interface HouseEditInput {
  data: {
    [k: string]: unknown;
  };
  key: string;
  revision?: number;
}
/**
 * The body of `POST /api/device/values`, which answers with `KeptValues`.
 */
export interface KeepValuesInput {
  /**
   * JSON texts by name, oldest first. `null` removes.
   */
  values: {
    [k: string]: string;
  };
  /**
   * Make a token, if the request came with none.
   */
  create?: boolean;
}
