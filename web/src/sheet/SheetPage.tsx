import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { useArmed, usePage } from "../app/hooks";
import { Link, Notice, navigate, type PageProps } from "../app/router";
import { points } from "../app/words";
import { TotalsChart } from "../chart/TotalsChart";
import type { SheetDeal, SheetLinks, SheetView } from "../protocol.gen";
import { DealForm } from "./DealForm";
import { DealDialog, DeleteDialog, LinksDialog, RenameDialog } from "./Dialogs";
import { arrived, correction, type Draft, newDeal, placeOf, useDraft } from "./draft";
import { Ledger } from "./Ledger";
import { Printed } from "./Printed";
import { forgetSheet, keepSheet, keptSheets, useSheet } from "./source";
import { day, playing, roleOf, roundOf, titleOf, totalsOf } from "./words";

export const WatchPage = ({ params }: PageProps) => (
  <SheetPage id={params.id ?? ""} secret={null} />
);

export function EditPage({ params }: PageProps) {
  const [secret, setSecret] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setSecret(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return <SheetPage key={secret} id={params.id ?? ""} secret={secret} />;
}

function SheetPage({ id, secret }: { id: string; secret: string | null }) {
  const { sheet, problem, gone, source } = useSheet(id, secret ?? "");
  const [links, setLinks] = useState<SheetLinks | null>(null);
  const [locked, setLocked] = useState("");
  const [kept, setDraft] = useDraft(id);
  const [dialog, setDialog] = useState<"share" | "rename" | "delete" | null>(null);
  const [opened, setOpened] = useState<string | null>(null);
  const draft = links && kept;
  usePage(sheet ? titleOf(sheet) : "Score sheet", sheet?.game);

  useEffect(() => {
    if (secret === null || links || problem) return;
    setLocked("");
    api<SheetLinks>(`/sheets/${id}/links`, { key: secret }).then(setLinks, (error: Error) =>
      setLocked(error.message),
    );
  }, [problem]);
  useEffect(() => {
    if (sheet && links && secret) keepSheet(sheet, secret);
  }, [sheet, links]);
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
            <h1>{titleOf(sheet)}</h1>
            <p>
              {sheet.rules_name} · {secret === null ? "Watching live" : day(sheet.started_at)}
            </p>
          </div>
          <Link href="/sheets" class="button">
            Sheets
          </Link>
        </header>
        {(problem || locked) && (
          <p class="tally-alert" role="alert">
            {problem ? `This may be out of date. ${problem}` : locked}
          </p>
        )}
        <div class="tally-tools">
          {links && <Button onPress={() => setDialog("share")}>Share</Button>}
          {links && <Button onPress={() => setDialog("rename")}>Names</Button>}
          <Button onPress={() => print()}>Print</Button>
          <a class="button" href={`/api/sheets/${id}/scores.csv`} download>
            Export CSV
          </a>
        </div>
        <div class="tally-halves">
          <Next sheet={sheet} onBegin={links ? setDraft : null} />
          {sheet.deals.length > 0 && (
            <>
              <Ledger sheet={sheet} editing={!!links} onOpen={setOpened} />
              <section class="tally-card paper">
                <TotalsChart names={sheet.names} totals={totalsOf(sheet)} />
              </section>
            </>
          )}
        </div>
        {links && (
          <div class="tally-last">
            <Button onPress={() => setDialog("delete")}>Delete this sheet</Button>
          </div>
        )}
        {dialog === "delete" && <DeleteDialog sheet={sheet} source={source} onClose={close} />}
        {dialog === "share" && links && <LinksDialog links={links} onClose={close} />}
        {dialog === "rename" && <RenameDialog sheet={sheet} source={source} onClose={close} />}
        {opened && placeOf(sheet, opened) >= 0 && (
          <DealDialog
            sheet={sheet}
            id={opened}
            source={source}
            onCorrect={links ? correct : null}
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
      {gone && keptSheets().some((each) => each.id === id) && (
        <span class="tally-last">
          <Button onPress={forget}>Take it off my list</Button>
        </span>
      )}
    </Notice>
  );
}

/** Where the game stands, and for an editor the first tap of the next deal. */
function Next({ sheet, onBegin }: { sheet: SheetView; onBegin: ((draft: Draft) => void) | null }) {
  const { next, names } = sheet;
  const armed = useArmed();
  const totals = totalsOf(sheet).pop() ?? [];
  const begin = (ending: Draft["entry"]["ending"], player: number | null = null) =>
    armed && onBegin?.(newDeal(sheet, { ending, player }));
  const words = (player: number) => (
    <>
      <b>{names[player]}</b>
      <small>{roleOf(sheet, next, player)}</small>
      <span data-total={player}>{points(totals[player] ?? 0)}</span>
    </>
  );
  return (
    <section class="tally-card paper tally-next">
      <h2 aria-live="polite">
        Deal {sheet.deals.length + 1} · {roundOf(sheet, next)}
      </h2>
      {next.goulash && <p class="tally-note">Goulash, with {points(next.pool)} in the pool</p>}
      {sheet.full_game && <p class="tally-note">That is a full game. Play on if you like.</p>}
      {next.by_dice && <p class="tally-note">A new circuit: throw the dice for the dealer.</p>}
      {onBegin && <p>Tap the winner.</p>}
      <div class="tally-players">
        {names.map((_, player) =>
          onBegin && playing(sheet, next).includes(player) ? (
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
            <p key={player} class={player === next.dealer ? "dealing" : undefined}>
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
          {sheet.game === "australian" && (
            <Button armed={armed} onPress={() => begin("faulty-out")}>
              Faulty out
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
