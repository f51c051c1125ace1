import { useEffect, useRef } from "preact/hooks";

/** A refusal comes into view, since the page may be long. A `standing` warning moves nothing. */
export function Alert({ text, standing = false }: { text: string; standing?: boolean }) {
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!standing) shown.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  if (!text) return null;
  return (
    <p ref={shown} class="tally-alert" role="alert">
      {text}
    </p>
  );
}
