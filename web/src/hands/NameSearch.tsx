import "./hands.css";

type Props = { typed: string; onType: (typed: string) => void };

export function NameSearch({ typed, onType }: Props) {
  return (
    <label class="field hands-search">
      <span class="spoken">Find a hand</span>
      <input
        type="text"
        placeholder="Find a hand"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="search"
        maxLength={60}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
        // This puts away a tablet's keyboard, which hides half of what was found.
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      />
    </label>
  );
}
