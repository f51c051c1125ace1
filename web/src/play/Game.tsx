import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Notice, NotLoaded, navigate } from "../app/router";
import { SettingsDialog } from "../app/SettingsDialog";
import { useCoachOpen } from "../coach/useCoach";
import { SealDialog } from "../fair/Fairness";
import { checkSeal } from "../fair/seal";
import { Chat } from "../friends/Chat";
import { InviteDialog, MoveDialog } from "../friends/Invite";
import { Requests } from "../friends/Requests";
import { Seats } from "../friends/Seats";
import type { Update } from "../protocol.gen";
import { Confetti } from "../result/Confetti";
import { Ending } from "../result/Ending";
import { Tool, Tools } from "../table/Tools";
import type { Connection } from "./connection";
import type { News } from "./news";
import { Play } from "./Play";
import { RulebookDialog } from "./RulebookDialog";
import { useLessons } from "./teaching";
import { Undo } from "./Undo";

type Props = { id: string; update: Update; news: News; connection: Connection };
type Box = "hands" | "play" | "settings" | "seal" | "seats" | "invite" | "move";

/** A game under way: whichever screen it has come to, with its controls and their boxes. */
export function Game({ id, update, news, connection }: Props) {
  const { view, company, lesson, practising } = update;
  const { prompt, online, answer, send } = connection;
  const [box, setBox] = useState<Box | null>(null);
  const close = () => setBox(null);
  usePage(view.rules_name, view.game);
  // On every view, so that the seal is noted whether or not anyone looks at it.
  const seal = checkSeal(id, view);
  const seated = view.you !== null;
  const [coachOpen, setCoachOpen] = useCoachOpen(practising !== null);
  const ended = news.finale ? null : view.result;
  const hasCoach = update.coach && seated && !view.strict && !ended;
  const [lessons, failed] = useLessons(view.stacked);
  if (failed) return <NotLoaded />;
  if (view.stacked && !lessons) return <Notice title="Setting the table…" />;

  const item = (label: string, opens: Box) => ({ label, onPress: () => setBox(opens) });
  const items = [
    ...(practising && lessons
      ? [
          {
            label: "Try again with new tiles",
            onPress: () => navigate(lessons.tryAgainPath(practising), { replace: true }),
          },
        ]
      : []),
    item("How to play", "play"),
    item("Settings", "settings"),
    // The corner has no room for both.
    ...(company && hasCoach ? [item("Seats", "seats")] : []),
    ...(company ? [item("Invite someone", "invite")] : []),
    ...(seated ? [item("Move to another device", "move")] : []),
    item("The wall’s seal", "seal"),
  ];
  const tools = (
    <Tools items={items}>
      {hasCoach && (
        <Tool icon="coach" expanded={coachOpen} onPress={() => setCoachOpen(!coachOpen)}>
          Coach
        </Tool>
      )}
      {company && !hasCoach && (
        <Tool icon="seats" onPress={() => setBox("seats")}>
          Seats
        </Tool>
      )}
      {!company && !lesson && (
        <Undo view={view} onUndo={(decision) => send({ type: "undo", decision })} />
      )}
      {company && seated && <Chat phrases={company.phrases} send={send} />}
      <Tool icon="rules" onPress={() => setBox("hands")}>
        Rules
      </Tool>
    </Tools>
  );
  const foot =
    lessons &&
    (lesson ? (
      <lessons.Teacher lesson={lesson} game={view.game} send={send} meanwhile="Dealing…">
        {prompt && (
          <Button look="gold" kind="next-deal" advised onPress={() => answer("next-deal")}>
            Next deal
          </Button>
        )}
      </lessons.Teacher>
    ) : (
      practising && <lessons.PracticeEnd practising={practising} />
    ));
  const screen = { id, update, prompt, news, tools, send, onAnswer: answer };
  return (
    <main
      class="live"
      data-game={view.game}
      data-phase={view.phase}
      data-prompt={prompt?.id ?? ""}
      data-seq={update.seq}
      data-deal={view.deal}
      data-you={view.you ?? ""}
      data-wild={view.wild_tile ?? undefined}
      data-speed={view.speed}
      data-lesson={lesson ? "" : undefined}
      data-look={lesson?.page?.look ?? undefined}
      data-connection={online ? "online" : "offline"}
    >
      {ended ? (
        <Ending key={view.deal} {...screen} result={ended} foot={foot} />
      ) : (
        <Play
          key={`seat ${view.you}`}
          {...screen}
          lessons={lessons}
          coached={hasCoach && coachOpen}
          onCloseCoach={() => setCoachOpen(false)}
          onSeats={() => setBox("seats")}
        />
      )}
      {news.cheering && <Confetti game={view.game} />}
      <div class="spoken" role="log" aria-live="polite" aria-label="What has happened">
        {news.log.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {box === "settings" && (
        <SettingsDialog
          speed={view.speed}
          onSpeed={seated ? (speed) => send({ type: "speed", speed }) : undefined}
          onClose={close}
        />
      )}
      {(box === "hands" || box === "play") && (
        <RulebookDialog
          table={id}
          name={view.rules_name}
          start={box}
          awaited={!!company && !!prompt}
          onClose={close}
        />
      )}
      {box === "seal" && <SealDialog view={view} check={seal} onClose={close} />}
      {box === "invite" && <InviteDialog table={id} onClose={close} />}
      {box === "move" && seated && <MoveDialog table={id} onClose={close} />}
      {box === "seats" && company && (
        <Seats company={company} you={view.you} send={send} onClose={close} />
      )}
      {company && <Requests company={company} you={view.you} send={send} />}
    </main>
  );
}
