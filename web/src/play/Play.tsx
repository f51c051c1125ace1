import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../app/Button";
import { useSettings } from "../app/settings";
import type { Send } from "../app/transport";
import { winWords } from "../app/words";
import { CoachPanel } from "../coach/CoachPanel";
import { useCoach } from "../coach/useCoach";
import { CheckButton } from "../friends/Checks";
import { MindButton, Watching } from "../friends/Seats";
import { Timer } from "../friends/Timer";
import { awayWords } from "../friends/words";
import { presentation } from "../games";
import type { Prompt, TableView, Update } from "../protocol.gen";
import { copiesOf } from "../rack/order";
import { Rack } from "../rack/Rack";
import { useRack } from "../rack/useRack";
import { CallRow } from "../table/CallRow";
import { Dice } from "../table/Dice";
import { TableFocus } from "../table/focus";
import { Table } from "../table/Table";
import { Calls, FollowUp } from "./Calls";
import { useDecision } from "./decision";
import { GoulashCard, type GoulashHelp } from "./GoulashCard";
import { instruction } from "./instruction";
import { useKeyboard } from "./keyboard";
import { type Lessons, useGuided } from "./lesson";
import { moveTiles } from "./motion";
import { Narration } from "./Narration";
import type { News } from "./news";
import "./play.css";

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
  goulash: GoulashHelp;
  lessons: Lessons | null;
  onCloseCoach: () => void;
  onSeats: () => void;
};

function status(update: Update) {
  if (update.lesson) return `Lesson: ${update.lesson.step} of ${update.lesson.steps}`;
  if (update.seconds_left !== null) return <Timer update={update} />;
  if (update.view.set_deal) return update.view.practice ? "Set deal, practice" : "Set deal";
  return update.view.practice && "Practice game";
}

/** The table with a player at it: the rack, the calls, and the keys between them. */
export function Play(props: Props) {
  const { id, update, prompt, news, tools, send, onAnswer, onSeats, coached, lessons } = props;
  const { view, company, lesson, practising } = update;
  const { oneTap, sortedPool } = useSettings();
  const rack = useRack(id, view);
  const asked = view.result ? null : prompt;
  const free = useDecision(view, asked, (action, leaving) => {
    rack.expectToLose(leaving);
    props.goulash.close();
    onAnswer(action);
  });
  const { decision, nudge } = useGuided(free, (!view.result && lesson?.page) || null);

  const coach = useCoach(id, update, asked !== null, coached);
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
  const pin = (aim: string | null) => {
    // The tile that the coach lifted was its choice for another hand.
    if (coach.suggestion) decision.cancel();
    coach.pin(aim);
  };

  const before = useRef<TableView | null>(null);
  useLayoutEffect(() => {
    if (before.current) moveTiles(before.current, update);
    before.current = view;
  }, [update]);

  const { targets, onKeyDown } = useKeyboard(update, asked, decision);

  const away = company && !asked && !view.result ? awayWords(company) : "";
  const { sortsByNumber } = presentation(view.game).table;
  const nextSort = rack.order.sort === "suit" && sortsByNumber ? "number" : "suit";
  const calls = asked && (
    <Calls view={view} prompt={asked} decision={decision} advised={move?.kind} />
  );
  const teacher = lesson && lessons && (
    <lessons.Teacher
      lesson={view.result ? { ...lesson, page: null } : lesson}
      game={view.game}
      send={send}
      meanwhile={[...news.latest, instruction(view, null, decision, oneTap)].join(" ")}
      hint={
        nudge ||
        decision.refusal ||
        (decision.lifted[0] && !asked?.choose ? instruction(view, asked, decision, oneTap) : "")
      }
    >
      {calls}
    </lessons.Teacher>
  );
  return (
    <TableFocus.Provider value={targets}>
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
                onPin={pin}
                onArrange={({ groups }) =>
                  rack.arrange(groups.flat().flatMap((slot) => slot.held_as ?? []))
                }
                onClose={props.onCloseCoach}
              />
            )
          }
          card={
            props.goulash.open && <GoulashCard said={view.about_goulash} help={props.goulash} />
          }
          overlay={
            <>
              {news.rolling && <Dice dice={view.dice} rolling />}
              {view.result?.ending === "win" && (
                <p class="banner">{winWords(view, view.result, practising)}</p>
              )}
              {news.note && <p class="note paper">{news.note}</p>}
            </>
          }
          aside={
            view.you !== null && (
              <Button quick onPress={() => rack.sortBy(nextSort)}>
                {sortsByNumber ? `Sort by ${nextSort}` : "Sort tiles"}
              </Button>
            )
          }
          bar={
            teacher || (
              <div class="bar" data-asking={asked ? "" : undefined}>
                <Narration
                  happened={news.latest}
                  instruction={away || instruction(view, asked, decision, oneTap)}
                />
                <CallRow>
                  {calls}
                  {away && company && view.you !== null && (
                    <MindButton company={company} send={send} />
                  )}
                  {company && !asked && !away && <CheckButton update={update} send={send} />}
                </CallRow>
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
        <FollowUp decision={decision} view={view} />
        <span class="spoken" role="status">
          {decision.refusal}
        </span>
      </div>
    </TableFocus.Provider>
  );
}
