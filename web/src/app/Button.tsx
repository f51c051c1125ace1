import type { ComponentChildren, Ref } from "preact";
import { useState } from "preact/hooks";
import { pressGuard } from "./guard";
import "./button.css";

type Props = {
  /** A double tap presses once. Return a promise, and no press is taken until it settles. */
  onPress: () => unknown;
  /** Every tap counts, however soon it comes: for keypads and steppers. */
  quick?: boolean;
  /** While false the button keeps focus but ignores presses. See `useArmed`. */
  armed?: boolean;
  look?: "plain" | "gold" | "win" | "tool";
  kind?: string;
  label?: string;
  expanded?: boolean;
  /** The coach would press it. */
  advised?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
};

export function Button({
  onPress,
  quick = false,
  armed = true,
  look = "plain",
  kind,
  label,
  children,
  ...state
}: Props) {
  const [held, setHeld] = useState(false);
  const [guarded] = useState(() => pressGuard(setHeld));
  return (
    <button
      ref={state.buttonRef}
      type="button"
      class={`button ${look}`}
      data-kind={kind}
      data-advised={state.advised ? "" : undefined}
      data-held={held ? "" : undefined}
      aria-expanded={state.expanded}
      aria-label={label}
      aria-disabled={!armed}
      onClick={() => armed && (quick ? onPress() : guarded(onPress))}
    >
      {children}
    </button>
  );
}
