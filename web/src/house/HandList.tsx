import { Button } from "../app/Button";
import { Tick } from "../app/Tick";
import { HandPicker, type Search } from "../hands";
import type { HouseRules } from "../protocol.gen";
import { type Building, type Data, put, same, within } from "./drafts";
import { tableOf } from "./hands";
import { inPoints, limitOf, pointsOf } from "./shares";

export type Searches = Record<string, Search>;

type Props = {
  data: Data;
  usual: Data;
  onChange: (data: Data) => void;
  onOpen: (building: Building) => void;
};

function Row({ building, data, usual, onChange, onOpen }: Props & { building: Building }) {
  const { table, id, hand } = building;
  const was = within(usual, table)[id];
  const limit = limitOf(data);
  const both = (percent: unknown) =>
    limit === null ? `${percent}%` : `${inPoints(percent, limit)} (${percent}%)`;
  return (
    <div class="house-hand" data-changed={was && !same(was, hand) ? "" : undefined}>
      <Tick
        label={String(hand.name)}
        hint={hand.on === false ? "Not played" : tableOf(data, building).worth(hand, both)}
        on={hand.on !== false}
        disabled={!("on" in hand)}
        onTick={() => onChange(put(data, table, id, { ...hand, on: !hand.on }))}
      />
      <Button label={`Change ${hand.name}`} onPress={() => onOpen(building)}>
        Change
      </Button>
    </div>
  );
}

export function HandRows({ hands, ...props }: Props & { hands: Building[] }) {
  return (
    <ul class="house-hands">
      {hands.map((building) => (
        <li key={building.id}>
          <Row {...props} building={building} />
        </li>
      ))}
    </ul>
  );
}

type ListProps = Props & {
  hands: Building[];
  /** Missing from a draft that was begun before hands had families. */
  filings: HouseRules["filings"] | undefined;
  list: string;
  searches: Searches;
};

/** Many hands, to switch off or change. */
export function HandList({ hands, filings, list, searches, ...props }: ListProps) {
  const limit = limitOf(props.data);
  const listed = hands.map((building) => {
    const { name, also = [], value, concealed_value } = building.hand;
    const filing = filings?.[building.id];
    // The limit may have changed since the hand was filed.
    const values = [value, concealed_value].flatMap((percent) => pointsOf(percent, limit) ?? []);
    return {
      name: String(name),
      also: also as string[],
      filing: filing && { ...filing, values },
      building,
    };
  });
  return (
    <HandPicker
      hands={listed}
      keyOf={({ building }) => building.id}
      row={({ building }) => <Row {...props} building={building} />}
      begin={searches[list]}
      onSearch={(search) => {
        searches[list] = search;
      }}
    />
  );
}
