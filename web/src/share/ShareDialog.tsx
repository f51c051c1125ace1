import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { Dialog } from "../app/Dialog";
import { LinkField } from "./LinkField";
import { LocalOnly } from "./LocalOnly";
import "./share.css";

/** One link: what it is for, in a word or two and then in a sentence. */
type Offer = { purpose: string; about: string; link: string; qr: string };
type Props = { title: string; offers: Offer[]; localOnly: boolean; onClose: () => void };

/** Offers each link that this device has, such as one to read and one to edit. */
export function ShareDialog({ title, offers, localOnly, onClose }: Props) {
  const [at, setAt] = useState(0);
  const held = offers.filter(({ link }) => link);
  const offer = held[at];
  if (!offer) return null;
  return (
    <Dialog title={title} name="share" onClose={onClose}>
      {held.length > 1 && (
        <Choice
          legend="A link to"
          options={held.map(({ purpose }, i) => [i, purpose])}
          value={at}
          onPick={setAt}
        />
      )}
      <div class="ways">
        {localOnly && <LocalOnly />}
        {offer.qr ? (
          <img src={offer.qr} alt="QR code of the link" />
        ) : (
          <p>This link is too long for a QR code.</p>
        )}
        <p>{offer.about}</p>
        <LinkField key={at} label="Send this link" link={offer.link}>
          <Button look="gold" onPress={onClose}>
            Close
          </Button>
        </LinkField>
      </div>
    </Dialog>
  );
}
