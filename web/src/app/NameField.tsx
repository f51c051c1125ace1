type Props = {
  class?: string;
  name: string;
  onName: (name: string) => void;
  placeholder?: string;
  enterkeyhint?: "go";
  "aria-invalid"?: boolean;
};

/** The player's own name, up to the length that the server takes. */
export function NameField({ class: extra = "", name, onName, ...input }: Props) {
  return (
    <label class={`field ${extra}`}>
      Your name
      <input
        type="text"
        value={name}
        maxLength={20}
        autocomplete="given-name"
        onInput={(event) => onName(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}
