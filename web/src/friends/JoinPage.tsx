import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { CodeField } from "../app/CodeField";
import { usePage } from "../app/hooks";
import { currentFragment, thenTo } from "../app/navigation";
import { Wrong } from "../app/Problem";
import { Link } from "../app/router";
import "./joining.css";
import { client } from "../operations.gen";

function useJoin() {
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const join = (code: string) => {
    if (busy) return;
    setBusy(true);
    setProblem("");
    client.joinTable({ body: { code } }).then(
      thenTo(({ table }) => `/table/${table}`, { replace: true }),
      (error: Error) => {
        setProblem(error.message);
        setBusy(false);
      },
    );
  };
  return { join, problem };
}

export function JoinPage() {
  usePage("Join with a code");
  const [code, setCode] = useState("");
  const { join, problem } = useJoin();
  const submit = (event: Event) => {
    event.preventDefault();
    join(code);
  };
  return (
    <main class="notice">
      <form class="ask joining paper" onSubmit={submit}>
        <h1>Join with a code</h1>
        <p>Whoever opened the table can read it to you. Capitals and spaces don’t matter.</p>
        <CodeField label="Code" code={code} onCode={setCode} />
        <Wrong text={problem} />
        <button type="submit" class="button gold">
          Join
        </button>
      </form>
      <Link href="/" class="button">
        Home
      </Link>
    </main>
  );
}

/** It waits for a press, since a link's preview must not use up the code. */
export function MovePage() {
  usePage("Move your seat");
  const { join, problem } = useJoin();
  return (
    <main class="notice">
      <div class="ask joining paper">
        <h1>Play on this device?</h1>
        <p>Your seat and your tiles will move here from your other device.</p>
        <Wrong text={problem} />
        <Button look="gold" onPress={() => join(currentFragment().replace(/%20/g, ""))}>
          Move my seat here
        </Button>
      </div>
      <Link href="/" class="button">
        Home
      </Link>
    </main>
  );
}
