import type { ComponentChildren } from "preact";

type Props = {
  onPress: () => void;
  /** While false the button keeps focus but ignores presses. See `useArmed`. */
  armed?: boolean;
  look?: "plain" | "gold" | "win" | "tool";
  kind?: string;
  label?: string;
  expanded?: boolean;
  /** The coach would press it. */
  advised?: boolean;
  children: ComponentChildren;
};

export function Button({
  onPress,
  armed = true,
  look = "plain",
  kind,
  label,
  children,
  ...state
}: Props) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-kind={kind}
      data-advised={state.advised ? "" : undefined}
      aria-expanded={state.expanded}
      aria-label={label}
      aria-disabled={!armed}
      onClick={() => armed && onPress()}
    >
      {children}
    </button>
  );
}
