import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { client } from "../operations.gen";
import type { OpenedRules } from "../protocol.gen";
import { Differences } from "./Differences";

/** Rules that came in a link or a file. They are stored only when asked. */
export function CopiedRules({ rules, carried, kept, namesake }: OpenedRules) {
  const { data, differences } = rules;
  const [problem, setProblem] = useState("");
  usePage(String(data.name), String(data.game));
  const keep = () =>
    client.keepCopiedRules({ body: new Blob([carried]) }).then(
      thenTo(({ id }) => routeOf(id), { replace: true }),
      (error: Error) => setProblem(error.message),
    );
  return (
    <main class="house">
      <header>
        <div>
          <h1>{String(data.name)}</h1>
          <p>{String(data.description)}</p>
        </div>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      <section class="paper">
        <p role="status">
          {kept
            ? "You already have these rules."
            : "These rules were shared with you. Keep them, and you have your own copy to play by."}
          {namesake && " You have different rules of the same name, which will stay as they are."}
        </p>
        {kept ? (
          <Link href={routeOf(kept)} class="button gold">
            Go to them
          </Link>
        ) : (
          <Button look="gold" onPress={keep}>
            Keep these rules
          </Button>
        )}
      </section>
      <Problem text={problem} />
      <section class="paper">
        <h2>How they differ from {rules.preset_name}</h2>
        {differences.length > 0 ? <Differences lines={differences} /> : <p>Only in name.</p>}
      </section>
    </main>
  );
}

/** A preset, whose id is a word, has no page among the house rules. */
const routeOf = (id: string) => (/^[0-9a-f]+$/.test(id) ? `/rules/${id}` : `/?rules=${id}`);
