import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { dialogIsOpen } from "../app/Dialog";
import { useArmed } from "../app/hooks";
import { navigate } from "../app/navigation";
import { listed, netWords, scoredAs, seatDoes, seatName, winWords } from "../app/words";
import { CheckButton } from "../friends/Checks";
import { Rematch, useRematchOpen } from "../friends/Rematch";
import { MindButton, Notices } from "../friends/Seats";
import { Timer } from "../friends/Timer";
import { waitingWords } from "../friends/words";
import type { ScreenProps } from "../play/Play";
import type { Result, TableView, Update } from "../protocol.gen";
import { tileName } from "../tiles";
import { AfterDeal } from "./AfterDeal";
import { Confetti } from "./Confetti";
import { DealResult } from "./DealResult";
import { Standings } from "./Standings";
import { Explained, Term } from "./Terms";
import "./ending.css";

/** `foot` takes the place of the usual buttons. */
type Props = ScreenProps & { result: Result; foot?: ComponentChildren };

function dealWords({ view, practising }: Update, result: Result) {
  const { ending, seat, giver, tile } = result;
  if (ending === "drawn" || seat === null)
    return ["A drawn deal", "The wall ran out. Nobody pays."];
  if (ending === "faulty-out") {
    return ["A faulty Mah Jong", `${seatName(view, seat)} called it without a winning hand.`];
  }
  const from = giver === view.you ? "you" : seatName(view, giver ?? seat);
  const how = giver === null ? "self-drawn" : `from ${from}`;
  const other = scoredAs(view, result, practising);
  const also = other ? `It is also ${other}, and is scored as that. ` : "";
  const last = tile ? `Winning tile: ${tileName(tile)}, ${how}.` : "";
  return [winWords(view, result, practising), also + last];
}

function gameWords(view: TableView) {
  const first = view.places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  const [winner = 0] = first;
  const youFirst = [...first].sort((a, b) => Number(b === view.you) - Number(a === view.you));
  const names = listed(youFirst.map((seat) => seatName(view, seat)));
  const title = first.length > 1 ? `${names} share` : seatDoes(view, winner, "win");
  return [`${title} the game!`, `Final standings in ${view.rules_name}.`];
}

/** The screen after a deal and, after the last one, the standings. */
export function Ending(props: Props) {
  const { id, update, result, prompt, tools, send, onAnswer, foot } = props;
  const { view, company } = update;
  const seated = view.you !== null;
  const [standings, setStandings] = useState(false);
  const armed = useArmed(standings);
  const footer = useRef<HTMLElement>(null);
  const over = view.phase === "game-over";
  const rematch = useRematchOpen(id, company);
  const again = rematch ? "Join the rematch" : company ? "Rematch" : "Play again";
  const next = prompt?.options.find(({ kind }) => kind === "next-deal");
  const [title, detail] = standings ? gameWords(view) : dealWords(update, result);

  useLayoutEffect(() => {
    if (dialogIsOpen()) return;
    footer.current?.querySelector<HTMLElement>(".gold")?.focus();
  }, [standings, next?.action]);

  return (
    <Explained meanings={result.meanings}>
      <div class="ending">
        <header>
          <div>
            <h1>{title}</h1>
            <p>
              {standings ? detail : <Term about="#ending">{detail}</Term>}{" "}
              <b>{!standings && netWords(view)}</b> {view.set_deal && "Set deal. "}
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
              <Notices notices={company?.new_notices} />
            </DealResult>
          )}
        </section>
        {foot ? (
          <footer ref={footer}>{foot}</footer>
        ) : (
          <footer ref={footer} class={company && !over ? "together" : undefined}>
            {!over && result.goulash_next && (
              <p>
                The next deal is a <Term about="#next">Goulash</Term>.
              </p>
            )}
            {!over && <p role="status">{waitingWords(company, view.you, !!next)}</p>}
            {update.seconds_left !== null && <Timer update={update} />}
            {/* Keyed, so that a second tap on Next deal cannot land on it. */}
            {!over && seated && company && (
              <MindButton key={`mind ${!next}`} company={company} send={send} />
            )}
            {!over && !next && <CheckButton update={update} send={send} />}
            {rematch && <p role="status">{company?.rematch} has opened a rematch.</p>}
            {next && (
              <Button look="gold" armed={armed} onPress={() => onAnswer(next.action)}>
                Next deal
              </Button>
            )}
            {over && !standings && (
              <Button look="gold" armed={armed} onPress={() => setStandings(true)}>
                Final standings
              </Button>
            )}
            {standings && (
              <>
                <Button armed={armed} onPress={() => setStandings(false)}>
                  Last deal
                </Button>
                <Button armed={armed} onPress={() => navigate("/")}>
                  New game
                </Button>
                {seated && <Rematch table={id} label={again} seated armed={armed} />}
              </>
            )}
            {rematch && !seated && (
              <Rematch table={id} label="Follow the rematch" seated={false} armed={armed} />
            )}
          </footer>
        )}
        {standings && view.places[view.you ?? -1] === 1 && <Confetti game={view.game} />}
      </div>
    </Explained>
  );
}
