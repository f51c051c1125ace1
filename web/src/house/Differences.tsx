import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import "./differences.css";

const FEW = 6;

/** How house rules differ from their preset. A long list starts folded. */
export function Differences({ lines }: { lines: string[] }) {
  const [all, setAll] = useState(lines.length <= FEW + 2);
  return (
    <div class="differences">
      <ul>
        {(all ? lines : lines.slice(0, FEW)).map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
      {!all && <Button onPress={() => setAll(true)}>Show all {lines.length}</Button>}
    </div>
  );
}
