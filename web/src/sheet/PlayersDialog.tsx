import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { Dialog } from "../app/Dialog";
import { useArmed } from "../app/hooks";
import { bounds } from "../operations.gen";
import { type Props, useEdit } from "./Dialogs";
import { FEWEST, joined, MOST, type Seating, without } from "./players";

/** Someone arrives or goes home. Nothing changes until it is saved. */
export function PlayersDialog(props: Props) {
  const { sheet, onClose } = props;
  const { send, armed, alert } = useEdit(props);
  const [names, setNames] = useState(sheet.names);
  const [seating, setSeating] = useState<Seating>(sheet.next);
  const [typed, setTyped] = useState("");
  const [picked, setPicked] = useState(-1);
  const { present } = seating;
  // A row's place is taken by the next, so a second tap must not send that player home too.
  const settled = useArmed(seating);
  const after = present.includes(picked) ? picked : (present[present.length - 1] ?? 0);
  const room = present.length < MOST;
  const away = [...names.keys()].filter((player) => !present.includes(player));

  /** With the name in the box seated too, so that Save alone is enough. */
  const withTyped = (): [string[], Seating] => {
    const name = typed.trim();
    if (!name || !room) return [names, seating];
    const back = away.find((player) => names[player]?.toLowerCase() === name.toLowerCase());
    const all = back === undefined ? [...names, name] : names;
    return [all, joined(seating, back ?? names.length, after)];
  };
  const add = (event: Event) => {
    event.preventDefault();
    const [all, seated] = withTyped();
    setNames(all);
    setSeating(seated);
    setTyped("");
  };
  const leave = (player: number) => {
    const rest = without(seating, player);
    if (player < sheet.names.length) return setSeating(rest);
    // A name that was only just typed is dropped, and later ones move up.
    const renumbered = (p: number) => (p > player ? p - 1 : p);
    const dealer = rest.dealer === null ? null : renumbered(rest.dealer);
    setNames(names.filter((_, p) => p !== player));
    setSeating({ present: rest.present.map(renumbered), dealer, out: null });
  };
  const [savedNames, saved] = withTyped();
  return (
    <Dialog
      title="Who is playing"
      about="In the order of play, from the next deal on. Earlier deals keep their totals."
      name="tally"
      onClose={onClose}
    >
      <ol class="tally-present">
        {present.map((player) => (
          <li key={player}>
            <span>
              <b>{names[player]}</b> {player === seating.out && <small>sits out next</small>}
            </span>
            <Button label={`${names[player]} leaves`} armed={settled} onPress={() => leave(player)}>
              Leaves
            </Button>
          </li>
        ))}
      </ol>
      {room ? (
        <form class="tally-arrival" onSubmit={add}>
          {present.length < MOST - 1 && present.length > 0 && (
            <Choice
              legend="Someone arriving plays after"
              options={present.map((player): [number, string] => [player, names[player] ?? ""])}
              value={after}
              onPick={setPicked}
            />
          )}
          {away.map((player) => (
            <Button
              key={player}
              armed={settled}
              onPress={() => setSeating(joined(seating, player, after))}
            >
              {names[player]} comes back
            </Button>
          ))}
          {names.length < bounds.mostSheetNames ? (
            <div>
              <label class="field">
                New player’s name
                <input
                  type="text"
                  autocomplete="off"
                  autocapitalize="words"
                  maxLength={bounds.longestName}
                  value={typed}
                  onInput={(event) => setTyped(event.currentTarget.value)}
                />
              </label>
              <button type="submit" class="button">
                Add
              </button>
            </div>
          ) : (
            <p>A sheet holds {bounds.mostSheetNames} names. For anyone new, start another.</p>
          )}
        </form>
      ) : (
        <p>Five is a full table. Someone must leave before another can join.</p>
      )}
      {saved.present.length < FEWEST && <p class="tally-note">It takes three to play.</p>}
      {alert}
      <div class="tally-tools">
        <Button onPress={onClose}>Cancel</Button>
        <Button
          look="gold"
          armed={armed && saved.present.length >= FEWEST}
          onPress={() => send({ action: "seat", names: savedNames, present: saved.present })}
        >
          Save
        </Button>
      </div>
    </Dialog>
  );
}
