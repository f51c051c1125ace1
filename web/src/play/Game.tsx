import { useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { ON_DEVICE } from "../app/edition";
import { usePage } from "../app/hooks";
import { Notice, NotLoaded } from "../app/Notice";
import { navigate } from "../app/navigation";
import { SettingsDialog } from "../app/SettingsDialog";
import { useLoaded } from "../app/useLoaded";
import { useCoachOpen } from "../coach/useCoach";
import { SealDialog } from "../fair/Fairness";
import { checkSeal } from "../fair/seal";
import { Chat } from "../friends/Chat";
import { StillThere } from "../friends/Checks";
import { InviteDialog, MoveDialog } from "../friends/Invite";
import { Remarks } from "../friends/Remarks";
import { Requests } from "../friends/Requests";
import { Seats } from "../friends/Seats";
import type { Update } from "../protocol.gen";
import { Confetti } from "../result/Confetti";
import { Ending } from "../result/Ending";
import { NeedsServerDialog } from "../share/NeedsServer";
import { Tool, Tools } from "../table/Tools";
import type { Connection } from "./connection";
import { useGoulashHelp } from "./GoulashCard";
import { useLessons } from "./lesson";
import type { News } from "./news";
import { Play } from "./Play";
import { RulebookDialog } from "./RulebookDialog";
import { Undo } from "./Undo";
import "./game.css";

type Props = { id: string; update: Update; news: News; connection: Connection };
type DialogName = "hands" | "play" | "settings" | "seal" | "seats" | "invite" | "move";

/** A game under way: whichever screen it has come to, with its controls and their dialogs. */
export function Game({ id, update, news, connection }: Props) {
  const { view, company, lesson, practising } = update;
  const { prompt, online, answer, send } = connection;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = () => setDialog(null);
  usePage(view.rules_name, view.game);
  // On every view, so that the seal is noted whether or not anyone looks at it.
  const seal = checkSeal(id, view);
  const seated = view.you !== null;
  const [coachOpen, setCoachOpen] = useCoachOpen(id, practising !== null);
  const coachButton = useRef<HTMLButtonElement>(null);
  const closeCoach = () => {
    setCoachOpen(false);
    coachButton.current?.focus({ preventScroll: true });
  };
  const ended = news.finale ? null : view.result;
  const hasCoach = update.coach && seated && !view.strict && !ended;
  const [lessons, failed] = useLessons(view.stacked);
  const goulash = useGoulashHelp(update);
  const [setDeals, missing] = useLoaded(() => import("../setdeals/DealEnd"), !!view.set_deal);
  if (failed || missing) return <NotLoaded />;
  if ((view.stacked && !lessons) || (view.set_deal && !setDeals))
    return <Notice title="Setting the table…" />;

  const item = (label: string, opens: DialogName) => ({ label, onPress: () => setDialog(opens) });
  const items = [
    ...(practising && lessons
      ? [
          {
            label: "Try again with new tiles",
            onPress: () => navigate(lessons.tryAgainPath(practising), { replace: true }),
          },
        ]
      : []),
    ...(goulash.available ? [{ label: "About the Goulash", onPress: goulash.ask }] : []),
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
        <Tool
          icon="coach"
          buttonRef={coachButton}
          expanded={coachOpen}
          onPress={() => setCoachOpen(!coachOpen)}
        >
          Coach
        </Tool>
      )}
      {company && !hasCoach && (
        <Tool icon="seats" onPress={() => setDialog("seats")}>
          Seats
        </Tool>
      )}
      {!company && !lesson && (
        <Undo view={view} onUndo={(decision) => send({ type: "undo", decision })} />
      )}
      {company && seated && <Chat phrases={company.phrases} send={send} />}
      <Tool icon="rules" onPress={() => setDialog("hands")}>
        Rules
      </Tool>
    </Tools>
  );
  const foot = setDeals ? (
    <setDeals.DealEnd table={id} view={view} />
  ) : (
    lessons &&
    (lesson ? (
      <lessons.Teacher lesson={lesson} game={view.game} send={send} meanwhile="Dealing…">
        {prompt && (
          <Button look="gold" advised onPress={() => answer("next-deal")}>
            Next deal
          </Button>
        )}
      </lessons.Teacher>
    ) : (
      practising && <lessons.PracticeEnd practising={practising} />
    ))
  );
  const screen = { id, update, prompt, news, tools, send, onAnswer: answer };
  return (
    <main
      class="live"
      data-game={view.game}
      data-phase={view.phase}
      data-prompt={prompt?.id ?? ""}
      data-deal={view.deal}
      data-wild={view.wild_tile ?? undefined}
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
          goulash={goulash}
          coached={hasCoach && coachOpen}
          onCloseCoach={closeCoach}
          onSeats={() => setDialog("seats")}
        />
      )}
      {news.cheering && <Confetti game={view.game} />}
      <div class="spoken" role="log" aria-live="polite" aria-label="What has happened">
        {news.log.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {dialog === "settings" && (
        <SettingsDialog
          speed={view.speed}
          shared={!!company && seated}
          onSpeed={seated ? (speed) => send({ type: "speed", speed }) : undefined}
          onClose={close}
        />
      )}
      {(dialog === "hands" || dialog === "play") && (
        <RulebookDialog
          table={id}
          name={view.rules_name}
          start={dialog}
          awaited={!!company && !!prompt}
          onClose={close}
        />
      )}
      {dialog === "seal" && <SealDialog view={view} check={seal} onClose={close} />}
      {dialog === "invite" && <InviteDialog table={id} onClose={close} />}
      {dialog === "move" && seated && !ON_DEVICE && <MoveDialog table={id} onClose={close} />}
      {dialog === "move" && ON_DEVICE && (
        <NeedsServerDialog
          title="Move to another device"
          feature="Moving a seat"
          instead="To take your games with you, save a backup in Settings and restore it there."
          onClose={close}
        />
      )}
      {dialog === "seats" && company && (
        <Seats company={company} you={view.you} send={send} onClose={close} />
      )}
      {company && (
        <>
          <Requests company={company} you={view.you} send={send} />
          <StillThere company={company} you={view.you} send={send} />
          <Remarks view={view} news={news} />
        </>
      )}
    </main>
  );
}
