import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { points, signed } from "../app/words";
import type { SheetMark, SheetView } from "../protocol.gen";
import { specialOf } from "./words";

type Props = {
  sheet: SheetView;
  name: string;
  mark: SheetMark;
  won: boolean;
  onPick: (value: number | null) => void;
  onByName: () => void;
};

const [NOTHING, BY_NAME] = [-1, -2];

/** One player's added points: the value of the hand won or fished for, or the hand by name. */
export function AwardRow({ sheet, name, mark, won, onPick, onByName }: Props) {
  const special = specialOf(sheet, mark);
  const options = sheet.awards.flatMap((award): [number, string][] => {
    const added = won ? award.won : award.fishing;
    return won || added ? [[award.value, `${award.name} ${signed(added ?? 0)}`]] : [];
  });
  if (!won && options.length === 0) return null;
  if (special) {
    options.push([BY_NAME, `${special.name} ${signed(won ? special.won : special.ready)}`]);
  }
  const value = special ? BY_NAME : (mark.value ?? NOTHING);
  const pick = (picked: number) => picked === BY_NAME || onPick(picked === NOTHING ? null : picked);
  return (
    <div class="tally-award">
      {won ? (
        <Choice legend={`${name} won with`} options={options} value={value} onPick={pick} />
      ) : (
        <label class="field">
          {name} was fishing for
          <select value={value} onChange={(event) => pick(+event.currentTarget.value)}>
            <option value={NOTHING}>No special hand</option>
            {options.map(([each, words]) => (
              <option key={each} value={each}>
                {words}
              </option>
            ))}
          </select>
        </label>
      )}
      <Button label={`By name, for ${name}`} onPress={onByName}>
        By name
      </Button>
    </div>
  );
}

/** What each value of hand adds. */
export function AwardScale({ sheet }: { sheet: SheetView }) {
  return (
    <section class="tally-card paper tally-scale">
      <h2>Added points</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Hand</th>
            <th scope="col">Won</th>
            <th scope="col">Fishing</th>
          </tr>
        </thead>
        <tbody>
          {sheet.awards.map(({ value, name, won, fishing }) => (
            <tr key={value}>
              <th scope="row">{name}</th>
              <td>{points(won)}</td>
              <td>{points(fishing ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">
        Nobody pays. For another scale, start a sheet with house rules that set it.
      </p>
    </section>
  );
}
