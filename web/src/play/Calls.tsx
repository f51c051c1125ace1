import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { useArmed } from "../app/hooks";
import { count, tileNames } from "../app/words";
import type { Option, Prompt, TableView } from "../protocol.gen";
import { TileRow } from "../table/TileRow";
import { callGroups } from "./choices";
import type { Decision } from "./decision";
import { jokerNote, jokersSpent, spentWords } from "./jokers";

type Props = { view: TableView; prompt: Prompt; decision: Decision; advised?: string };

/** The buttons that answer a prompt. */
export function Calls({ view, prompt, decision, advised }: Props) {
  const { armed, lifted } = decision;
  if (prompt.choose > 0) {
    const ready = lifted.length === prompt.choose;
    return (
      <Button
        kind="exchange"
        look={ready ? "gold" : "plain"}
        advised={ready && advised === "exchange"}
        armed={ready}
        onPress={decision.exchange}
      >
        {ready
          ? `Pass ${count(prompt.choose, "tile")}`
          : `${lifted.length} of ${prompt.choose} chosen`}
      </Button>
    );
  }
  const [tile] = lifted;
  return (
    <>
      {tile && (
        <Button kind="discard" onPress={() => decision.discard(tile)}>
          Discard
        </Button>
      )}
      {decision.riichi ? (
        <Button armed={armed} onPress={decision.cancel}>
          Cancel Riichi
        </Button>
      ) : (
        callGroups(prompt.options).map((group) => (
          <Button
            key={group.label}
            kind={group.kind}
            advised={group.options.some(({ kind }) => kind === advised)}
            look={group.kind === "win" ? "win" : group.kind === "pass" ? "plain" : "gold"}
            armed={armed}
            onPress={() => decision.call(group)}
          >
            {group.label}
            <Note text={jokerNote(view, group)} />
          </Button>
        ))
      )}
    </>
  );
}

const Note = ({ text }: { text: string }) =>
  text ? <small class="joker-note"> {text}</small> : null;

/** The follow-up to a button or a discard: which set, or are you sure? */
export function FollowUp({ decision, view }: { decision: Decision; view: TableView }) {
  const { game } = view;
  const { asking, choosing, cancel } = decision;
  const armed = useArmed(asking ?? choosing);
  const back = (
    <Button look={asking ? "gold" : "plain"} armed={armed} onPress={cancel}>
      Go back
    </Button>
  );
  if (asking) {
    const { option, reason } = asking;
    return (
      <Dialog key="confirm" name="confirm" title="Are you sure?" about={reason} onClose={cancel}>
        <TileRow tiles={option.tiles} game={game} />
        <div class="buttons">
          {back}
          <Button kind="confirm" armed={armed} onPress={() => decision.send(option.action)}>
            Yes, {option.kind === "discard" ? "discard" : option.label}
          </Button>
        </div>
      </Dialog>
    );
  }
  if (!choosing) return null;
  const costly = choosing.options.some((option) => jokersSpent(view, option) > 0);
  const cost = (option: Option) => (costly ? spentWords(jokersSpent(view, option)) : "");
  return (
    <Dialog key="choice" name="choice" title={`${choosing.label}: which tiles?`} onClose={cancel}>
      <div class="buttons">
        {choosing.options.map((option) => (
          <Button
            key={option.action}
            kind="choice"
            label={`${option.label}: ${tileNames(option.tiles)}${costly ? `, ${cost(option)}` : ""}`}
            armed={armed}
            onPress={() => decision.take(option)}
          >
            {option.tiles.length > 0 ? <TileRow tiles={option.tiles} game={game} /> : option.label}
            <Note text={cost(option)} />
          </Button>
        ))}
      </div>
      <div class="buttons">{back}</div>
    </Dialog>
  );
}
