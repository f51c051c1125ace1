import { Button } from "../app/Button";
import { Hand, Mark, Reasons } from "./Question";
import { isRight, type Sitting } from "./round";
import { TOPICS } from "./schedule";

export function Summary({ sitting, onAgain }: { sitting: Sitting; onAgain: () => unknown }) {
  const results = sitting.round.questions.map((question, at) => {
    const given = sitting.given[at] ?? [];
    return { question, given, right: isRight(question, given) };
  });
  const rights = results.filter(({ right }) => right).length;
  return (
    <section class="drills-card drills-summary paper">
      <h2>
        {rights} of {results.length} right
      </h2>
      <p>
        {rights === results.length ? "Well done!" : "What you missed will come back."} Tap a
        question to see it again.
      </p>
      <Button look="gold" onPress={onAgain}>
        Another round
      </Button>
      <div>
        {results.map(({ question, given, right }, at) => (
          <details key={at}>
            <summary>
              <Mark right={right} />
              <span>
                <b>{TOPICS[question.key.topic]}</b>
                <br />
                {question.answer}
              </span>
            </summary>
            <Hand groups={question.groups} />
            <p>{question.facts.join(" ")}</p>
            <Reasons question={question} given={given} />
          </details>
        ))}
      </div>
    </section>
  );
}
