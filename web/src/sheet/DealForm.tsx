import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { useArmed } from "../app/hooks";
import { points } from "../app/words";
import type { SheetEntry, SheetMark, SheetView } from "../protocol.gen";
import { EmbeddedScorer } from "../scorer/EmbeddedScorer";
import { arrived, type Draft, placeOf, rebased, UNMARKED } from "./draft";
import { MarkRow } from "./MarkRow";
import { More } from "./More";
import { Payments } from "./Payments";
import { Specials } from "./Specials";
import type { Source } from "./source";
import { usePreview } from "./usePreview";
import { playing, roleOf, roundOf } from "./words";

type Props = {
  sheet: SheetView;
  source: Source;
  draft: Draft;
  onChange: (draft: Draft | null) => void;
};

const WHO_SCORES = {
  ready: "Under these rules a loser scores only if ready. Leave the others blank.",
  winner: "Under these rules only the winner scores.",
};

/** Entering or correcting a deal. The server works out its payments as the scores go in. */
export function DealForm({ sheet, source, draft, onChange }: Props) {
  const { entry } = draft;
  const { names } = sheet;
  const { preview, fresh, problem } = usePreview(sheet, draft);
  const [help, setHelp] = useState<{ kind: "special" | "scorer"; player: number } | null>(null);
  const [refusal, setRefusal] = useState("");
  const [saving, setSaving] = useState(false);
  const armed = useArmed(draft.revision);
  const at = placeOf(sheet, draft.deal);
  const standing = preview?.standing ?? sheet.deals[at]?.standing ?? sheet.next;
  const players = playing(sheet, { ...standing, out: entry.out });
  const monster = sheet.game === "monster";
  const named = (some: number[]) => some.map((each): [number, string] => [each, names[each] ?? ""]);
  const markOf = (player: number) => entry.marks[player] ?? UNMARKED;

  const change = (changes: Partial<SheetEntry>) =>
    onChange({ ...draft, entry: { ...entry, ...changes } });
  const mark = (player: number, made: Partial<SheetMark>) => {
    const whole = { ...UNMARKED, faulty_claims: markOf(player).faulty_claims, ...made };
    change({ marks: entry.marks.map((old, i) => (i === player ? whole : old)) });
    setHelp(null);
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
    setSaving(true);
    setRefusal("");
    const first = draft.sent ?? JSON.stringify(entry);
    onChange({ ...draft, sent: first });
    try {
      await source.send({ id, revision, deal, entry, action: deal ? "correct" : "add" });
      onChange(null);
    } catch (error) {
      const why = (error as Error).message;
      const latest = await source.refresh().catch(() => null);
      if (latest && arrived({ ...draft, sent: first }, latest)) onChange(null);
      else if (latest && latest.revision !== revision) catchUp(latest, why);
      else setRefusal(why);
    }
    setSaving(false);
  };

  const seat = standing.seats.find(({ player }) => player === help?.player);
  if (help?.kind === "scorer") {
    const won = help.player === entry.player;
    return (
      <main class="tally">
        <h1>{names[help.player]}’s hand</h1>
        <EmbeddedScorer
          rules={sheet.rules}
          game={sheet.game}
          seat={seat?.wind ?? "E"}
          round={standing.round_wind}
          goulash={standing.goulash}
          winner={won}
          selfDrawn={monster && entry.giver !== null ? entry.giver === entry.player : undefined}
          onUse={({ score, tai, title }) =>
            mark(help.player, { score: tai ?? score, title, counted_for: seat?.place ?? null })
          }
          onCancel={() => setHelp(null)}
        />
      </main>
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
  const ready = fresh && !!preview?.deal;
  return (
    <main class="tally">
      <div>
        <h1>
          Deal {at < 0 ? sheet.deals.length + 1 : at + 1}: {outcome[entry.ending]}
        </h1>
        <p>
          {roundOf(sheet, standing)}
          {standing.goulash && ` · Goulash, with ${points(standing.pool)} in the pool`}
        </p>
      </div>
      <fieldset class="tally-halves" disabled={saving}>
        <section class="tally-card paper">
          {standing.by_dice && (
            <Choice
              legend="Whom did the dice choose to deal?"
              options={named(players)}
              value={entry.dealer}
              onPick={(dealer) => change({ dealer })}
            />
          )}
          {entry.ending === "faulty-out" && (
            <Choice
              legend="Who went out without a winning hand?"
              options={named(players)}
              value={entry.player}
              onPick={(player) => change({ player })}
            />
          )}
          {scored.map((player) => (
            <MarkRow
              key={player}
              sheet={sheet}
              name={names[player] ?? ""}
              role={roleOf(sheet, standing, player)}
              mark={markOf(player)}
              won={player === winner}
              focused={player === winner && !draft.deal && !markOf(player).score}
              onChange={(made) => mark(player, made)}
              onHelp={(kind) => setHelp({ kind, player })}
            />
          ))}
          {!monster && winner !== null && sheet.paid !== "everyone" && (
            <p class="small">{WHO_SCORES[sheet.paid]}</p>
          )}
          {monster && winner !== null && (
            <>
              <p class="small">Leave out the dealer’s extra Tai. The sheet adds it.</p>
              <Choice
                legend="Tsumo, or Ron on whose discard?"
                options={[[winner, "Tsumo"], ...named(players.filter((p) => p !== winner))]}
                value={entry.giver}
                onPick={(giver) => change({ giver })}
              />
            </>
          )}
          <More
            sheet={sheet}
            entry={entry}
            players={players}
            open={!!draft.deal}
            onChange={change}
          />
        </section>
        <section class="tally-card paper" aria-busy={!fresh}>
          <h2>Who pays whom</h2>
          {preview?.deal ? (
            <Payments names={names} deal={preview.deal} />
          ) : (
            <p>{preview?.lacking}</p>
          )}
          {preview?.deal?.doubt && <p class="tally-note">{preview.deal.doubt}</p>}
        </section>
      </fieldset>
      <footer>
        {(refusal || problem) && (
          <p class="tally-alert" role="alert">
            {refusal || problem}
          </p>
        )}
        <div class="tally-tools">
          <Button armed={!saving} onPress={() => onChange(null)}>
            Cancel
          </Button>
          <Button look="gold" kind="save" armed={armed && ready && !saving} onPress={save}>
            {saving ? "Saving…" : "Save"}
          </Button>
        </div>
      </footer>
      {help && (
        <Specials
          name={names[help.player] ?? ""}
          won={help.player === winner}
          hands={sheet.specials.filter((hand) => hand.in_goulash || !standing.goulash)}
          onPick={({ id, concealed }) => mark(help.player, { special: id, concealed })}
          onClose={() => setHelp(null)}
        />
      )}
    </main>
  );
}
