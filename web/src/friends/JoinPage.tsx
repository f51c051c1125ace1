import { useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Link, navigate } from "../app/router";
import type { Joined } from "../protocol.gen";

function useJoin() {
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const join = (code: string) => {
    if (busy) return;
    setBusy(true);
    setProblem("");
    api<Joined>("/join", { code }).then(
      ({ table }) => navigate(`/table/${table}`, { replace: true }),
      (error: Error) => {
        setProblem(error.message);
        setBusy(false);
      },
    );
  };
  const failure = problem && (
    <p class="wrong" role="alert">
      {problem}
    </p>
  );
  return { join, failure };
}

export function JoinPage() {
  usePage("Join with a code");
  const [code, setCode] = useState("");
  const { join, failure } = useJoin();
  const submit = (event: Event) => {
    event.preventDefault();
    join(code);
  };
  return (
    <main class="notice">
      <form class="ask joining paper" onSubmit={submit}>
        <h1>Join with a code</h1>
        <p>Whoever opened the table can read it to you. Capitals and spaces don’t matter.</p>
        <label class="field">
          Code
          <input
            type="text"
            value={code}
            required
            maxLength={24}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        {failure}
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
  const { join, failure } = useJoin();
  return (
    <main class="notice">
      <div class="ask joining paper">
        <h1>Play on this device?</h1>
        <p>Your seat and your tiles will move here from your other device.</p>
        {failure}
        <Button look="gold" onPress={() => join(location.hash.slice(1).replace(/%20/g, ""))}>
          Move my seat here
        </Button>
      </div>
      <Link href="/" class="button">
        Home
      </Link>
    </main>
  );
}
