import { useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import type { HouseRules } from "../protocol.gen";
import { Tile } from "../tiles";
import { rulesChoices } from "./choices";
import { beginDraft, drafts } from "./drafts";

// The server refuses more too, but a browser still sending may never hear why.
const LARGEST_KB = 100;

async function readFile(file: File): Promise<HouseRules> {
  if (file.size > LARGEST_KB * 1000) {
    throw new Error(`A rules file is at most ${LARGEST_KB} KB, and this is larger.`);
  }
  return api<HouseRules>("/house/read", file);
}

function Card(props: { href: string; game: unknown; name: string; about: string }) {
  return (
    <Link href={props.href} class="saved paper">
      <span class="emblem">
        <Tile tile={props.game === "monster" ? "vampire" : "Rd"} decorative />
      </span>
      <span class="about">
        <b>{props.name}</b>
        <span class="small">{props.about}</span>
      </span>
    </Link>
  );
}

/** This device's house rules, and the ways to begin more. */
export function ListPage() {
  usePage("House rules");
  const [choices, unloaded] = useLoaded(rulesChoices);
  const [problem, setProblem] = useState("");
  const [unread, setUnread] = useState("");
  const begin = (preset: string) =>
    api<HouseRules>(`/house/${preset}`).then(
      (from) => beginDraft(from, { name: "", description: "" }),
      (error: Error) => setProblem(error.message),
    );
  const upload = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    readFile(file)
      .then(beginDraft, (error: Error) => setUnread(`${file.name}: ${error.message}`))
      .finally(() => {
        input.value = "";
      });
  };
  return (
    <main class="house">
      <header>
        <div>
          <h1>House rules</h1>
          <p>Play, score and print the game just as your club plays it.</p>
        </div>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      <Problem text={unloaded || problem} />
      {Object.entries(drafts()).map(([slot, { data }]) => (
        <Card
          key={slot}
          href={`/rules/${slot}/edit`}
          game={data.game}
          name={String(data.name) || "Rules with no name yet"}
          about="Not saved yet. Tap to carry on."
        />
      ))}
      {choices
        ?.filter(({ house }) => house)
        .map(({ id, game, name, description }) => (
          <Card key={id} href={`/rules/${id}`} game={game} name={name} about={description} />
        ))}
      {choices && (
        <>
          <section class="paper">
            <h2>Make new rules</h2>
            <p>Start from the game that is nearest to yours.</p>
            {choices
              .filter(({ house }) => !house)
              .map(({ id, name, description }) => (
                <Button key={id} kind="preset" onPress={() => begin(id)}>
                  {name} <small>{description}</small>
                </Button>
              ))}
          </section>
          <section class="paper">
            <label class="house-upload">
              <b>Or open a rules file</b>
              <input type="file" onChange={(event) => upload(event.currentTarget)} />
            </label>
            <Problem text={unread} />
          </section>
        </>
      )}
    </main>
  );
}
