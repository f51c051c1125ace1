import { useEffect, useState } from "preact/hooks";
import { FileInput } from "../app/FileInput";
import { usePage } from "../app/hooks";
import { currentFragment, onFragmentChange, reload, thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link, type PageProps } from "../app/router";
import { CopiedRules } from "../house";
import { bounds, client } from "../operations.gen";
import type { OpenedRules, OpenedSheet } from "../protocol.gen";
import { CopiedSheet } from "../sheet";

/** Shows the copy in the address. With none, it asks for a link or a file. */
export function CopyPage({ params }: PageProps) {
  const linked = params.packed ?? currentFragment();
  const [shown, setShown] = useState<OpenedRules | OpenedSheet | null>(null);
  const [problem, setProblem] = useState("");
  const open = async (body: Blob) => {
    setProblem("");
    const score = thenTo((query: string) => `/scorer${query}`, { replace: true });
    try {
      if (body.size > bounds.largestCopy) throw new Error("That is too large to be a shared copy.");
      const { copy_of: copy } = await client.openCopy({ body });
      if (copy.kind === "hand") score(copy.query);
      else setShown(copy);
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const [waiting, setWaiting] = useState(!!linked);
  useEffect(() => {
    if (linked) open(new Blob([linked])).then(() => setWaiting(false));
    return onFragmentChange(reload);
  }, []);
  if (shown?.kind === "rules") return <CopiedRules {...shown} />;
  if (shown) return <CopiedSheet {...shown} />;
  return waiting ? <Opening /> : <Ask problem={problem} onOpen={open} />;
}

const Opening = () => (
  <main class="notice">
    <p role="status">Opening the link…</p>
  </main>
);

/** Pasting matters on an iPad, where a tapped link opens in Safari and not the home-screen app. */
function Ask({ problem, onOpen }: { problem: string; onOpen: (body: Blob) => Promise<void> }) {
  usePage("Open a shared copy");
  const [link, setLink] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    // An email may have broken the link over several lines.
    onOpen(new Blob([link.replace(/\s/g, "")]));
  };
  return (
    <main class="house">
      <header>
        <div>
          <h1>Open a shared copy</h1>
          <p>A hand, house rules or a score sheet that someone sent you.</p>
        </div>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      <Problem text={problem} />
      <form onSubmit={submit}>
        <section class="paper">
          <label class="field">
            Paste the link
            <input
              type="text"
              value={link}
              required
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => setLink(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button gold">
            Open
          </button>
        </section>
      </form>
      <section class="paper">
        <label class="house-upload">
          <b>Or choose the file</b>
          <FileInput onFile={onOpen} />
        </label>
      </section>
    </main>
  );
}
