// What the table needs of a lesson. Its words and looks are fetched only when there is one.

import { useState } from "preact/hooks";
import { useLoaded } from "../app/useLoaded";
import type { LessonPage } from "../protocol.gen";
import type { Decision } from "./decision";

export type Lessons = typeof import("../lessons");

export const useLessons = (wanted: boolean) => useLoaded(() => import("../lessons"), wanted);

/** The same decision, but a tap that is not the step's move brings a nudge and nothing else. */
export function useGuided(decision: Decision, page: LessonPage | null) {
  const [nudgedAt, setNudgedAt] = useState<string | null>(null);
  if (!page) return { decision, nudge: "" };
  const { move } = page;
  const allow = (right: boolean) => {
    setNudgedAt(right ? null : page.text);
    return right;
  };
  const giving = ["exchange", decision.riichi ? "riichi" : "discard"].includes(move?.kind ?? "");
  const guided: Decision = {
    ...decision,
    tap: (item) => {
      if (allow(giving && !!move?.tiles.includes(item.tile))) decision.tap(item);
    },
    call: (group) => {
      if (allow(group.options.some(({ kind }) => kind === move?.kind))) decision.call(group);
    },
  };
  return { decision: guided, nudge: nudgedAt === page.text ? page.nudge : "" };
}
