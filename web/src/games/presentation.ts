import type { TableView } from "../protocol.gen";

export type GameId = TableView["game"];

/** How one game looks and reads on the screen. Its rules come from the server, never from here. */
export type Presentation = {
  /** The tile that stands for the game in a list. */
  emblem: string;
  /** The tiles fanned out on its card on the home page. */
  fan: string[];
  /** The heading of its lessons. */
  course: string;
  confetti: string[];
  /** Said beside a choice of bots and the expert's result, if skill counts for little. */
  mostlyLuck?: string;
  /** Its word for one turn of the deal around the table. */
  round: string;
  /** Its words for a hand that lacks one tile: as a state, and before the tiles that it needs. */
  ready: { is: string; isNot: string; waiting: string };
  /** Seats and rounds are shown by their winds. Otherwise only the dealer is marked. */
  showsWinds: boolean;
  table: {
    /** How many tiles a rack leaves room for. */
    rackRoom: number;
    sortsByNumber: boolean;
    /** Discards are drawn in one pool, which a player may have sorted. */
    showsPool: boolean;
    /** A win has one hand's name, which may not be the hand being practised. */
    winHasOneName: boolean;
  };
  scorer: {
    claimedLabel: string;
    typedExample: string;
    /** The total of a hand that is not yet complete. */
    runningTotal: (score: string, amounts: number[]) => string;
  };
  sheet: {
    seats: string[];
    /** What the number typed for a player is called, and the note beside the winner's. */
    unit: string;
    won: string;
    /** Follows the dealer's name. */
    deals: string;
    /** Begins the printed sheet's key. */
    dealer: string;
    /** The form has faulty claims and faulty outs. */
    asksPenalties: boolean;
    /** The form asks who discarded the winning tile, and not what the losers scored. */
    asksDiscarder: boolean;
  };
};
