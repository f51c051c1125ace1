import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { useArmed } from "../app/hooks";
import { navigate } from "../app/router";
import { listed, netWords, seatDoes, seatName, winWords } from "../app/words";
import { Rematch } from "../friends/Rematch";
import { MindButton, Notices } from "../friends/Seats";
import { Timer } from "../friends/Timer";
import type { ScreenProps } from "../play/Play";
import type { Result, TableView, Update } from "../protocol.gen";
import { tileName } from "../tiles";
import { AfterDeal } from "./AfterDeal";
import { Confetti } from "./Confetti";
import { DealResult } from "./DealResult";
import { Standings } from "./Standings";

/** `foot` takes the place of the usual buttons. */
type Props = ScreenProps & { result: Result; foot?: ComponentChildren };

function dealWords(view: TableView, result: Result) {
  const { ending, seat, giver, tile } = result;
  if (ending === "drawn" || seat === null)
    return ["A drawn deal", "The wall ran out. Nobody pays."];
  if (ending === "faulty-out") {
    return ["A faulty Mah Jong", `${seatName(view, seat)} called it without a winning hand.`];
  }
  const from = giver === view.you ? "you" : seatName(view, giver ?? seat);
  const how = giver === null ? "self-drawn" : `from ${from}`;
  return [winWords(view, result), tile ? `Winning tile: ${tileName(tile)}, ${how}.` : ""];
}

function gameWords(view: TableView) {
  const first = view.places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  const [winner = 0] = first;
  const youFirst = [...first].sort((a, b) => Number(b === view.you) - Number(a === view.you));
  const names = listed(youFirst.map((seat) => seatName(view, seat)));
  const title = first.length > 1 ? `${names} share` : seatDoes(view, winner, "win");
  return [`${title} the game!`, `Final standings in ${view.rules_name}.`];
}

/** Who has yet to confirm the next deal. */
function waitingWords({ view, company }: Update, asked: boolean) {
  const names = company?.chairs.flatMap(({ name, confirmed, away }, seat) =>
    confirmed || seat === view.you ? [] : [away ? `${name} (away)` : name],
  );
  if (names?.length) return `Waiting for ${listed(names)}.`;
  if (company && asked && company.chairs.filter(({ bot }) => !bot).length > 1)
    return "The others are ready.";
  return asked ? "" : "Waiting for the next deal…";
}

/** The screen after a deal and, after the last one, the standings. */
export function Ending(props: Props) {
  const { id, update, result, prompt, news, tools, send, onAnswer, foot } = props;
  const { view, company } = update;
  const seated = view.you !== null;
  const [standings, setStandings] = useState(false);
  const armed = useArmed(standings);
  const footer = useRef<HTMLElement>(null);
  const over = view.phase === "game-over";
  const next = prompt?.options.find(({ kind }) => kind === "next-deal");
  const [title, detail] = standings ? gameWords(view) : dealWords(view, result);

  useLayoutEffect(() => {
    if (document.querySelector("[role=dialog]")) return;
    footer.current?.querySelector<HTMLElement>(".gold")?.focus();
  }, [standings, next?.action]);

  return (
    <div class="ending" data-screen={standings ? "standings" : "result"}>
      <header>
        <div>
          <h1>{title}</h1>
          <p>
            {detail} <b>{!standings && netWords(view)}</b>{" "}
            {view.practice && (update.lesson ? "Lesson." : "Practice game.")}
          </p>
        </div>
        <nav class="tools" aria-label="Table">
          {tools}
        </nav>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keys must reach it */}
      <section key={standings} class="sheet" tabIndex={0} aria-label="Scores">
        {standings ? (
          <Standings view={view} />
        ) : (
          <DealResult view={view} result={result}>
            <AfterDeal table={id} view={view} inLesson={update.lesson !== null} />
            <Notices company={company} />
          </DealResult>
        )}
      </section>
      {foot ? (
        <footer ref={footer}>{foot}</footer>
      ) : (
        <footer ref={footer} class={company && !over ? "together" : undefined}>
          {!over && result.goulash_next && <p>The next deal is a Goulash.</p>}
          {!over && <p role="status">{waitingWords(update, next !== undefined)}</p>}
          {update.seconds_left !== null && <Timer update={update} />}
          {/* Keyed, so that a second tap on Next deal cannot land on it. */}
          {!over && seated && company && (
            <MindButton key={`mind ${!next}`} company={company} send={send} />
          )}
          {company?.rematch && <p role="status">{company.rematch} has opened a rematch.</p>}
          {next && (
            <Button
              look="gold"
              kind="next-deal"
              armed={armed}
              onPress={() => onAnswer(next.action)}
            >
              Next deal
            </Button>
          )}
          {over && !standings && (
            <Button look="gold" kind="standings" armed={armed} onPress={() => setStandings(true)}>
              Final standings
            </Button>
          )}
          {standings && (
            <>
              <Button kind="last-deal" armed={armed} onPress={() => setStandings(false)}>
                Last deal
              </Button>
              <Button kind="new-game" armed={armed} onPress={() => navigate("/")}>
                New game
              </Button>
              {seated && <Rematch table={id} company={company} armed={armed} />}
            </>
          )}
        </footer>
      )}
      <div class="remarks" aria-hidden="true">
        {news.phrases.map(
          (phrase, seat) =>
            phrase && (
              <p key={seat} class="shout phrase">
                {seatName(view, seat)}: {phrase}
              </p>
            ),
        )}
      </div>
      {standings && view.places[view.you ?? -1] === 1 && <Confetti game={view.game} />}
    </div>
  );
}
