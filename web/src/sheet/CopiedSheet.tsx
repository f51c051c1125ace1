import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { when } from "../app/dates";
import { usePage } from "../app/hooks";
import { Link } from "../app/router";
import { TotalsChart } from "../chart/TotalsChart";
import type { OpenedSheet } from "../protocol.gen";
import { DealDetails } from "./Dialogs";
import { placeOf } from "./draft";
import { Ledger, setting } from "./Ledger";
import { Printed } from "./Printed";
import { Next } from "./SheetPage";
import { rulesOf, titleOf, totalsOf } from "./words";

/** A sheet that came in a link or a file, to be read and printed. */
export function CopiedSheet({ sheet, as_of }: OpenedSheet) {
  const [opened, setOpened] = useState("");
  usePage(titleOf(sheet), sheet.game);
  const at = placeOf(sheet, opened);
  const deal = sheet.deals[at];
  const close = () => setOpened("");
  return (
    <>
      <main class="tally">
        <header>
          <div>
            <h1>{titleOf(sheet)}</h1>
            <p>{rulesOf(sheet)}</p>
          </div>
          <Link href="/" class="button">
            Home
          </Link>
        </header>
        <p class="tally-card paper" role="status">
          This is a copy of the sheet as of {when(as_of)}. It does not update, and is not saved
          here, so keep the link or file to see it again.
        </p>
        <div class="tally-halves">
          <Next sheet={sheet} onBegin={null} />
          {sheet.deals.length > 0 && (
            <>
              <Ledger sheet={sheet} editing={false} onOpen={setOpened} />
              <section class="tally-card paper">
                <TotalsChart names={sheet.names} totals={totalsOf(sheet)} />
              </section>
            </>
          )}
        </div>
        <div class="tally-last">
          <Button onPress={() => print()}>Print</Button>
        </div>
        {deal && (
          <Dialog
            title={`Deal ${at + 1}`}
            about={`${deal.summary}. ${setting(sheet, deal)}.`}
            name="tally"
            onClose={close}
          >
            <div class="tally-tools">
              <Button onPress={close}>Close</Button>
            </div>
            <DealDetails sheet={sheet} deal={deal} />
          </Dialog>
        )}
      </main>
      <Printed sheet={sheet} />
    </>
  );
}
