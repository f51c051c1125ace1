import type { ComponentChildren } from "preact";

type Props = {
  onPress: () => void;
  /** While false the button keeps focus but ignores presses. See `useArmed`. */
  armed?: boolean;
  look?: "plain" | "gold" | "win" | "tool";
  kind?: string;
  label?: string;
  children: ComponentChildren;
};

export function Button({ onPress, armed = true, look = "plain", kind, label, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-kind={kind}
      aria-label={label}
      aria-disabled={!armed}
      onClick={() => armed && onPress()}
    >
      {children}
    </button>
  );
}
