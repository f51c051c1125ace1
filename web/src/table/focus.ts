import { createContext } from "preact";
import { useContext, useImperativeHandle } from "preact/hooks";

// Each method says whether there was something to focus.
type CallsFocus = {
  first: () => boolean;
  advised: () => boolean;
  ofKind: (kind: string) => boolean;
};
type RackFocus = { cursor: () => boolean; advised: () => boolean; playable: () => boolean };
type Handles = { calls: CallsFocus; rack: RackFocus };

/** The parts of the table that take the keyboard. Each knows how to focus what is inside it. */
type FocusTargets = { [Part in keyof Handles]: { current: Handles[Part] | null } };

export const newFocusTargets = (): FocusTargets => ({
  calls: { current: null },
  rack: { current: null },
});
export const TableFocus = createContext(newFocusTargets());

export function useFocusTarget<Part extends keyof Handles>(part: Part, handle: Handles[Part]) {
  const target: FocusTargets[Part] = useContext(TableFocus)[part];
  useImperativeHandle(target, () => handle);
}

/** For a component's own elements only. */
export function focusWithin(box: HTMLElement | null, selector: string): boolean {
  const element = box?.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  return !!element;
}
