import { points, signed } from "../app/words";
import { presentation } from "../games";
import type { Comparison } from "../protocol.gen";

export const netText = (net: number) => (net ? `${signed(net)} points` : "no points won or lost");

/** How the expert's deal ended, and how its points compare with the player's. */
export function expertWords({ yours, expert, parting }: Comparison): string {
  const { result, seats } = expert.end;
  const { you, result: own } = yours.end;
  if (!result || !own || you === null) return "";
  if (parting === null) return "The expert played this deal just as you did.";
  const [its, mine] = [result.net[you] ?? 0, own.net[you] ?? 0];
  const ending = result.seat === null ? "the deal was drawn" : `${seats[result.seat]?.name} won`;
  const change = its ? `${its > 0 ? "gained" : "lost"} ${points(Math.abs(its))}` : "broke even";
  const outcome = result.seat === you ? `won, and ${change}` : `${change}, as ${ending}`;
  const gap = points(Math.abs(its - mine));
  const verdict =
    its === mine
      ? "That is level with you."
      : mine > its
        ? `You did ${gap} better!`
        : `That is ${gap} better than you did.`;
  const { mostlyLuck = "" } = presentation(yours.end.game);
  return `In your seat the expert ${outcome}. ${verdict} ${mostlyLuck}`.trimEnd();
}
