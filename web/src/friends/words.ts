import { capital, count, listed } from "../app/words";
import { type GameId, presentation } from "../games";
import type { SeatingView, SeatStatus, Update } from "../protocol.gen";

const LEVELS: Record<string, string> = {
  novice: "still learning",
  club: "like people",
  steady: "a fair game",
  expert: "hard to beat",
};

/** A level as a picker lists it. */
export function levelChoice(level: string, game: GameId): string {
  const lucky = level === "expert" && presentation(game).mostlyLuck;
  const about = lucky ? "a slight edge" : LEVELS[level];
  return about ? `${capital(level)}: ${about}` : capital(level);
}

export const duration = (seconds: number) =>
  seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");

/** The seats of those whom the table may have to wait for. */
export const absent = (company: SeatingView | null) =>
  company?.chairs.flatMap(({ away, minded }, seat) => (away && !minded ? [seat] : [])) ?? [];

/** The others who, for all that anyone can see, may be keeping the table waiting. */
export function holdingUp({ view, company }: Pick<Update, "view" | "company">): number[] {
  return (company?.chairs ?? []).flatMap(({ bot, away, checked, confirmed }, seat) => {
    if (bot || away || checked || seat === view.you) return [];
    if (view.result) return view.phase === "game-over" || confirmed ? [] : [seat];
    if (view.phase === "turn") return seat === view.turn ? [seat] : [];
    return seat === view.offer?.seat ? [] : [seat];
  });
}

const are = (names: string[]) => `${listed(names)} ${names.length > 1 ? "are" : "is"}`;

export function awayWords(company: SeatingView): string {
  const names = absent(company).map((seat) => company.chairs[seat]?.name ?? "");
  if (names.length > 0) return `${are(names)} away.`;
  const checked = company.chairs.filter((chair) => chair.checked && !chair.away);
  return checked.length > 0 ? `Asking if ${are(checked.map(({ name }) => name))} there…` : "";
}

/** Between deals. Nobody is told to wait while they have their own button to press. */
export function waitingWords(company: SeatingView | null, you: number | null, asked: boolean) {
  const others = company?.chairs.filter(({ bot }, seat) => !bot && seat !== you) ?? [];
  const late = others.filter(({ confirmed }) => !confirmed);
  if (!company || late.length === 0) {
    if (!asked) return "Waiting for the next deal…";
    return others.length > 0 ? "The others are ready." : "";
  }
  if (asked) return awayWords(company) || "Press Next deal when you are ready.";
  if (late.some(({ checked, away }) => checked && !away)) return awayWords(company);
  return `Waiting for ${listed(late.map(({ name, away }) => (away ? `${name} (away)` : name)))}.`;
}

export function presence({ bot, away, checked, minded }: SeatStatus): string {
  if (minded) return "Away, bot playing";
  if (away) return "Away";
  if (checked) return "Asking if they are there…";
  return bot ? `${capital(bot)} bot` : "Here";
}
