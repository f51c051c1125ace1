// Apart from each game's presentation, so that only the rules editor loads it.
import { type GameId, gameOf } from "..";
import { australian } from "./australian";
import type { Editing } from "./editing";
import { monster } from "./monster";

export { type Spec, spec } from "./editing";

const EDITING: Record<GameId, Editing> = { australian, monster };

export const editing = (game: unknown): Editing => EDITING[gameOf(game)];
