import type { Presentation } from "./presentation";

export const monster: Presentation = {
  emblem: "vampire",
  fan: ["mummy", "werewolf", "vampire", "witch", "science-freak"],
  course: "Monster Mahjong",
  confetti: ["#ffa53d", "#c79bff", "#9be564", "#fff6e0"],
  mostlyLuck: "Monster Mahjong is mostly luck, so even the expert has only a slight edge.",
  round: "circuit",
  ready: { is: "Ready", isNot: "Not ready", waiting: "Waiting" },
  showsWinds: false,
  table: { rackRoom: 9, sortsByNumber: false, showsPool: false, winHasOneName: false },
  scorer: {
    claimedLabel: "Claimed (Pon)",
    typedExample: "[vampire*3] moon moon",
    runningTotal: (_score, amounts) => `${amounts.reduce((sum, each) => sum + each, 0)} Tai`,
  },
  sheet: {
    seats: ["First dealer", "Second player", "Third player", "Fourth player"],
    unit: "Tai",
    won: "Tai won",
    deals: "deals",
    dealer: "The dealer",
    asksPenalties: false,
    asksDiscarder: true,
  },
};
