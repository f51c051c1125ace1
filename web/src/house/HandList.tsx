import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Tick } from "../app/Tick";
import { type Building, type Data, put, same, within } from "./drafts";
import { TABLES, worth } from "./hands";

type Props = {
  data: Data;
  usual: Data;
  onChange: (data: Data) => void;
  onOpen: (building: Building) => void;
};

const handsIn = (data: Data, table: string): Building[] =>
  Object.entries(within(data, table)).map(([id, hand]) => ({ table, id, hand: hand as Data }));

export const allHands = (data: Data) => Object.keys(TABLES).flatMap((t) => handsIn(data, t));

export function HandRows({ hands, data, usual, onChange, onOpen }: Props & { hands: Building[] }) {
  return (
    <ul class="house-hands">
      {hands.map(({ table, id, hand }) => {
        const was = within(usual, table)[id];
        const flip = () => onChange(put(data, table, id, { ...hand, on: !hand.on }));
        return (
          <li key={id} data-changed={was && !same(was, hand) ? "" : undefined}>
            <Tick
              label={String(hand.name)}
              hint={hand.on === false ? "Not played" : worth(hand)}
              on={hand.on !== false}
              disabled={!("on" in hand)}
              onTick={flip}
            />
            <Button label={`Change ${hand.name}`} onPress={() => onOpen({ table, id, hand })}>
              Change
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

const plain = (text: unknown) => String(text).toLowerCase().replace(/['’]/g, "").trim();

/** The preset's hands, to switch off or change. */
export function HandList(props: Props) {
  const [search, setSearch] = useState("");
  const found = ({ table, id, hand }: Building) =>
    id in within(props.usual, table) && plain([hand.name, hand.also]).includes(plain(search));
  const groups = Object.entries(TABLES)
    .map(([table, title]) => ({ title, hands: handsIn(props.data, table).filter(found) }))
    .filter(({ hands }) => hands.length > 0);
  return (
    <>
      <label class="field">
        Find by name
        <input type="text" value={search} onInput={(e) => setSearch(e.currentTarget.value)} />
      </label>
      {groups.length === 0 && <p>Nothing has that name.</p>}
      {groups.map(({ title, hands }) => (
        <div key={title}>
          <h3>{title}</h3>
          <HandRows {...props} hands={hands} />
        </div>
      ))}
    </>
  );
}
