import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialogIsOpen } from "../app/Dialog";
import { focusWithin, useFocusTarget } from "./focus";

type Props = {
  /** The id of the words that the buttons answer, if there are any. */
  labelledBy?: string;
  /** Whenever this changes, the advised button takes the focus. */
  step?: string;
  children: ComponentChildren;
};

/** The row of buttons above the rack. The left and right arrows move along it. */
export function CallRow({ labelledBy, step, children }: Props) {
  const row = useRef<HTMLFieldSetElement>(null);
  const advised = () => focusWithin(row.current, "[data-advised]");
  useFocusTarget("calls", {
    advised,
    first: () => focusWithin(row.current, "button"),
    ofKind: (kind) => focusWithin(row.current, `[data-kind=${kind}]`),
  });
  useLayoutEffect(() => {
    if (step !== undefined && !dialogIsOpen()) advised();
  }, [step]);

  const onKeyDown = ({ key, target }: KeyboardEvent) => {
    const { previousElementSibling, nextElementSibling } = target as HTMLElement;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[key];
    (next as HTMLElement | null | undefined)?.focus();
  };
  return (
    <fieldset
      ref={row}
      class="calls"
      aria-label={labelledBy ? undefined : "Calls"}
      aria-labelledby={labelledBy}
      onKeyDown={onKeyDown}
    >
      {children}
    </fieldset>
  );
}
