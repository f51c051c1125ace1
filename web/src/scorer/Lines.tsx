import { lineWorth } from "../app/words";
import type { Scoring } from "../protocol.gen";
import { Term } from "../result/Terms";
import { Tiles } from "./parts";

type Props = { scoring: Pick<Scoring, "lines" | "waits"> };

export function Lines({ scoring: { lines, waits } }: Props) {
  return (
    <ul class="scorer-lines">
      {lines.map((line, at) => (
        <li key={at} class="term-row">
          <Term about={line.label} />
          <Tiles tiles={line.tiles} />
          <b>{lineWorth(line)}</b>
        </li>
      ))}
      {waits.length > 0 && (
        <li class="term-row">
          <Term about="#waits">Waiting for</Term>
          <Tiles tiles={waits} />
        </li>
      )}
    </ul>
  );
}
