import { useEffect, useState } from "preact/hooks";
import { client } from "../operations.gen";
import type { SheetPreview, SheetView } from "../protocol.gen";
import type { Draft } from "./draft";
import { PATIENCE_MS } from "./source";

const PAUSE_MS = 120;
const RETRY_MS = 2000;

/** The server's working of a draft. Until `fresh`, it is of the draft as it was a moment ago. */
export function usePreview(sheet: SheetView, { deal, entry }: Draft) {
  const asked = JSON.stringify([sheet.revision, deal, entry]);
  const [answer, setAnswer] = useState<{ asked: string; preview: SheetPreview } | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      client
        .previewDeal({ sheetId: sheet.id, body: { deal, entry } }, { limitMs: PATIENCE_MS })
        .then(
          (preview) => {
            if (!wanted) return;
            setAnswer({ asked, preview });
            setProblem("");
          },
          (error: Error) => {
            if (!wanted) return;
            setProblem(error.message);
            timer = setTimeout(ask, RETRY_MS);
          },
        );
    let timer = setTimeout(ask, answer ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { preview: answer?.preview, fresh: answer?.asked === asked, problem };
}
