import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { FileInput } from "../app/FileInput";
import { usePage } from "../app/hooks";
import { thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { presentation } from "../games";
import { bounds, client } from "../operations.gen";
import type { HouseRules, RulesChoice } from "../protocol.gen";
import { Tile } from "../tiles";
import { listedName, rulesChoices } from "./choices";
import { beginDraft, drafts, same } from "./drafts";

// The server refuses more too, but a browser still sending may never hear why.
const LARGEST_KB = bounds.largestRulesFile / 1000;

async function readFile(file: File): Promise<HouseRules> {
  if (file.size > LARGEST_KB * 1000) {
    throw new Error(`A rules file is at most ${LARGEST_KB} KB, and this is larger.`);
  }
  return client.readRulesFile({ body: file });
}

/** Rules that are already here are shown, and not added a second time. */
async function routeFor(read: HouseRules, choices: RulesChoice[]): Promise<string> {
  for (const { id, house, name } of choices) {
    if (!house || name !== read.data.name) continue;
    const known = await client.showRules({ rulesId: id }).catch(() => null);
    if (known && same(known.data, read.data)) return `/rules/${id}?file`;
  }
  const [slot] = Object.entries(drafts()).find(([, { data }]) => same(data, read.data)) ?? [];
  return slot ? `/rules/${slot}/edit` : beginDraft(read);
}

function Card(props: { href: string; game: unknown; name: string; about: string }) {
  return (
    <Link href={props.href} class="saved paper">
      <span class="emblem">
        <Tile tile={presentation(props.game).emblem} decorative />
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
    client.showRules({ rulesId: preset }).then(
      thenTo((from) => beginDraft(from, { name: "", description: "" })),
      (error: Error) => setProblem(error.message),
    );
  const upload = (file: File) =>
    readFile(file)
      .then((read) => routeFor(read, choices ?? []))
      .then(
        thenTo((route) => route),
        (error: Error) => setUnread(`${file.name}: ${error.message}`),
      );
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
        .map((each) => (
          <Card
            key={each.id}
            href={`/rules/${each.id}`}
            game={each.game}
            name={listedName(each, choices)}
            about={each.description}
          />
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
            <Link href="/short-list" class="button plain">
              Or tick a short list of hands, for a class
            </Link>
          </section>
          <section class="paper">
            <label class="house-upload">
              <b>Or open a rules file</b>
              <FileInput onFile={upload} />
            </label>
            <Problem text={unread} />
          </section>
        </>
      )}
    </main>
  );
}
