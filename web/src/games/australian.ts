import type { Presentation } from "./presentation";

export const australian: Presentation = {
  emblem: "Rd",
  fan: ["5p", "E", "1s", "Rd", "1f"],
  course: "Australian Mah Jong",
  confetti: ["#f6c95c", "#e2574c", "#fff6e0", "#7fd6a8"],
  round: "round",
  ready: { is: "Fishing", isNot: "Not fishing", waiting: "Fishing" },
  showsWinds: true,
  table: { rackRoom: 14, sortsByNumber: true, showsPool: true, winHasOneName: true },
  scorer: {
    claimedLabel: "Claimed",
    typedExample: "[777s] 123s east east",
    runningTotal: (score) => score,
  },
  sheet: {
    seats: ["East", "South", "West", "North"],
    unit: "Score",
    won: "won",
    deals: "is East",
    dealer: "East",
    asksPenalties: true,
    asksDiscarder: false,
  },
};
