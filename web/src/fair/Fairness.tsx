import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import type { TableView } from "../protocol.gen";
import { type Check, checkSeal } from "./seal";
import "./fair.css";

type Props = { table: string; view: TableView };

const WORDS = {
  sealed: "The wall is shuffled and sealed.",
  matches: "Fair wall: it matches the seal from the start of the deal.",
  differs: "Warning: the wall does not match its seal. It may have been changed during play.",
  unseen: "The wall matches its seal, but this browser did not see the seal during play.",
};
const STACKED = "This wall was arranged for learning, not shuffled.";
const SET =
  "This wall comes from the deal’s link or date, so it is the same for all and no secret.";
const MARKS = { sealed: "", matches: "✓", differs: "!", unseen: "?" };

const whyUnshuffled = (view: TableView) => (view.set_deal ? SET : view.stacked ? STACKED : "");

/** What the page found when it checked the opened wall. */
export function SealVerdict({ table, view }: Props) {
  const [open, setOpen] = useState(false);
  const check = checkSeal(table, view);
  const { verdict } = check;
  const unshuffled = whyUnshuffled(view);
  if (unshuffled) return <p class="verdict">{unshuffled}</p>;
  return (
    <>
      <p class="verdict" data-verdict={verdict} role={verdict === "differs" ? "alert" : undefined}>
        <b aria-hidden="true">{MARKS[verdict]}</b>
        {WORDS[verdict]}
      </p>
      <Button onPress={() => setOpen(true)}>See the wall</Button>
      {open && <SealDialog view={view} check={check} onClose={() => setOpen(false)} />}
    </>
  );
}

type DialogProps = { view: TableView; check: Check; onClose: () => void };

export function SealDialog({ view, check, onClose }: DialogProps) {
  const { salt, wall } = view.seal;
  return (
    <Dialog
      name="seal"
      title="The wall’s seal"
      about={whyUnshuffled(view) || WORDS[check.verdict]}
      onClose={onClose}
    >
      <p>
        The seal is a code worked out from the order of every tile, before the first is dealt. Move
        one tile and the code changes. When the deal ends, the wall is opened and this page works
        the code out again.
      </p>
      <dl class="proof">
        <dt>Seal (SHA-256 of the salt, a space and the wall)</dt>
        <dd data-proof="hash">{check.hash}</dd>
        {wall !== null && (
          <>
            <dt>Salt (a random number, so that the seal gives nothing away)</dt>
            <dd data-proof="salt">{salt}</dd>
            <dt>Wall, from the first tile dealt</dt>
            <dd data-proof="wall">{wall}</dd>
          </>
        )}
      </dl>
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
