import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { useArmed } from "../app/hooks";
import { navigate, thenTo } from "../app/navigation";
import { settings } from "../app/settings";
import type { Send } from "../app/transport";
import { client } from "../operations.gen";
import { speak } from "../play/sound";
import type { LessonView, TableView } from "../protocol.gen";
import { CallRow } from "../table/CallRow";
import { TileRow } from "../table/TileRow";
import "./lessons.css";

type Props = {
  lesson: LessonView;
  game: TableView["game"];
  send: Send;
  /** Said while the others play. */
  meanwhile: string;
  /** A second line: a nudge, or how to finish a move. */
  hint?: string;
  /** The buttons for a step that asks for a move. */
  children?: ComponentChildren;
};

const SCROLLED_TO: Record<string, string> = { score: ".hand.winner", payments: ".accounts" };

/** The lesson's words and buttons. It has a row of its own, so it covers nothing. */
export function Teacher({ lesson, game, send, meanwhile, hint, children }: Props) {
  const { page, step, steps, next } = lesson;
  const [problem, setProblem] = useState("");
  const armed = useArmed(`${step} ${page !== null}`);
  const reading = page !== null && page.move === null;

  useEffect(() => {
    // The result may be longer than the screen.
    const part = SCROLLED_TO[page?.look ?? ""];
    if (part) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }, [page?.look]);
  useEffect(() => speak(page?.text ?? ""), [page?.text]);

  const playForReal = () => {
    const { name, speed } = settings();
    const body = { rules: game, name, speed, rounds: 1, bots: Array(3).fill("novice") };
    return client.openTable({ body }).then(
      thenTo((table) => `/table/${table.id}`, { replace: true }),
      (error: Error) => setProblem(error.message),
    );
  };

  return (
    <section class="teacher paper" aria-label="Lesson" data-step={page ? step : undefined}>
      <div class="teacher-words">
        <p id="teacher-says" aria-live="polite" aria-atomic="true">
          {page?.text}
        </p>
        {!page && <p aria-hidden="true">{meanwhile}</p>}
        <p class="teacher-hint" role="status">
          {problem || hint}
        </p>
      </div>
      {page && page.tiles.length > 0 && (
        <div
          class="teacher-tiles"
          style={{ "--count": page.tiles.flat().length + page.tiles.length * 0.3 }}
        >
          {page.tiles.map((group, at) => (
            <TileRow key={at} tiles={group} game={game} />
          ))}
        </div>
      )}
      <CallRow labelledBy="teacher-says" step={page?.text ?? ""}>
        {!reading && children}
        {reading && step < steps && (
          <Button look="gold" advised armed={armed} onPress={() => send({ type: "read", step })}>
            Next
          </Button>
        )}
        {reading && step === steps && (
          <>
            <Button armed={armed} onPress={() => navigate("/learn", { replace: true })}>
              All lessons
            </Button>
            {next ? (
              <Button
                look="gold"
                advised
                armed={armed}
                onPress={() => navigate(`/learn/${next}`, { replace: true })}
              >
                Next lesson
              </Button>
            ) : (
              <Button look="gold" kind="real-game" advised armed={armed} onPress={playForReal}>
                Play a real game
              </Button>
            )}
          </>
        )}
      </CallRow>
      <span class="teacher-progress" style={{ width: `${(100 * step) / steps}%` }} />
    </section>
  );
}
