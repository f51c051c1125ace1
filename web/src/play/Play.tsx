import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../app/Button";
import { useSettings } from "../app/settings";
import { winWords } from "../app/words";
import { CoachPanel } from "../coach/CoachPanel";
import { useCoach } from "../coach/useCoach";
import { MindButton, Watching } from "../friends/Seats";
import { Timer } from "../friends/Timer";
import { awayWords } from "../friends/words";
import type { Prompt, TableView, Update } from "../protocol.gen";
import { copiesOf } from "../rack/order";
import { Rack } from "../rack/Rack";
import { useRack } from "../rack/useRack";
import { Dice } from "../table/Dice";
import { Table } from "../table/Table";
import { Calls, FollowUp } from "./Calls";
import { useDecision } from "./decision";
import { instruction } from "./instruction";
import { moveTiles } from "./motion";
import type { News } from "./news";
import { Say } from "./Say";
import type { Send } from "./socket";
import { type Lessons, useGuided } from "./teaching";

export type ScreenProps = {
  id: string;
  update: Update;
  prompt: Prompt | null;
  news: News;
  tools: ComponentChildren;
  send: Send;
  onAnswer: (action: string) => void;
};
type Props = ScreenProps & {
  coached: boolean;
  lessons: Lessons | null;
  onCloseCoach: () => void;
  onSeats: () => void;
};

function status(update: Update) {
  if (update.lesson) return `Lesson: ${update.lesson.step} of ${update.lesson.steps}`;
  if (update.seconds_left !== null) return <Timer update={update} />;
  if (update.company?.notices.length) return "Seat handed over";
  return update.view.practice && "Practice game";
}

const focus = (selector: string) => {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  return element !== null;
};
const focusRack = () => focus('.rack [tabindex="0"]');
const focusCalls = () => focus(".calls button");

/** The table with a player at it: the rack, the calls, and the keys between them. */
export function Play(props: Props) {
  const { id, update, prompt, news, tools, send, onAnswer, onSeats, coached, lessons } = props;
  const { view, company, lesson, practising } = update;
  const { oneTap, sortedPool } = useSettings();
  const rack = useRack(id, view);
  const asked = view.result ? null : prompt;
  const free = useDecision(view, asked, (action, leaving) => {
    rack.expectToLose(leaving);
    onAnswer(action);
  });
  const { decision, nudge } = useGuided(free, (!view.result && lesson?.page) || null);

  const coach = useCoach(id, view, asked, coached, practising?.aim);
  const move = (asked && lesson?.page?.move) || coach.suggestion?.move;
  // A lesson rings one thing at a time: the Riichi button, and then the tile.
  const early = lesson && move?.kind === "riichi" && !decision.riichi;
  const giving = move && !early && ["discard", "riichi", "exchange"].includes(move.kind);
  const advised = giving ? copiesOf(rack.order, move.tiles) : [];
  useLayoutEffect(() => {
    // A lifted tile goes at the next tap, which would be without the Riichi.
    if (giving && !lesson && move.kind !== "riichi") decision.lift(advised);
  }, [
    advised
      .map(({ id }) => id)
      .sort()
      .join(),
  ]);
  const closeCoach = () => {
    props.onCloseCoach();
    focus(".tools [data-kind=coach]");
  };

  const before = useRef<TableView | null>(null);
  useLayoutEffect(() => {
    if (before.current) moveTiles(before.current, update);
    before.current = view;
  }, [update]);

  useLayoutEffect(() => {
    if (document.querySelector("[role=dialog]")) return;
    if (!asked) {
      if (document.activeElement === document.body) focusRack();
      return;
    }
    if (lesson && focus("[data-advised]")) return;
    const canWin = !view.strict && !decision.riichi && focus(".calls [data-kind=win]");
    if (canWin || (view.strict && focus(".calls [data-kind=pass]"))) return;
    if (!decision.picking) focusCalls();
    else focus(".rack [data-drawn][data-playable]") || focus(".rack [data-playable]");
  }, [asked?.id, decision.riichi]);

  const onKeyDown = (event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    if (target.closest(".coach")) {
      if (event.key === "Escape") closeCoach();
    } else if (event.key === "Escape") decision.cancel();
    else if (event.key === "ArrowUp") focusCalls();
    else if (event.key === "ArrowDown") focusRack();
    else if (target.closest(".calls") && event.key.startsWith("Arrow")) {
      const next =
        event.key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling;
      (next as HTMLElement | null)?.focus();
    }
  };

  const away = company && !asked && !view.result ? awayWords(company) : "";
  const nextSort = rack.order.sort === "suit" && view.game === "australian" ? "number" : "suit";
  const calls = asked && <Calls prompt={asked} decision={decision} advised={move?.kind} />;
  const teacher = lesson && lessons && (
    <lessons.Teacher
      lesson={view.result ? { ...lesson, page: null } : lesson}
      game={view.game}
      send={send}
      meanwhile={[...news.latest, instruction(view, null, decision, oneTap)].join(" ")}
      hint={nudge || (decision.lifted[0] && instruction(view, asked, decision, oneTap))}
    >
      {calls}
    </lessons.Teacher>
  );
  return (
    <div class="play" role="none" onKeyDown={onKeyDown}>
      <Table
        view={view}
        calls={news.calls}
        sortedPool={sortedPool}
        phrases={news.phrases}
        chairs={company?.chairs}
        status={status(update)}
        tools={tools}
        coach={
          coached && (
            <CoachPanel
              coach={coach}
              game={view.game}
              practising={practising}
              onArrange={({ groups }) =>
                rack.arrange(groups.flat().flatMap((slot) => slot.held_as ?? []))
              }
              onClose={closeCoach}
            />
          )
        }
        overlay={
          <>
            {news.rolling && <Dice dice={view.dice} rolling />}
            {view.result?.ending === "win" && <p class="banner">{winWords(view, view.result)}</p>}
            {news.note && <p class="note paper">{news.note}</p>}
          </>
        }
        aside={
          view.you !== null && (
            <Button kind="sort" onPress={() => rack.sortBy(nextSort)}>
              {view.game === "monster" ? "Sort tiles" : `Sort by ${nextSort}`}
            </Button>
          )
        }
        bar={
          teacher || (
            <div class="bar" data-asking={asked ? "" : undefined}>
              <Say
                happened={news.latest}
                instruction={away || instruction(view, asked, decision, oneTap)}
              />
              <fieldset class="calls" aria-label="Calls">
                {calls}
                {away && company && view.you !== null && (
                  <MindButton company={company} send={send} />
                )}
              </fieldset>
            </div>
          )
        }
        rack={
          company && view.you === null ? (
            <Watching company={company} send={send} onSeats={onSeats} />
          ) : (
            <Rack
              game={view.game}
              order={rack.order}
              lifted={decision.lifted}
              advised={advised}
              canPick={decision.picking ? decision.canPick : null}
              onTap={decision.tap}
              onMove={rack.move}
            />
          )
        }
      />
      <FollowUp decision={decision} game={view.game} />
    </div>
  );
}
