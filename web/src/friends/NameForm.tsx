import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { changeSettings, settings } from "../app/settings";

type Props = { action: string; onName: (name: string) => void; children?: ComponentChildren };

/** Asks for a name, and keeps it for next time. */
export function NameForm({ action, onName, children }: Props) {
  const [name, setName] = useState(settings().name);
  const [missing, setMissing] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const given = name.trim();
    setMissing(!given);
    if (!given) return;
    changeSettings({ name: given });
    onName(given);
  };
  return (
    <form class="ask" onSubmit={submit}>
      <label class="field">
        Your name
        <input
          type="text"
          value={name}
          maxLength={20}
          autocomplete="given-name"
          enterkeyhint="go"
          aria-invalid={missing}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {children}
      {missing && (
        <p class="wrong" role="alert">
          Type your name first, so that the others know who you are.
        </p>
      )}
      <button type="submit" class="button gold">
        {action}
      </button>
    </form>
  );
}
