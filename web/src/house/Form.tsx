import type { ComponentChildren } from "preact";
import { Button } from "../app/Button";
import type { HouseRules } from "../protocol.gen";
import { type Building, type Data, put, same, within } from "./drafts";
import { Field, spec } from "./fields";
import { allHands, HandList, HandRows } from "./HandList";
import { newHand } from "./hands";

type Props = {
  from: HouseRules;
  data: Data;
  /** The title of the section that is open. */
  open: string;
  onFold: (title: string) => void;
  onChange: (data: Data) => void;
  onOpen: (building: Building) => void;
};

const HEADING = [spec("name", "Name of these rules"), spec("description", "A line about them")];

/** Every option, in sections that unfold one at a time. */
export function Form({ from, data, open, onFold, onChange, onOpen }: Props) {
  const { usual, sections } = from;
  const monster = data.game === "monster";
  const hands = allHands(data);
  const own = hands.filter(({ table, id }) => !(id in within(usual, table)));
  const altered = hands.filter(({ table, id, hand }) => !same(within(usual, table)[id], hand));
  const listing = { data, usual, onChange, onOpen };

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
        <h2>Your own {monster ? "yaku" : "hands"}</h2>
        {own.length > 0 && <HandRows {...listing} hands={own} />}
        <Button onPress={() => onOpen(newHand(data.game))}>
          Build a new {monster ? "yaku" : "hand"}
        </Button>
      </section>
      {fold(
        monster ? "The usual yaku" : "The usual hands",
        altered.length - own.length,
        <HandList {...listing} />,
      )}
      {sections.map(({ title, options }) =>
        fold(
          title,
          options.filter(({ table, key }) => within(data, table)[key] !== within(usual, table)[key])
            .length,
          options.map((option) => (
            <Field
              key={option.table + option.key}
              spec={option}
              value={within(data, option.table)[option.key]}
              usual={within(usual, option.table)[option.key]}
              onChange={(value) => onChange(put(data, option.table, option.key, value))}
            />
          )),
        ),
      )}
    </>
  );
}
