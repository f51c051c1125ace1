import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { ON_DEVICE } from "../app/edition";
import { useFragment, usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import { navigate, pageNote } from "../app/navigation";
import { Link, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { client } from "../operations.gen";
import type { SheetLinks } from "../protocol.gen";
import { Alert } from "../sheet/Alert";
import { ProjectorButton } from "./display/ProjectorButton";
import { More } from "./More";
import { Players } from "./Players";
import { sizeWords } from "./parts";
import { Standings } from "./Standings";
import { eventTitle } from "./seating";
import { type Desk, forgetEvent, keepEvent, keptEvents, useEvent } from "./source";
import { Tables } from "./Tables";

const TABS = ["Tables", "Players", "Standings", "More"];

export function EventPage({ params }: PageProps) {
  const secret = useFragment();
  return <Unlocked key={secret} id={params.id ?? ""} secret={secret} />;
}

function Unlocked({ id, secret }: { id: string; secret: string }) {
  const { event, problem, send } = useEvent(id, secret);
  const [links, locked, retry] = useLoaded(
    () => client.shareEvent({ eventId: id, body: { key: secret } }),
    !!event,
  );
  useLayoutEffect(() => {
    if (event && links) keepEvent(event, secret);
  }, [event?.revision, links]);

  if (!event) return problem ? <Unopened id={id} problem={problem} /> : null;
  if (links) return <Organising desk={{ event, secret, send }} links={links} problem={problem} />;
  if (!locked) return null;
  const ways = (
    <>
      <Link href={`/events/${id}`} class="button gold">
        Seats and leaders
      </Link>
      <Button onPress={retry}>Try again</Button>
    </>
  );
  return (
    <Notice title={eventTitle(event)} action={ways}>
      {locked}
    </Notice>
  );
}

function Organising(props: { desk: Desk; links: SheetLinks; problem: string }) {
  const { desk, links, problem } = props;
  const { event, secret } = desk;
  const [tab, setTab] = useState(() => pageNote.read<string>("tab") ?? "Tables");
  usePage(eventTitle(event), event.game);
  const show = (picked: string) => {
    pageNote.write("tab", picked);
    setTab(picked);
  };
  return (
    <main class="tally event" data-revision={event.revision}>
      <header>
        <div>
          <h1>{eventTitle(event)}</h1>
          <p>
            {event.rules_name}
            {event.added_points && ", added points"} ·{" "}
            {sizeWords(event.players.length, event.sessions.length)}
          </p>
        </div>
        <div class="tally-tools">
          <Link href={`/events/${event.id}/print#${secret}`} class="button">
            Print
          </Link>
          <ProjectorButton eventId={event.id} />
          <Link href="/events" class="button">
            Events
          </Link>
        </div>
      </header>
      <Alert standing text={problem && `This may be out of date. ${problem}`} />
      <nav class="event-tabs paper">
        <Choice quiet legend="Show" options={TABS.map((t) => [t, t])} value={tab} onPick={show} />
      </nav>
      {tab === "Tables" && <Tables {...desk} />}
      {tab === "Players" && <Players {...desk} onSeat={() => show("Tables")} />}
      {tab === "Standings" && <Standings event={event} />}
      {tab === "More" && <More {...desk} links={links} />}
    </main>
  );
}

/** An event that was deleted on another device would otherwise stay on this one's list for good. */
function Unopened({ id, problem }: { id: string; problem: string }) {
  const forget = () => {
    forgetEvent(id);
    navigate("/events");
  };
  const listed = keptEvents().some((each) => each.id === id);
  return (
    <Notice
      title="The event did not open"
      action={listed && <Button onPress={forget}>Take it off my list</Button>}
    >
      {problem}
      {ON_DEVICE && " An event stays on the device that made it. A backup takes it to another."}
    </Notice>
  );
}
