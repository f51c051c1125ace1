// A round in progress. It is a step in the browser's history, so it survives a reload and Back.

import { recall, remember } from "../app/storage";
import { bounds, client } from "../operations.gen";
import type { DrillQuestion, DrillRound } from "../protocol.gen";
import { answered, dayOf, due, type Miss, missesIn, type Topic, within, without } from "./schedule";

export type Sitting = {
  rules: string;
  topic: Topic | null;
  round: DrillRound;
  /** For each question answered, the places of the choices made. */
  given: number[][];
  /** The question on show. Past the last is the summary. */
  at: number;
};

const MOST_SENT = 50;
export const today = () => dayOf(new Date());
export const missesOf = (rules: string) => missesIn(recall(`drills.${rules}`));
const keep = (rules: string, misses: Miss[]) =>
  remember(`drills.${rules}`, misses.length ? within(misses, bounds.largestKeptValue) : null);

export async function begin(rules: string, topic: Topic | null): Promise<Sitting> {
  const again = due(missesOf(rules), today()).slice(0, MOST_SENT);
  const seed = Math.floor(Math.random() * 2 ** 32);
  const round = await client.makeDrillRound({ body: { rules, topic, seed, again } });
  if (round.gone.length) keep(rules, without(missesOf(rules), round.gone));
  return { rules, topic, round, given: [], at: 0 };
}

export const isRight = ({ choices, needs_all }: DrillQuestion, picked: number[]) =>
  needs_all
    ? choices.every(({ right }, at) => right === picked.includes(at))
    : picked.some((at) => choices[at]?.right);

/** Only the first answer to a question counts. */
export function answer(sitting: Sitting, picked: number[]): Sitting {
  const { rules, round, given, at } = sitting;
  const question = round.questions[at];
  if (!question || given[at]) return sitting;
  keep(rules, answered(missesOf(rules), question.key, isRight(question, picked), today()));
  return { ...sitting, given: [...given, picked] };
}
