import { useRef } from "preact/hooks";
import { Button } from "../app/Button";
import type { Aim, PracticeView, TableView } from "../protocol.gen";
import { AimCard } from "./AimCard";
import { Reasons } from "./Reasons";
import type { Coach } from "./useCoach";
import "./coach.css";
import "./room.css";

type Props = {
  coach: Coach;
  game: TableView["game"];
  practising: PracticeView | null;
  onPin: (aim: string | null) => void;
  onArrange: (aim: Aim) => void;
  onClose: () => void;
};

/** Shown above the cards where there is room, and otherwise after them. */
const Key = () => (
  <p class="coach-key">
    Dashed tiles are still needed. <b>3</b> is how many are unseen.
  </p>
);

export function CoachPanel({ coach, game, practising, onPin, onArrange, onClose }: Props) {
  const { aims, pinned, problem, stale, suggestion } = coach;
  const sheet = useRef<HTMLElement>(null);
  const toTop = () => sheet.current?.scrollTo(0, 0);
  const ask = () => {
    coach.ask();
    toTop();
  };
  const pin = (aim: Aim) => {
    onPin(aim.id === pinned ? null : aim.id);
    toTop();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    // The arrows scroll the cards here, and must not reach the table.
    event.stopPropagation();
    if (event.key === "Escape") onClose();
  };
  return (
    <aside
      onKeyDown={onKeyDown}
      class="coach paper"
      aria-label="Coach"
      data-advising={suggestion ? "" : undefined}
    >
      <header>
        <h2 class="spoken">Coach</h2>
        <Button look="gold" kind="suggest" armed={coach.canAsk} onPress={ask}>
          {coach.thinking ? "Thinking…" : "What would you do?"}
        </Button>
        <Button label="Close the coach" onPress={onClose}>
          Close
        </Button>
        <Key />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keys must reach it */}
      <section class="coach-sheet" ref={sheet} tabIndex={0} aria-label="Hands to aim for">
        <div role="status">
          {problem && <p class="suggestion">{problem}</p>}
          {suggestion && (
            <p class="suggestion">
              <Reasons move={suggestion.move} reasons={suggestion.reasons} />
            </p>
          )}
        </div>
        {practising && !suggestion && (
          <p class="practising">
            <b>Practising {practising.name}.</b> {practising.hint}
          </p>
        )}
        {(!aims || (stale && aims.length === 0)) && !problem && <p>Looking at your tiles…</p>}
        {aims?.length === 0 && !stale && <p>There is no hand left to aim for.</p>}
        <ul aria-busy={stale !== null} data-stale={stale ?? undefined}>
          {aims?.map((aim) => (
            <AimCard
              key={aim.id}
              aim={aim}
              game={game}
              pinned={aim.id === pinned}
              stacked={practising !== null}
              onPin={() => pin(aim)}
              onArrange={() => onArrange(aim)}
            />
          ))}
        </ul>
        {!!aims?.length && <Key />}
      </section>
    </aside>
  );
}
