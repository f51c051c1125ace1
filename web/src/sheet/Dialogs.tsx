import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { ON_DEVICE } from "../app/edition";
import { useArmed } from "../app/hooks";
import { newId } from "../app/ids";
import { thenTo } from "../app/navigation";
import { count, points } from "../app/words";
import type { SheetDeal, SheetLinks, SheetView } from "../protocol.gen";
import { ShareDialog } from "../share/ShareDialog";
import { Alert } from "./Alert";
import { placeOf } from "./draft";
import { setting } from "./Ledger";
import { type Heading, Names } from "./Names";
import { Payments } from "./Payments";
import type { Edit, Source } from "./source";
import { addsPoints } from "./words";

export type Props = { sheet: SheetView; source: Source; onClose: () => void };

/** Sends an edit on the revision that its dialog opened with, or after a refusal on the latest. */
export function useEdit({ sheet, source, onClose }: Props) {
  const [base, setBase] = useState(() => ({ id: newId(), revision: sheet.revision }));
  const [refusal, setRefusal] = useState("");
  const armed = useArmed(base);
  const send = (edit: Omit<Edit, "id" | "revision">) =>
    source.send({ ...edit, ...base }).then(onClose, async (error: Error) => {
      setRefusal(error.message);
      const latest = await source.refresh().catch(() => null);
      if (latest) setBase({ id: newId(), revision: latest.revision });
    });
  const alert = <Alert text={refusal} />;
  return { send, armed, alert };
}

export function DealDialog(
  props: Props & { id: string; onCorrect: ((deal: SheetDeal) => void) | null },
) {
  const { sheet, id, onCorrect, onClose } = props;
  const { send, armed, alert } = useEdit(props);
  const [removing, setRemoving] = useState(false);
  const settled = useArmed(removing);
  const at = placeOf(sheet, id);
  const deal = sheet.deals[at];
  if (!deal) return null;
  return (
    <Dialog
      key={String(removing)}
      title={removing ? `Remove deal ${at + 1}?` : `Deal ${at + 1}`}
      about={`${deal.summary}. ${removing ? "Every later deal is worked out again" : setting(sheet, deal)}.`}
      name="tally"
      onClose={onClose}
    >
      {alert}
      <div class="tally-tools">
        <Button onPress={onClose}>{removing ? "Keep it" : "Close"}</Button>
        {onCorrect && (
          <Button
            armed={armed && settled}
            onPress={() => (removing ? send({ action: "remove", deal: id }) : setRemoving(true))}
          >
            {removing ? "Remove it" : "Remove"}
          </Button>
        )}
        {onCorrect && !removing && (
          <Button look="gold" onPress={() => onCorrect(deal)}>
            Correct
          </Button>
        )}
      </div>
      {!removing && <DealDetails sheet={sheet} deal={deal} />}
    </Dialog>
  );
}

export function DealDetails({ sheet, deal }: { sheet: SheetView; deal: SheetDeal }) {
  const scores = deal.scores.flatMap((score, player) =>
    score === null ? [] : `${sheet.names[player]} ${points(score)}`,
  );
  return (
    <>
      {scores.length > 1 && !addsPoints(sheet) && <p>Scores: {scores.join(", ")}</p>}
      <Payments sheet={sheet} deal={deal} />
    </>
  );
}

export function RenameDialog(props: Props) {
  const { title, names } = props.sheet;
  const [heading, setHeading] = useState<Heading>({ title, names });
  const { send, armed, alert } = useEdit(props);
  return (
    <Dialog title="Names" name="tally" onClose={props.onClose}>
      <Names
        heading={heading}
        labels={names.map((name, i) => `Player ${i + 1}: ${name}`)}
        onChange={setHeading}
      />
      {alert}
      <div class="tally-tools">
        <Button onPress={props.onClose}>Cancel</Button>
        <Button look="gold" armed={armed} onPress={() => send({ action: "rename", ...heading })}>
          Save
        </Button>
      </div>
    </Dialog>
  );
}

export function DeleteDialog({ sheet, source, onClose }: Props) {
  const [refusal, setRefusal] = useState("");
  const armed = useArmed(sheet.revision);
  const loss = ON_DEVICE
    ? "It goes from this device for good. Copies that you have shared still open."
    : "It goes for everyone who has its link, and cannot be brought back.";
  const remove = () =>
    source.remove(sheet.revision).then(
      thenTo(() => "/sheets"),
      (error: Error) => setRefusal(error.message),
    );
  return (
    <Dialog
      title="Delete this sheet?"
      about={`It has ${count(sheet.deals.length, "deal")}. ${loss}`}
      name="tally"
      onClose={onClose}
    >
      <Alert text={refusal} />
      <div class="tally-tools">
        <Button look="gold" onPress={onClose}>
          Keep it
        </Button>
        <Button armed={armed} onPress={remove}>
          Delete it
        </Button>
      </div>
    </Dialog>
  );
}

type LinksProps = { links: SheetLinks; deletes: boolean; onClose: () => void };

export function LinksDialog({ links, deletes, onClose }: LinksProps) {
  const offers = [
    {
      purpose: "Watch",
      about: "It shows the scores as they come, and can change nothing.",
      link: links.watch,
      qr: links.watch_qr,
    },
    {
      purpose: "Edit",
      about: `Anyone who has this one can change any deal${deletes ? ", or delete the sheet" : ""}.`,
      link: links.edit,
      qr: links.edit_qr,
    },
  ];
  return (
    <ShareDialog
      title="Share the sheet"
      offers={offers}
      localOnly={links.local_only}
      onClose={onClose}
    />
  );
}
