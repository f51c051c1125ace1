import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { CLUB_SERVER } from "../app/edition";
import { Notice } from "../app/Notice";

// What the browser edition says in place of a feature that joins devices together.

/** `feature` begins the sentence, as "Playing with friends". */
export const needsServer = (feature: string) =>
  `${feature} needs a Sparrow server, and this Sparrow runs on your device alone.`;

/** The way to the publisher's server, if they named one. It has its own games and sheets. */
export function ClubButton({ path = "/", look = "gold" }: { path?: string; look?: string }) {
  if (!CLUB_SERVER) return null;
  const href = CLUB_SERVER.replace(/\/+$/, "") + path;
  return (
    <a class={`button ${look}`} href={href} target="_blank" rel="noreferrer">
      Go to the club’s server
    </a>
  );
}

type Props = { title: string; feature: string; instead?: string; onClose: () => void };

export function NeedsServerDialog({ title, feature, instead = "", onClose }: Props) {
  const about = `${needsServer(feature)} ${instead}`;
  return (
    <Dialog title={title} about={about} name="needs-server" onClose={onClose}>
      <div class="buttons">
        <ClubButton />
        <Button onPress={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}

export const NoJoining = () => (
  <Notice title="Join with a code" action={<ClubButton path="/join" />}>
    {needsServer("Joining a friend’s table")} Open the link that your friend sent, and it will take
    you to theirs.
  </Notice>
);

export const NoMoving = () => (
  <Notice title="Move your seat" action={<ClubButton path="/join" />}>
    {needsServer("Moving a seat")}
  </Notice>
);
