// The only folder that knows a game by its name. A new game is a file here and an entry below.
import { australian } from "./australian";
import { monster } from "./monster";
import type { GameId, Presentation } from "./presentation";

export type { GameId };

/** In the home page's order. */
const PRESENTATIONS: Record<GameId, Presentation> = { australian, monster };

export const GAMES = Object.keys(PRESENTATIONS) as GameId[];
/** Used where nothing says which game. It is also the id of that game's standard rules. */
export const DEFAULT_GAME: GameId = "australian";

/** It takes any value, since a draft of house rules may hold anything as its game. */
export const gameOf = (game: unknown) => GAMES.find((id) => id === game) ?? DEFAULT_GAME;

export const presentation = (game: unknown): Presentation => PRESENTATIONS[gameOf(game)];
