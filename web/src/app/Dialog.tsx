import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";

type Props = {
  title: string;
  about?: string;
  name: string;
  onClose: () => void;
  children: ComponentChildren;
};

const STOPS =
  "button, a[href], select, textarea, summary, input:not([type=radio]):not([hidden]), input:checked, [tabindex='0']";

/** While one is, nothing behind it should take the focus. */
export const dialogIsOpen = () => document.querySelector("[role=dialog]") !== null;

/** A modal box that holds focus and gives it back. Safari 15 has no dialog element. */
export function Dialog({ title, about, name, onClose, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  const stops = () => [...(box.current?.querySelectorAll<HTMLElement>(STOPS) ?? [])];

  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    stops()[0]?.focus();
    return () => before?.focus({ preventScroll: true });
  }, []);

  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    const arrow = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const onButton = event.target instanceof HTMLButtonElement;
    const step = event.key === "Tab" ? (event.shiftKey ? -1 : 1) : onButton && arrow;
    if (!step) return;
    event.preventDefault();
    const all = stops();
    const at = all.indexOf(document.activeElement as HTMLElement);
    all[(at + step + all.length) % all.length]?.focus();
  };

  return (
    <div class="backdrop" tabIndex={-1} onFocus={() => stops()[0]?.focus()} role="none">
      <div
        ref={box}
        class="dialog paper"
        role="dialog"
        tabIndex={-1}
        aria-modal="true"
        aria-labelledby={`${id}-title`}
        aria-describedby={about ? `${id}-about` : undefined}
        data-dialog={name}
        onKeyDown={onKeyDown}
      >
        <h2 id={`${id}-title`}>{title}</h2>
        {about && <p id={`${id}-about`}>{about}</p>}
        {children}
      </div>
    </div>
  );
}
