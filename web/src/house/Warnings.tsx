import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../app/useAnswer";
import { client } from "../operations.gen";
import type { Data } from "./drafts";

const PAUSE_MS = 500;

/** What `sparrow rules check` would warn of. Rules with a half-typed number are `null`. */
export function useWarnings(data: Data | null): string[] {
  // Without the name, so that typing it asks nothing of the server.
  const draft = data && { data: { ...data, name: "Draft", description: "" } };
  // Not at every key, which would use up the requests that Save needs.
  const [settled, setSettled] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(draft)]);
  const { answer, problem } = useAnswer(client.checkRules, settled);
  return data && !problem ? (answer?.warnings ?? []) : [];
}

export function Warnings({ lines, children }: { lines: string[]; children?: ComponentChildren }) {
  if (lines.length === 0 && !children) return null;
  return (
    <section class="paper house-warnings" aria-label="Worth checking">
      <h2>Worth checking</h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {children}
    </section>
  );
}
