import { Button } from "./Button";
import "./problem.css";

/** What went wrong, if anything did. */
export function Problem({ text, retry }: { text: string; retry?: () => void }) {
  if (!text) return null;
  return (
    <div class="problem paper" role="alert">
      {text} {retry && <Button onPress={retry}>Try again</Button>}
    </div>
  );
}

/** The same as one line of a form. */
export function Wrong({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p class="wrong" role="alert">
      {text}
    </p>
  );
}
