import type { ComponentChildren } from "preact";
import { Button } from "../app/Button";
import { editing, spec } from "../games/editing";
import type { HouseOption, HouseRules } from "../protocol.gen";
import { type Building, type Data, put, same, unsaid, valueIn, within } from "./drafts";
import { Field } from "./fields";
import { HandList, HandRows, type Searches } from "./HandList";
import { allHands, newHand } from "./hands";
import { followingLimit, limitOf } from "./shares";

type Props = {
  from: HouseRules;
  data: Data;
  /** The title of the section that is open. */
  open: string;
  /** Where the lists of hands keep their searches while a hand is open. */
  searches: Searches;
  onFold: (title: string) => void;
  onChange: (data: Data) => void;
  onOpen: (building: Building) => void;
};

/** More than this are grouped, and can be searched. */
const FEW_HANDS = 8;
const HEADING = [spec("name", "Name of these rules"), spec("description", "A line about them")];

/** Every option, in sections that unfold one at a time. */
export function Form({ from, data, open, searches, onFold, onChange, onOpen }: Props) {
  const { usual, sections } = from;
  const words = editing(data.game);
  const hands = allHands(data);
  const own = hands.filter(({ table, id }) => !(id in within(usual, table)));
  const usualHands = hands.filter((each) => !own.includes(each));
  const altered = hands.filter(({ table, id, hand }) => !same(within(usual, table)[id], hand));
  const listing = { data, usual, filings: from.filings, searches, onChange, onOpen };
  const set = (option: HouseOption, value: unknown) => {
    const { table, key } = option;
    const next = put(data, table, key, value === unsaid(option) ? undefined : value);
    onChange(key === "limit" ? followingLimit(next, usual) : next);
  };

  const fold = (title: string, changed: number, body: ComponentChildren) => (
    <section key={title} class="paper house-fold">
      <h2>
        <button
          type="button"
          aria-expanded={open === title}
          onClick={() => onFold(open === title ? "" : title)}
        >
          {title} {changed > 0 && <small>{changed} changed</small>}
        </button>
      </h2>
      {open === title && body}
    </section>
  );
  return (
    <>
      <section class="paper">
        {HEADING.map((each) => (
          <Field
            key={each.key}
            spec={each}
            value={data[each.key]}
            usual={undefined}
            onChange={(value) => onChange({ ...data, [each.key]: value })}
          />
        ))}
      </section>
      <section class="paper">
        <h2>Your own {words.hands}</h2>
        {own.length > FEW_HANDS ? (
          <HandList {...listing} list="own" hands={own} />
        ) : (
          own.length > 0 && <HandRows {...listing} hands={own} />
        )}
        <Button onPress={() => onOpen(newHand(data.game))}>Build a new {words.hand}</Button>
      </section>
      {fold(
        `The usual ${words.hands}`,
        altered.length - own.length,
        <HandList {...listing} list="usual" hands={usualHands} />,
      )}
      {sections.map(({ title, options }) =>
        fold(
          title,
          options.filter((option) => valueIn(data, option) !== valueIn(usual, option)).length,
          options.map((option) => (
            <Field
              key={option.table + option.key}
              spec={option}
              value={valueIn(data, option)}
              usual={valueIn(usual, option)}
              limit={limitOf(data)}
              onChange={(value) => set(option, value)}
            />
          )),
        ),
      )}
    </>
  );
}
