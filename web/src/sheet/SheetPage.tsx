import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { day, isoDay } from "../app/dates";
import { ON_DEVICE } from "../app/edition";
import { useArmed, useFragment, usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import { navigate } from "../app/navigation";
import { Link, type PageProps } from "../app/router";
import { count, points } from "../app/words";
import { TotalsChart } from "../chart/TotalsChart";
import { Download } from "../devices/Download";
import { presentation } from "../games";
import { client, files } from "../operations.gen";
import type { SheetDeal, SheetLinks, SheetView } from "../protocol.gen";
import { CopyDialog } from "../share/CopyDialog";
import { Alert } from "./Alert";
import { AwardScale } from "./Awards";
import { DealForm } from "./DealForm";
import { DealDialog, DeleteDialog, LinksDialog, RenameDialog } from "./Dialogs";
import { arrived, correction, type Draft, newDeal, placeOf, useDraft } from "./draft";
import { HandIn } from "./HandIn";
import { Ledger } from "./Ledger";
import { PlayersDialog } from "./PlayersDialog";
import { Printed } from "./Printed";
import { forgetSheet, keepSheet, keptSheets, useSheet } from "./source";
import {
  addsPoints,
  goulashWords,
  playing,
  roleOf,
  roundOf,
  rulesOf,
  titleOf,
  totalsOf,
} from "./words";

const RETRY_MS = 2000;

export const WatchPage = ({ params }: PageProps) => (
  <SheetPage id={params.id ?? ""} secret={null} />
);

export function EditPage({ params }: PageProps) {
  const secret = useFragment();
  return <SheetPage key={secret} id={params.id ?? ""} secret={secret} />;
}

/** A table's place in an event, as its code gave it. `reopen` follows the code again. */
type Scanned = { title: string; event: string; reopen: () => void };
type Props = { id: string; secret: string | null; scanned?: Scanned };

export function SheetPage({ id, secret, scanned }: Props) {
  const { sheet, problem, gone, source } = useSheet(id, secret ?? "");
  const [links, setLinks] = useState<SheetLinks | null>(null);
  const [locked, setLocked] = useState("");
  const [kept, setDraft] = useDraft(id);
  const [dialog, setDialog] = useState<"share" | "players" | "rename" | "delete" | null>(null);
  const [opened, setOpened] = useState<string | null>(null);
  const fixture = sheet?.fixture;
  const editing = !!links && !fixture?.withdrawn;
  const owning = !!links && !fixture; // An event sets its sheets' names, and deletes them.
  const draft = editing ? kept : null;
  usePage(sheet ? titleOf(sheet) : "Score sheet", sheet?.game);

  useEffect(() => {
    if (secret === null || links || problem) return;
    let [timer, stopped] = [0, false];
    const unlock = () =>
      client.shareSheet({ sheetId: id, body: { key: secret } }).then(
        (answer) => {
          setLinks(answer);
          setLocked("");
        },
        ({ message, status = 500 }: Error & { status?: number }) => {
          setLocked(message);
          // A wrong key stays wrong, but any other failure may pass.
          if (status >= 500 && !stopped) timer = window.setTimeout(unlock, RETRY_MS);
        },
      );
    setLocked("");
    unlock();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [problem]);
  useLayoutEffect(() => {
    if (sheet && links && secret && !fixture) keepSheet(sheet, secret);
  }, [sheet, links]);
  useEffect(() => {
    if (fixture?.withdrawn) scanned?.reopen();
  }, [fixture?.withdrawn]);
  useLayoutEffect(() => {
    if (sheet && draft && arrived(draft, sheet)) setDraft(null);
  }, [sheet, draft]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [!draft]);

  if (!sheet) return problem ? <Unopened id={id} problem={problem} gone={gone} /> : null;
  if (draft) return <DealForm sheet={sheet} source={source} draft={draft} onChange={setDraft} />;
  const correct = (deal: SheetDeal) => {
    setOpened(null);
    setDraft(correction(sheet, deal));
  };
  const close = () => setDialog(null);
  return (
    <>
      <main class="tally" data-revision={sheet.revision}>
        <header>
          <div>
            <h1>{scanned?.title ?? titleOf(sheet)}</h1>
            <p>
              {scanned && `${scanned.event} · `}
              {rulesOf(sheet)} ·{" "}
              {secret === null && !ON_DEVICE ? "Watching live" : day(sheet.started_at)}
            </p>
          </div>
          <Link href={fixture ? `/events/${fixture.event}?back` : "/sheets"} class="button">
            {fixture ? "Seats and leaders" : "Sheets"}
          </Link>
        </header>
        <Alert standing text={problem ? `This may be out of date. ${problem}` : locked} />
        {fixture?.withdrawn && (
          <Alert
            standing
            text="This table has changed, so this sheet no longer counts. Scan the table’s code again."
          />
        )}
        {fixture?.overruled && (
          <Alert
            standing
            text="The organiser has typed this table’s totals, and they count in place of this sheet. If they are wrong, tell the organiser."
          />
        )}
        <div class="tally-tools">
          {editing && <Button onPress={() => setDialog("share")}>Share</Button>}
          {owning && <Button onPress={() => setDialog("rename")}>Names</Button>}
          <Button onPress={() => print()}>Print</Button>
          <Download file={files.exportSheet({ sheetId: id, day: isoDay(sheet.started_at) })}>
            Export CSV
          </Download>
        </div>
        <div class="tally-halves">
          <Next
            sheet={sheet}
            onBegin={editing && !fixture?.finished ? setDraft : null}
            onReseat={owning ? () => setDialog("players") : undefined}
          >
            {editing && fixture && <HandIn sheet={sheet} fixture={fixture} source={source} />}
          </Next>
          {sheet.deals.length > 0 && (
            <>
              <Ledger sheet={sheet} editing={editing} onOpen={setOpened} />
              <section class="tally-card paper">
                <TotalsChart names={sheet.names} totals={totalsOf(sheet)} />
              </section>
            </>
          )}
          {addsPoints(sheet) && <AwardScale sheet={sheet} />}
        </div>
        {owning && (
          <div class="tally-last">
            <Button onPress={() => setDialog("delete")}>Delete this sheet</Button>
          </div>
        )}
        {dialog === "delete" && <DeleteDialog sheet={sheet} source={source} onClose={close} />}
        {dialog === "share" &&
          links &&
          (ON_DEVICE ? (
            <CopyDialog kind="sheet" source={id} onClose={close} />
          ) : (
            <LinksDialog links={links} deletes={owning} onClose={close} />
          ))}
        {dialog === "players" && <PlayersDialog sheet={sheet} source={source} onClose={close} />}
        {dialog === "rename" && <RenameDialog sheet={sheet} source={source} onClose={close} />}
        {opened && placeOf(sheet, opened) >= 0 && (
          <DealDialog
            sheet={sheet}
            id={opened}
            source={source}
            onCorrect={editing ? correct : null}
            onClose={() => setOpened(null)}
          />
        )}
      </main>
      <Printed sheet={sheet} />
    </>
  );
}

/** A sheet that was deleted on another device would otherwise stay on this one's list for good. */
function Unopened({ id, problem, gone }: { id: string; problem: string; gone: boolean }) {
  const forget = () => {
    forgetSheet(id);
    navigate("/sheets");
  };
  return (
    <Notice title="The sheet did not open">
      {problem}
      {gone &&
        ON_DEVICE &&
        " A sheet stays on the device that made it. Share, on that device, sends a copy."}
      {gone && keptSheets().some((each) => each.id === id) && (
        <span class="tally-last">
          <Button onPress={forget}>Take it off my list</Button>
        </span>
      )}
    </Notice>
  );
}

/** Where the game stands, and for an editor the first tap of the next deal. */
export function Next({
  sheet,
  onBegin,
  onReseat,
  children,
}: {
  sheet: SheetView;
  onBegin: ((draft: Draft) => void) | null;
  onReseat?: () => void;
  children?: ComponentChildren;
}) {
  const { next, names, fixture } = sheet;
  const done = fixture?.finished;
  const outOf = fixture?.deals ? ` of ${fixture.deals}` : "";
  const armed = useArmed();
  const totals = totalsOf(sheet).pop() ?? [];
  const begin = (ending: Draft["entry"]["ending"], player: number | null = null) =>
    armed && onBegin?.(newDeal(sheet, { ending, player }));
  const words = (player: number) => (
    <>
      <b>{names[player]}</b>
      <small>{!done && roleOf(sheet, next, player)}</small>
      <span data-total={player}>{points(totals[player] ?? 0)}</span>
    </>
  );
  return (
    <section class="tally-card paper tally-next">
      <h2 aria-live="polite">
        {done
          ? `Handed in, after ${count(sheet.deals.length, "deal")}`
          : `Deal ${sheet.deals.length + 1}${outOf} · ${roundOf(sheet, next)}`}
      </h2>
      {done && !fixture.overruled && (
        <p class="tally-note">This table has finished, and the organiser has these scores.</p>
      )}
      {!done && next.goulash && <p class="tally-note">{goulashWords(next)}</p>}
      {!fixture && sheet.full_game && (
        <p class="tally-note">That is a full game. Play on if you like.</p>
      )}
      {!done && next.by_dice && (
        <p class="tally-note">A new circuit: throw the dice for the dealer.</p>
      )}
      {onBegin && <p>Tap the winner.</p>}
      <div class="tally-players">
        {[...new Set([...next.present, ...names.keys()])].map((player) =>
          onBegin && playing(next).includes(player) ? (
            <button
              key={player}
              type="button"
              class={player === next.dealer ? "dealing" : undefined}
              aria-disabled={!armed}
              onClick={() => begin("win", player)}
            >
              {words(player)}
            </button>
          ) : (
            <p key={player} class={!done && player === next.dealer ? "dealing" : undefined}>
              {words(player)}
            </p>
          ),
        )}
      </div>
      {onBegin && (
        <div class="tally-tools">
          <Button armed={armed} onPress={() => begin("drawn")}>
            Draw
          </Button>
          {presentation(sheet.game).sheet.asksPenalties && (
            <Button armed={armed} onPress={() => begin("faulty-out")}>
              Faulty out
            </Button>
          )}
          {onReseat && (
            <Button armed={armed} onPress={onReseat}>
              Arrive or leave
            </Button>
          )}
        </div>
      )}
      {children}
    </section>
  );
}
