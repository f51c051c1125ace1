import { bounds } from "../operations.gen";
export type Heading = { title: string; names: string[] };

type Props = { heading: Heading; labels: string[]; onChange: (heading: Heading) => void };

/** The fields for a sheet's players and title. */
export function Names({ heading, labels, onChange }: Props) {
  const rename = (player: number, typed: string) =>
    onChange({ ...heading, names: heading.names.map((name, i) => (i === player ? typed : name)) });
  return (
    <div class="tally-names">
      {labels.map((label, player) => (
        <label key={player} class="field">
          {label}
          <input
            type="text"
            autocomplete="off"
            autocapitalize="words"
            maxLength={bounds.longestName}
            value={heading.names[player]}
            onInput={(event) => rename(player, event.currentTarget.value)}
          />
        </label>
      ))}
      <label class="field wide">
        Title (optional)
        <input
          type="text"
          maxLength={bounds.longestTitle}
          value={heading.title}
          onInput={(event) => onChange({ ...heading, title: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}
