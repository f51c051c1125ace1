import type { Ref } from "preact";

type Props = {
  onFile: (file: File) => Promise<unknown>;
  /** Given if a button opens it, and the field itself is then hidden. */
  picker?: Ref<HTMLInputElement>;
};

export function FileInput({ onFile, picker }: Props) {
  const take = async (input: HTMLInputElement) => {
    try {
      if (input.files?.[0]) await onFile(input.files[0]);
    } finally {
      input.value = ""; // Or choosing the same file again, once mended, would do nothing.
    }
  };
  return (
    <input
      type="file"
      hidden={!!picker}
      ref={picker ?? null}
      onChange={(event) => take(event.currentTarget)}
    />
  );
}
