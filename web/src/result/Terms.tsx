import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import type { Term as Meaning, Meanings } from "../protocol.gen";
import "./terms.css";

const Glossary = createContext<{ meanings: Meanings; open: (about: string) => void } | null>(null);

type Props = { meanings: Meanings | null | undefined; children: ComponentChildren };

/** Lets each `Term` inside it be tapped for its meaning. */
export function Explained({ meanings, children }: Props) {
  const [asked, ask] = useState<{ meanings: Meanings; about: string } | null>(null);
  const glossary = meanings
    ? { meanings, open: (about: string) => ask({ meanings, about }) }
    : null;
  return (
    <Glossary.Provider value={glossary}>
      {children}
      {asked && <MeaningDialog {...asked} onClose={() => ask(null)} />}
    </Glossary.Provider>
  );
}

/** `about` is a key of `Meanings.of`, and is what is shown unless there are children. */
export function Term({ about, children = about }: { about: string; children?: ComponentChildren }) {
  const glossary = useContext(Glossary);
  if (!glossary?.meanings.of[about]?.length) return <span>{children}</span>;
  const open = (event: Event) => {
    // Safari does not focus a tapped button, and the dialog gives the focus back to what had it.
    (event.currentTarget as HTMLElement).focus();
    glossary.open(about);
  };
  return (
    <button type="button" class="term" aria-haspopup="dialog" onClick={open}>
      {children}
    </button>
  );
}

type DialogProps = { meanings: Meanings; about: string; onClose: () => void };

function MeaningDialog({ meanings: { terms, of }, about, onClose }: DialogProps) {
  const [shown, show] = useState(of[about] ?? []);
  const close = useRef<HTMLButtonElement>(null);
  const [first, ...others] = shown.flatMap((at): Meaning | [] => terms[at] ?? []);
  const used = new Set(shown.flatMap((at) => terms[at]?.see ?? []));
  const further = [...used].filter((at) => !shown.includes(at));
  useLayoutEffect(() => close.current?.focus({ preventScroll: true }), [shown]);
  return (
    <Dialog title={first?.name ?? ""} about={first?.meaning} name="meaning" onClose={onClose}>
      <div class="more-meanings" aria-live="polite">
        {others.map(({ name, meaning }) => (
          <p key={name + meaning}>
            <b>{name}.</b> {meaning}
          </p>
        ))}
      </div>
      {further.length > 0 && (
        <p class="see-also">
          See also:
          {further.map((at) => (
            <button key={at} type="button" class="term" onClick={() => show([...shown, at])}>
              {terms[at]?.name}
            </button>
          ))}
        </p>
      )}
      <div class="buttons">
        <Button look="gold" buttonRef={close} onPress={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
