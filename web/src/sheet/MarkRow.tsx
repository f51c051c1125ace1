import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../app/Button";
import { Tick } from "../app/Tick";
import { presentation } from "../games";
import type { SheetMark, SheetView } from "../protocol.gen";
import { specialOf } from "./words";

type Props = {
  sheet: SheetView;
  name: string;
  role: string;
  mark: SheetMark;
  won: boolean;
  focused: boolean;
  /** What its tiles come to in this deal, which may not be what they first came to. */
  counted: number | null;
  /** What is in the box, if it is not a score. */
  mistyped: string | undefined;
  /** Why the score needs confirming. */
  query: string | undefined;
  onType: (text: string) => void;
  onRule: (ruling: boolean) => void;
  onHelp: (kind: "special" | "scorer") => void;
};

/** One player's score: typed, picked from the special hands, or counted by the scorer. */
export function MarkRow(props: Props) {
  const { sheet, name, role, mark, won, focused, counted, mistyped, query, onHelp } = props;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (focused) field.current?.focus({ preventScroll: true });
  }, []);
  const special = specialOf(sheet, mark);
  const score = special ? (won ? special.won : special.ready) : (counted ?? mark.score);
  const named = score === mark.score ? mark.title : null;
  const title = special ? `${won ? "" : "Fishing for "}${special.name}` : named;
  const { unit, won: wonNote } = presentation(sheet.game).sheet;

  // Enter goes on to the next score, and from the last one puts the keyboard away.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    const all = [
      ...document.querySelectorAll<HTMLElement>(".tally-mark .field input, [data-kind=save]"),
    ];
    all[all.indexOf(event.target as HTMLElement) + 1]?.focus();
    event.preventDefault();
  };
  return (
    <div class={`tally-mark${won ? " won" : ""}`}>
      <label for={id}>
        <b>{name}</b>
        <small>{[role, won && wonNote].filter(Boolean).join(", ")}</small>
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
          value={mistyped ?? score ?? ""}
          aria-invalid={!!mistyped}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => props.onType(event.currentTarget.value)}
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
      {mistyped && (
        <p class="tally-alert" role="status">
          Type a whole number, of up to seven digits.
        </p>
      )}
      {query && (
        <div class="tally-note" role="status">
          {query}
          <Tick label={`Let it stand for ${name}`} on={!!mark.ruling} onTick={props.onRule} />
        </div>
      )}
    </div>
  );
}
