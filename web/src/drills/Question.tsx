import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { useArmed } from "../app/hooks";
import type { DrillChoice, DrillQuestion } from "../protocol.gen";
import { Explained } from "../result/Terms";
import { Lines } from "../scorer/Lines";
import { Tile } from "../tiles";
import { isRight } from "./round";

const LIES = { held: "", claimed: "Claimed", declared: "Concealed kong", aside: "Set aside" };

export function Hand({ groups }: Pick<DrillQuestion, "groups">) {
  return (
    <section class="drills-hand" aria-label="The hand">
      {groups.map(({ tiles, lies }, place) => (
        <figure key={place}>
          <div>
            {tiles.map((tile, at) => (
              <Tile key={at} tile={tile} />
            ))}
          </div>
          {LIES[lies] && <figcaption>{LIES[lies]}</figcaption>}
        </figure>
      ))}
    </section>
  );
}

type Props = {
  question: DrillQuestion;
  given: number[] | undefined;
  onward: string;
  onAnswer: (picked: number[]) => void;
  onNext: () => void;
};

export function Question({ question, given, onward, onAnswer, onNext }: Props) {
  const { text, groups, facts, choices, needs_all } = question;
  const [picked, setPicked] = useState<number[]>([]);
  // The second half of a double tap must not answer a question, or skip its reasons.
  const armed = useArmed(!!given);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [!!given]);
  const pick = (at: number) => {
    if (!armed) return;
    if (!needs_all) return onAnswer([at]);
    setPicked(picked.includes(at) ? picked.filter((other) => other !== at) : [...picked, at]);
  };
  return (
    <>
      <Hand groups={groups} />
      {facts.length > 0 && <p class="drills-facts">{facts.join(" ")}</p>}
      {given ? (
        <>
          <section class="drills-card paper">
            <h2 ref={heading} tabIndex={-1}>
              {isRight(question, given) ? (
                <span class="gain">Right. </span>
              ) : (
                <span class="loss">Not quite. </span>
              )}
              {question.answer}
            </h2>
            <Reasons question={question} given={given} />
          </section>
          <div class="drills-onward">
            <Button look="gold" armed={armed} onPress={onNext}>
              {onward}
            </Button>
          </div>
        </>
      ) : (
        <section class="drills-card paper">
          <h2 ref={heading} tabIndex={-1}>
            {text}
          </h2>
          {question.again && <p class="small">One like this caught you out before.</p>}
          <div class="drills-choices" data-tiles={choices[0]?.tile ? "" : undefined}>
            {choices.map(({ label, tile }, at) => (
              <button
                key={label}
                type="button"
                class="button plain"
                aria-disabled={!armed}
                aria-pressed={needs_all ? picked.includes(at) : undefined}
                onClick={() => pick(at)}
              >
                {tile ? <Tile tile={tile} /> : label}
              </button>
            ))}
          </div>
          {needs_all && (
            <Button look="gold" armed={picked.length > 0} onPress={() => onAnswer(picked)}>
              {picked.length ? "Check" : "Choose a tile or more"}
            </Button>
          )}
        </section>
      )}
    </>
  );
}

/** Why the player's choices and the right ones are as they are. The rest are folded away. */
export function Reasons({ question, given }: { question: DrillQuestion; given: number[] }) {
  const { choices, lines, needs_all } = question;
  const chosen = (choice: DrillChoice) => given.includes(choices.indexOf(choice));
  const rest = choices.filter((choice) => !chosen(choice) && !choice.right);
  const list = (some: DrillChoice[]) => (
    <ul class="drills-reasons">
      {some.map((choice) => (
        <li key={choice.label}>
          <Mark right={choice.right} />
          {choice.tile && <Tile tile={choice.tile} decorative />}
          <p>
            <b>{choice.label}</b>
            {chosen(choice) ? " (your choice)" : needs_all && choice.right && " (missed)"}
            <br />
            {choice.reason}
          </p>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {list([...choices.filter(chosen), ...choices.filter((each) => each.right && !chosen(each))])}
      {lines.length > 0 && (
        <Explained meanings={question.meanings}>
          <Lines scoring={{ lines, waits: [] }} />
        </Explained>
      )}
      {rest.length > 0 && (
        <details>
          <summary>Why not the others?</summary>
          {list(rest)}
        </details>
      )}
    </>
  );
}

export function Mark({ right }: { right: boolean }) {
  return (
    <b class={right ? "gain" : "loss"} role="img" aria-label={right ? "Right" : "Wrong"}>
      {right ? "✓" : "✗"}
    </b>
  );
}
