import { capital } from "../app/words";
import type { Move } from "../protocol.gen";

/** The coach's words, led by its move in bold. They usually begin with it already. */
export function Reasons({ move: { text }, reasons }: { move: Move; reasons: string }) {
  const lead = capital(text);
  // As whole words: "Pass" does not begin "Passing".
  const begun = reasons.startsWith(lead) && !/\w/.test(reasons.charAt(lead.length));
  return (
    <>
      <b>{lead}</b>
      {begun ? reasons.slice(lead.length) : `. ${reasons}`.trimEnd()}
    </>
  );
}
