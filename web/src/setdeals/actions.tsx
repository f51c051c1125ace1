import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { thenTo } from "../app/navigation";
import { settings } from "../app/settings";
import { client } from "../operations.gen";
import type { SetDealLink } from "../protocol.gen";
import { ShareDialog } from "../share/ShareDialog";

const PROMISE =
  "Whoever opens this plays the same wall from the same seat, under the same rules and against the same bots.";

type Props = { rules: string; id: string; armed?: boolean; onProblem: (text: string) => void };

/** Opens a table for the deal, or goes back to the one at which it is unfinished. */
export function PlayButton(props: Props & { look?: "gold" | "plain"; children: string }) {
  const { rules, id, armed, look, onProblem, children } = props;
  const play = () =>
    client
      .beginSetDeal({ body: { rules, id, name: settings().name, speed: settings().speed } })
      .then(
        thenTo((table) => `/table/${table.id}`),
        (error: Error) => onProblem(error.message),
      );
  return (
    <Button look={look} armed={armed} onPress={play}>
      {children}
    </Button>
  );
}

export function ShareButton({ rules, id, armed, onProblem }: Props) {
  const [shared, setShared] = useState<SetDealLink | null>(null);
  const share = () => {
    onProblem("");
    return client
      .shareSetDeal({ body: { rules, id } })
      .then(setShared, (error: Error) => onProblem(error.message));
  };
  return (
    <>
      <Button armed={armed} onPress={share}>
        Share
      </Button>
      {shared && (
        <ShareDialog
          title="Share this deal"
          offers={[{ purpose: "Play", about: PROMISE, ...shared }]}
          localOnly={shared.local_only}
          onClose={() => setShared(null)}
        />
      )}
    </>
  );
}
