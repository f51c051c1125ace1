import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { useArmed } from "../app/hooks";
import { listed } from "../app/words";
import { presentation } from "../games";
import type { SheetEntry, SheetMark, SheetView } from "../protocol.gen";
import { Alert } from "./Alert";
import { AwardRow } from "./Awards";
import { arrived, changed, type Draft, placeOf, readScore, rebased, UNMARKED } from "./draft";
import { HandCount, useCounting } from "./HandCount";
import { MarkRow } from "./MarkRow";
import { More } from "./More";
import { Payments } from "./Payments";
import { Specials } from "./Specials";
import type { Source } from "./source";
import { usePreview } from "./usePreview";
import { addsPoints, goulashWords, named, playing, roleOf, roundOf } from "./words";

type Props = {
  sheet: SheetView;
  source: Source;
  draft: Draft;
  onChange: (draft: Draft | null) => void;
};

const WHO_SCORES = {
  ready: "Under these rules a loser scores only if fishing. Leave the others blank.",
  winner: "Under these rules only the winner scores.",
};

const UNSURE = "The deal may have been saved. Save again to be sure: it will not be added twice.";

/** Entering or correcting a deal. The server works out its payments as the scores go in. */
export function DealForm({ sheet, source, draft, onChange }: Props) {
  const { entry } = draft;
  const { names } = sheet;
  const { preview, fresh, problem } = usePreview(sheet, draft);
  const [picking, setPicking] = useState<number | null>(null);
  const counting = useCounting(draft);
  const [cleared, setCleared] = useState<number[]>([]);
  // Which save is being waited for. The answer to any other comes too late to act on.
  const attempt = useRef(0);
  useEffect(() => () => void attempt.current++, []);
  const [refusal, setRefusal] = useState("");
  const [saving, setSaving] = useState(false);
  const armed = useArmed(draft.revision);
  const settled = useArmed(saving);
  const at = placeOf(sheet, draft.deal);
  const standing = preview?.standing ?? sheet.deals[at]?.standing ?? sheet.next;
  const present = entry.present ?? standing.present;
  const players = playing({ present, out: entry.out });
  const adding = addsPoints(sheet);
  const { asksDiscarder } = presentation(sheet.game).sheet;
  const markOf = (player: number) => entry.marks[player] ?? UNMARKED;

  const change = (changes: Partial<SheetEntry>) => {
    const [next, lost] = changed(draft, changes);
    setCleared([...new Set([...cleared, ...lost])]);
    onChange(next);
  };
  const mark = (player: number, made: Partial<SheetMark>, text?: string) => {
    const whole = { ...UNMARKED, faulty_claims: markOf(player).faulty_claims, ...made };
    const marks = entry.marks.map((old, i) => (i === player ? whole : old));
    const mistyped = { ...draft.mistyped, [player]: text };
    onChange({ ...draft, entry: { ...entry, marks }, mistyped });
    setPicking(null);
  };
  const type = (player: number, text: string) => {
    const score = readScore(text);
    mark(player, { score: score ?? null }, score === undefined ? text : undefined);
  };
  const catchUp = (latest: SheetView, why = "") => {
    const [moved, news] = rebased(draft, latest);
    onChange(moved);
    setRefusal(`${why} ${news}`);
  };
  useEffect(() => {
    if (draft.deal && at < 0) catchUp(sheet);
  }, [at]);

  const save = async () => {
    const { id, revision, deal } = draft;
    const mine = ++attempt.current;
    const awaited = () => attempt.current === mine;
    setSaving(true);
    setRefusal("");
    const first = draft.sent ?? JSON.stringify(entry);
    onChange({ ...draft, sent: first });
    try {
      await source.send({ id, revision, deal, entry, action: deal ? "correct" : "add" });
      if (awaited()) onChange(null);
    } catch (error) {
      const { message, status = 500 } = error as Error & { status?: number };
      // With no answer, the sheet's own polling finds out whether the deal arrived.
      const latest = status < 500 ? await source.refresh().catch(() => null) : null;
      if (!awaited()) return;
      if (latest && arrived({ ...draft, sent: first }, latest)) onChange(null);
      else if (latest && latest.revision !== revision) catchUp(latest, message);
      else setRefusal(status < 500 ? message : `No answer came from Sparrow. ${UNSURE}`);
    }
    if (awaited()) setSaving(false);
  };
  const stopWaiting = () => {
    attempt.current++;
    setSaving(false);
    setRefusal(UNSURE);
  };

  if (counting.player !== null) {
    const { player } = counting;
    return (
      <HandCount
        sheet={sheet}
        standing={standing}
        draft={draft}
        player={player}
        onChange={onChange}
        onUse={(made) => {
          mark(player, made);
          counting.close();
        }}
        onClose={counting.close}
      />
    );
  }

  const winner = entry.ending === "win" ? entry.player : null;
  const losers = sheet.paid === "winner" ? [] : players.filter((p) => p !== winner);
  const scored = winner === null ? [] : [winner, ...losers];
  const outcome = {
    win: `${names[winner ?? -1] ?? "Who"} won`,
    drawn: "a draw",
    "faulty-out": "a faulty out",
  };
  const queryOf = (player: number) => preview?.queries.find((each) => each.player === player);
  const unsettled = scored.some(
    (p) => draft.mistyped?.[p] || (queryOf(p) && !markOf(p).ruling && !adding),
  );
  const blank = cleared.filter(
    (p) =>
      scored.includes(p) &&
      markOf(p).score === null &&
      !markOf(p).special &&
      markOf(p).value == null,
  );
  // Another phone's edit must not take Save from under a finger. The save is refused, and says why.
  const overtaken = sheet.revision !== draft.revision;
  const ready = overtaken || (fresh && !!preview?.deal && !unsettled);
  return (
    <main class="tally">
      <div>
        <h1>
          Deal {at < 0 ? sheet.deals.length + 1 : at + 1}: {outcome[entry.ending]}
        </h1>
        <p>
          {roundOf(sheet, standing)}
          {standing.goulash && ` · ${goulashWords(standing)}`}
        </p>
      </div>
      <fieldset class="tally-halves" disabled={saving}>
        <section class="tally-card paper">
          {standing.by_dice && (
            <Choice
              legend="Whom did the dice choose to deal?"
              options={named(sheet, players)}
              value={entry.dealer}
              onPick={(dealer) => change({ dealer })}
            />
          )}
          {entry.ending === "faulty-out" && (
            <Choice
              legend="Who went out without a winning hand?"
              options={named(sheet, players)}
              value={entry.player}
              onPick={(player) => change({ player })}
            />
          )}
          {scored.map((player) =>
            adding ? (
              <AwardRow
                key={player}
                sheet={sheet}
                name={names[player] ?? ""}
                mark={markOf(player)}
                won={player === winner}
                onPick={(value) => mark(player, { value })}
                onByName={() => setPicking(player)}
              />
            ) : (
              <MarkRow
                key={player}
                sheet={sheet}
                name={names[player] ?? ""}
                role={roleOf(sheet, standing, player)}
                mark={markOf(player)}
                won={player === winner}
                focused={player === winner && !draft.deal && !markOf(player).score}
                counted={
                  markOf(player).tiles && fresh ? (preview?.deal?.scores[player] ?? null) : null
                }
                mistyped={draft.mistyped?.[player]}
                query={queryOf(player)?.reason}
                onType={(text) => type(player, text)}
                onRule={(ruling) => mark(player, { ...markOf(player), ruling })}
                onHelp={(kind) => (kind === "scorer" ? counting.open : setPicking)(player)}
              />
            ),
          )}
          {blank.length > 0 && (
            <p class="tally-note" role="status">
              The deal has changed, so score {listed(blank.map((p) => names[p] ?? ""))} again.
            </p>
          )}
          {preview?.deal?.recounted && <p class="tally-note">{preview.deal.recounted}</p>}
          {!asksDiscarder && !adding && winner !== null && sheet.paid !== "everyone" && (
            <p class="small">{WHO_SCORES[sheet.paid]}</p>
          )}
          {asksDiscarder && winner !== null && (
            <>
              <p class="small">Leave out the dealer’s extra Tai. The sheet adds it.</p>
              <Choice
                legend="Tsumo, or Ron on whose discard?"
                options={[
                  [winner, "Tsumo"],
                  ...named(
                    sheet,
                    players.filter((p) => p !== winner),
                  ),
                ]}
                value={entry.giver}
                onPick={(giver) => change({ giver })}
              />
            </>
          )}
          <More
            sheet={sheet}
            entry={entry}
            present={present}
            open={!!draft.deal}
            onChange={change}
          />
        </section>
        <section class="tally-card paper" aria-busy={!fresh}>
          <h2>{adding ? "Points added" : "Who pays whom"}</h2>
          {unsettled ? (
            <p>Check the marked score first.</p>
          ) : preview?.deal ? (
            <Payments sheet={sheet} deal={preview.deal} />
          ) : (
            <p>{preview?.lacking}</p>
          )}
          {!unsettled && preview?.deal?.doubt && <p class="tally-note">{preview.deal.doubt}</p>}
        </section>
      </fieldset>
      <footer>
        <Alert standing text={refusal || problem} />
        <div class="tally-tools">
          <Button armed={settled} onPress={saving ? stopWaiting : () => onChange(null)}>
            {saving ? "Stop waiting" : "Cancel"}
          </Button>
          <Button
            look="gold"
            kind="save"
            armed={armed && ready && !saving}
            onPress={() => void save()}
          >
            {saving ? "Saving…" : "Save"}
          </Button>
        </div>
      </footer>
      {picking !== null && (
        <Specials
          name={names[picking] ?? ""}
          won={picking === winner}
          hasScorer={!adding}
          hands={sheet.specials.filter((hand) => hand.in_goulash || !standing.goulash)}
          onPick={({ id, concealed }) => mark(picking, { special: id, concealed })}
          onClose={() => setPicking(null)}
        />
      )}
    </main>
  );
}
