import { useState } from "preact/hooks";
import { Choice } from "../app/Choice";
import { usePage } from "../app/hooks";
import { reload, replaceQuery } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { remember } from "../app/storage";
import { useLoaded } from "../app/useLoaded";
import { count } from "../app/words";
import { byFamily, FAMILIES, handsOf } from "../hands";
import { rulesChoices } from "../house/choices";
import { RulesSelect } from "../house/RulesSelect";
import type { Book, BookHand, HandCollection } from "../protocol.gen";
import { Picture } from "../rulebook/parts";
import { linkTo, useBook } from "../rulebook/source";
import { wantedRules } from "../scorer/lastRules";
import { useCollection } from "./useCollection";
import "../rulebook/rulebook.css";
import "./collection.css";

const LAST_RULES = "collection-rules";
const STAGES = { won: "Won", practised: "Practised", new: "Not yet" };
type Stage = keyof typeof STAGES;
type Shown = { rules: string; book: Book; collection: HandCollection };

const stageOf = ({ won, practised }: HandCollection, { id }: BookHand): Stage =>
  Object.keys(won).includes(id) ? "won" : practised.includes(id) ? "practised" : "new";
const times = (n = 0) => (n === 1 ? "once" : n === 2 ? "twice" : count(n, "time"));

export function CollectionPage() {
  const [rules, setRules] = useState(() => wantedRules(LAST_RULES));
  const [choices] = useLoaded(rulesChoices);
  const { book, problem: noBook } = useBook(rules);
  const { collection, problem } = useCollection(rules);
  usePage("Your hands", book?.game);
  const pick = ({ id }: { id: string }) => {
    setRules(id);
    remember(LAST_RULES, id);
    replaceQuery(linkTo("", { rules: id }));
  };
  const trouble = noBook ?? problem ?? "";
  return (
    <main class="collection">
      <header>
        <h1>Your hands</h1>
        <Link href="/learn" class="button">
          Learn
        </Link>
      </header>
      {choices && (
        <section class="paper">
          <RulesSelect choices={choices} value={rules} onPick={pick} />
        </section>
      )}
      <Problem text={trouble} retry={reload} />
      {book && collection ? (
        <>
          <Next rules={rules} book={book} collection={collection} />
          <Hands rules={rules} book={book} collection={collection} />
        </>
      ) : (
        !trouble && <p role="status">Looking through your games…</p>
      )}
    </main>
  );
}

function Next({ rules, book, collection: { suggestion, unread } }: Shown) {
  if (unread > 0) {
    return (
      <section class="paper" role="status">
        Counting your earlier games, which is done only once: {unread} to go…
      </section>
    );
  }
  const hand = handsOf(book).find((h) => h.id === suggestion?.hand);
  if (!hand) return <section class="paper">You have won with every hand that can be made!</section>;
  return (
    <section class="paper collection-next">
      <h2>Learn next: {hand.name}</h2>
      <p>{suggestion?.reason}</p>
      <article>
        <Picture groups={hand.groups} game={book.game} />
        <p>{hand.words}</p>
      </article>
      <Link href={linkTo("/practise", { rules, hand: hand.id })} class="button gold">
        Practise this hand
      </Link>
    </section>
  );
}

function Hands({ rules, book, collection }: Shown) {
  const [only, setOnly] = useState<Stage | "">("");
  const all = handsOf(book);
  const at = (stage: Stage, hands = all) => hands.filter((h) => stageOf(collection, h) === stage);
  const shown = only ? at(only) : all;
  return (
    <section class="paper">
      <h2>
        Won {at("won").length} of {all.length}
        {at("practised").length > 0 && `, and practised ${at("practised").length} more`}
      </h2>
      <Choice<Stage | "">
        legend="Show"
        options={[["", "All"], ...(Object.entries(STAGES) as [Stage, string][])]}
        value={only}
        onPick={setOnly}
      />
      <p>{shown.length > 0 ? "Tap a hand to practise it." : "There are none of these."}</p>
      {byFamily(shown).map(({ family, hands }) => (
        <div key={family}>
          {family && (
            <h3>
              {family} <small>{FAMILIES[family]}</small>
            </h3>
          )}
          <ul>
            {hands.map((hand) => {
              const stage = stageOf(collection, hand);
              const words = (
                <>
                  <b>{hand.name}</b>{" "}
                  <span>
                    {stage === "won" ? `★ Won ${times(collection.won[hand.id])}` : STAGES[stage]}
                  </span>
                </>
              );
              return (
                <li key={hand.id} data-hand={hand.id} data-stage={stage}>
                  {hand.groups.length > 0 ? (
                    <Link href={linkTo("/practise", { rules, hand: hand.id })}>{words}</Link>
                  ) : (
                    <div>{words}</div>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
      <p class="small">
        Wins count under any rules of this game. A win in a lesson, in practice, in a set deal, or
        in a deal where you took back a move counts as practised.
        {collection.unreadable > 0 &&
          ` This leaves out ${count(collection.unreadable, "game")} that could not be read.`}
      </p>
    </section>
  );
}
