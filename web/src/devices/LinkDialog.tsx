import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { CodeField } from "../app/CodeField";
import { Dialog } from "../app/Dialog";
import { reload } from "../app/navigation";
import { Wrong } from "../app/Problem";
import { client } from "../operations.gen";
import type { LinkCode } from "../protocol.gen";
import { adopt, send } from "./sync";
import "./devices.css";
import "../share/share.css";

const ABOUT =
  "Linked devices share their games, score sheets, events and house rules, and neither loses anything. " +
  "Link only your own: it cannot be undone.";

/** One device shows a code, and the other types it. */
export function LinkDialog({ onClose }: { onClose: () => void }) {
  const [step, setStep] = useState<"choose" | "type" | "linked" | LinkCode>("choose");
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const offered = typeof step === "object" ? step : null;

  useEffect(() => {
    if (!offered) return;
    const timer = setTimeout(() => {
      setStep("choose");
      setProblem("That code has run out. If it was not used, show another.");
    }, offered.seconds * 1000);
    return () => clearTimeout(timer);
  }, [offered]);

  const attempt = (work: () => Promise<void>) => {
    if (busy) return;
    setBusy(true);
    setProblem("");
    work()
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false));
  };
  const show = () =>
    attempt(async () => {
      const code = await client.offerLink();
      await send();
      setStep(code);
    });
  const link = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      adopt((await client.acceptLink({ body: { code: typed } })).values);
      await send();
      setStep("linked");
    });
  };
  // Every list on the page may now be longer.

  if (offered || step === "linked") {
    return (
      <Dialog key="end" title={offered ? "Your code" : "Linked"} name="link" onClose={reload}>
        {offered ? (
          <>
            <p>
              On your other device, open Settings, then “Link another device”, then “Type a code”.
            </p>
            <strong class="code">{offered.code}</strong>
            <p>It works once, for {offered.seconds / 60} minutes. Give it to nobody else.</p>
          </>
        ) : (
          <p>Both devices now have the same games, score sheets, events and house rules.</p>
        )}
        <div class="buttons">
          <Button look="gold" onPress={reload}>
            Done
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key={step} title="Link another device" about={ABOUT} name="link" onClose={onClose}>
      {step === "type" ? (
        <form onSubmit={link}>
          <CodeField label="The code on your other device" code={typed} onCode={setTyped} />
          <Wrong text={problem} />
          <div class="buttons">
            <button type="submit" class="button gold">
              Link
            </button>
            <Button onPress={onClose}>Cancel</Button>
          </div>
        </form>
      ) : (
        <>
          <p>On an iPad, Safari and the home-screen app count as two devices.</p>
          <Wrong text={problem} />
          <div class="buttons">
            <Button look="gold" onPress={show}>
              Show a code
            </Button>
            <Button look="gold" onPress={() => setStep("type")}>
              Type a code
            </Button>
            <Button onPress={onClose}>Cancel</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
