import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../app/Button";
import type { SheetMark, SheetView } from "../protocol.gen";
import { UNMARKED } from "./draft";

type Props = {
  sheet: SheetView;
  name: string;
  role: string;
  mark: SheetMark;
  won: boolean;
  focused: boolean;
  onChange: (mark: SheetMark) => void;
  onHelp: (kind: "special" | "scorer") => void;
};

/** One player's score: typed, picked from the special hands, or counted by the scorer. */
export function MarkRow({ sheet, name, role, mark, won, focused, onChange, onHelp }: Props) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (focused) field.current?.focus({ preventScroll: true });
  }, []);
  const special = sheet.specials.find(
    (hand) => hand.id === mark.special && hand.concealed === mark.concealed,
  );
  const title = special ? `${won ? "" : "Ready for "}${special.name}` : mark.title;
  const unit = sheet.game === "monster" ? "Tai" : "Score";

  const type = (input: HTMLInputElement) => {
    const digits = input.value.replace(/\D/g, "").slice(0, 7);
    input.value = digits;
    onChange({ ...UNMARKED, faulty_claims: mark.faulty_claims, score: digits ? +digits : null });
  };
  // Enter goes on to the next score, and from the last one puts the keyboard away.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    const all = [...document.querySelectorAll<HTMLElement>(".tally-mark input, [data-kind=save]")];
    all[all.indexOf(event.target as HTMLElement) + 1]?.focus();
    event.preventDefault();
  };
  return (
    <div class={`tally-mark${won ? " won" : ""}`}>
      <label for={id}>
        <b>{name}</b>
        <small>
          {[role, won && (unit === "Tai" ? "Tai won" : "won")].filter(Boolean).join(", ")}
        </small>
      </label>
      <span class="field">
        <input
          id={id}
          ref={field}
          type="text"
          inputMode="numeric"
          enterkeyhint="next"
          autocomplete="off"
          aria-label={`${unit} for ${name}`}
          placeholder={won ? unit : "0"}
          value={(special ? (won ? special.won : special.ready) : mark.score) ?? ""}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget)}
          onKeyDown={onKeyDown}
        />
      </span>
      {sheet.specials.length > 0 && (
        <Button label={`Special hand for ${name}`} onPress={() => onHelp("special")}>
          Special
        </Button>
      )}
      <Button label={`Scorer for ${name}`} onPress={() => onHelp("scorer")}>
        Scorer
      </Button>
      {title && <small class="title">{title}</small>}
    </div>
  );
}
