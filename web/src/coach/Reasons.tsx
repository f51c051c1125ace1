import type { Move } from "../protocol.gen";

/** The coach's words, led by its move in bold. They usually begin with it already. */
export function Reasons({ move: { text }, reasons }: { move: Move; reasons: string }) {
  const lead = text.charAt(0).toUpperCase() + text.slice(1);
  return (
    <>
      <b>{lead}</b>
      {reasons.startsWith(lead) ? reasons.slice(lead.length) : `. ${reasons}`}
    </>
  );
}
