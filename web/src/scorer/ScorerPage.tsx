import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePassing } from "../app/hooks";
import { Counting, nextHand } from "./Counting";
import { Frame, query, type Request } from "./Frame";

export function ScorerPage() {
  return (
    <Frame title="Scorer">
      {({ request, unread, change }) => (
        <Counting
          rules={request.rules}
          goulash={request.goulash}
          unread={unread}
          draft={request}
          onChange={change}
        >
          {(done) =>
            request.pieces.length > 0 && (
              <>
                <Button
                  onPress={() => {
                    change(nextHand(request));
                    scrollTo(0, 0);
                  }}
                >
                  Next hand
                </Button>
                <ShareButton request={request} armed={!!done} />
              </>
            )
          }
        </Counting>
      )}
    </Frame>
  );
}

function ShareButton({ request, armed }: { request: Request; armed: boolean }) {
  const link = location.origin + location.pathname + query(request);
  const [copied, setCopied] = usePassing<string>();
  const [shown, setShown] = useState("");
  const share = async () => {
    try {
      if (navigator.share) return await navigator.share({ title: "A mahjong hand", url: link });
      await navigator.clipboard.writeText(link);
      setCopied(link, 3000);
    } catch (error) {
      // A home network's plain HTTP has neither a share sheet nor a clipboard.
      if ((error as Error).name !== "AbortError") setShown(link);
    }
  };
  return (
    <>
      <Button look="gold" armed={armed} onPress={share}>
        <span aria-live="polite">{copied === link ? "Link copied" : "Share this hand"}</span>
      </Button>
      {shown === link && (
        <label class="field">
          Copy this link
          <input type="text" readOnly value={link} onFocus={(e) => e.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
