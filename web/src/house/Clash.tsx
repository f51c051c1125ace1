import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { listed } from "../app/words";
import type { HouseRules } from "../protocol.gen";
import { combined, type Data, type Draft, within } from "./drafts";

type Props = {
  draft: Draft;
  theirs: HouseRules;
  onCombine: (data: Data) => void;
  onCopy: () => void;
  onClose: () => void;
};

/** Two people have edited the same rules. */
export function Clash({ draft: { from, data }, theirs, onCombine, onCopy, onClose }: Props) {
  const both = combined(from.data, data, theirs.data);
  const options = from.sections.flatMap((section) => section.options);
  const named = ([table = "", key = ""]: string[]) =>
    options.find((option) => option.table === table && option.key === key)?.label ??
    within(within(data, table), key).name ??
    within(within(theirs.data, table), key).name ??
    `the ${table}`;
  const clashes = [...new Set(both.clashes.map((path) => `“${named(path)}”`))];
  const about =
    clashes.length > 0
      ? `You both changed ${listed(clashes)}. If you combine them, yours replaces theirs there, and their other changes stay.`
      : "You changed different things, so both sets of changes can be kept.";
  return (
    <Dialog
      title="Someone else has changed these rules"
      about={about}
      name="clash"
      onClose={onClose}
    >
      <div class="buttons">
        <Button onPress={onClose}>Go back</Button>
        <Button onPress={onCopy}>Keep mine as a copy</Button>
        <Button look="gold" onPress={() => onCombine(both.data)}>
          Combine and save
        </Button>
      </div>
    </Dialog>
  );
}
