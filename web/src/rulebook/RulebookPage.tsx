import { useEffect, useState } from "preact/hooks";
import { usePage } from "../app/hooks";
import { replaceQuery } from "../app/navigation";
import { Link } from "../app/router";
import { DEFAULT_GAME } from "../games";
import { listedName, rulesChoices } from "../house/choices";
import type { Book, RulesChoice } from "../protocol.gen";
import { Reader } from "./Reader";
import { linked, linkTo } from "./source";

export function RulebookPage() {
  const [rules, setRules] = useState(() => linked("rules") || DEFAULT_GAME);
  const [book, setBook] = useState<Book>();
  const [choices, setChoices] = useState<RulesChoice[]>([]);
  usePage(book ? `Rulebook: ${book.name}` : "Rulebook", book?.game);
  // Without the list the page still works, and says so itself if Sparrow is out of reach.
  useEffect(() => void rulesChoices().then(setChoices, () => {}), []);
  const change = (id: string) => {
    setRules(id);
    replaceQuery(linkTo("", { rules: id }));
  };
  return (
    <main class="book-page">
      <header>
        <Link href="/" class="button">
          Home
        </Link>
        <h1>Rulebook</h1>
        <div class="field">
          <select
            aria-label="Rules"
            value={rules}
            onChange={(event) => change(event.currentTarget.value)}
          >
            {!choices.some(({ id }) => id === rules) && (
              <option value={rules}>{book?.name ?? "Choose the rules"}</option>
            )}
            {choices.map((choice) => (
              <option key={choice.id} value={choice.id}>
                {listedName(choice, choices)}
              </option>
            ))}
          </select>
        </div>
      </header>
      <div class="paper">
        <Reader rules={rules} onBook={setBook} />
      </div>
    </main>
  );
}
