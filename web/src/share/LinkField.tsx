import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../app/Button";
import { useTemporary } from "../app/hooks";
import "./link-field.css";

/** Browsers withhold the clipboard over plain http, where the old way still works. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

type Props = { label: string; link: string; children?: ComponentChildren };

/** A link to copy. Its children are more buttons for the same row. */
export function LinkField({ label, link, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, showCopied] = useTemporary<boolean>();
  const press = async () => field.current && showCopied(await copy(field.current), 6000);
  return (
    <div class="link">
      <label class="field">
        {label}
        <input ref={field} type="text" value={link} readOnly />
      </label>
      <Button onPress={press}>{copied ? "Copied ✓" : "Copy link"}</Button>
      {children}
      <span role="status" class={copied === false ? "wrong" : "spoken"}>
        {copied && "The link is copied."}
        {copied === false && "This browser would not copy. Hold a finger on the link to copy it."}
      </span>
    </div>
  );
}
