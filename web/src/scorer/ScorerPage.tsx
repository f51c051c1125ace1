import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { ON_DEVICE } from "../app/edition";
import { Problem } from "../app/Problem";
import { client } from "../operations.gen";
import type { HandLink } from "../protocol.gen";
import { CopyDialog } from "../share/CopyDialog";
import { isCarried } from "../share/carried";
import { ShareDialog } from "../share/ShareDialog";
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
                {ON_DEVICE || isCarried(request.rules) ? (
                  <CopyButton request={request} armed={!!done} />
                ) : (
                  <ShareButton request={request} armed={!!done} />
                )}
              </>
            )
          }
        </Counting>
      )}
    </Frame>
  );
}

/** Its link holds the rules too, for when no server has them. */
function CopyButton({ request, armed }: { request: Request; armed: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="gold" armed={armed} onPress={() => setOpen(true)}>
        Share this hand
      </Button>
      {open && <CopyDialog kind="hand" source={query(request)} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareButton({ request, armed }: { request: Request; armed: boolean }) {
  const [shared, setShared] = useState<HandLink | null>(null);
  const [problem, setProblem] = useState("");
  const share = () => {
    setProblem("");
    client
      .shareHand({ body: { query: query(request) } })
      .then(setShared, (error: Error) => setProblem(error.message));
  };
  const about = "It opens the scorer with this hand and your answers.";
  return (
    <>
      <Button look="gold" armed={armed} onPress={share}>
        Share this hand
      </Button>
      <Problem text={problem} />
      {shared && (
        <ShareDialog
          title="Share this hand"
          offers={[{ purpose: "Open", about, ...shared }]}
          localOnly={shared.local_only}
          onClose={() => setShared(null)}
        />
      )}
    </>
  );
}
