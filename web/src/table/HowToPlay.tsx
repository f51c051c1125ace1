import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import type { Part } from "../rulebook/Reader";

type Props = {
  table: string;
  name: string;
  start: Part;
  /** Other people are waiting for this player. */
  awaited: boolean;
  onClose: () => void;
};

/** The table's own rulebook, laid over the game. Its code is fetched when it is first opened. */
export function HowToPlay({ table, name, start, awaited, onClose }: Props) {
  const [code, setCode] = useState<typeof import("../rulebook") | "failed">();
  useEffect(() => void import("../rulebook").then(setCode, () => setCode("failed")), []);
  return (
    <Dialog title={`Rulebook: ${name}`} name="rulebook" onClose={onClose}>
      <Button look={awaited ? "win" : "gold"} onPress={onClose}>
        <span aria-live="polite">{awaited ? "Your move: go back" : "Back to the game"}</span>
      </Button>
      {code === "failed" ? (
        <p role="alert">The rulebook did not load. Check your connection, then reload.</p>
      ) : (
        code && <code.Reader rules={`table-${table}`} start={start} atTable />
      )}
    </Dialog>
  );
}
