import { Button } from "./Button";

/** What went wrong, if anything did. */
export function Problem({ text, retry }: { text: string; retry?: () => void }) {
  if (!text) return null;
  return (
    <div class="problem paper" role="alert">
      {text} {retry && <Button onPress={retry}>Try again</Button>}
    </div>
  );
}
