type Props = { label: string; code: string; onCode: (code: string) => void };

/** For a code that was read out, or shown on another device. */
export function CodeField({ label, code, onCode }: Props) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={code}
        required
        maxLength={24}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => onCode(event.currentTarget.value)}
      />
    </label>
  );
}
