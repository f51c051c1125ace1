import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NameField } from "../app/NameField";
import { Wrong } from "../app/Problem";
import { changeSettings, settings } from "../app/settings";
import "./joining.css";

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
      <NameField name={name} onName={setName} enterkeyhint="go" aria-invalid={missing} />
      {children}
      {missing && <Wrong text="Type your name first, so that the others know who you are." />}
      <button type="submit" class="button gold">
        {action}
      </button>
    </form>
  );
}
