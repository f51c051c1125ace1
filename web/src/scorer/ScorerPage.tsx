import { Button } from "../app/Button";
import { Frame, ShareButton } from "./Frame";
import { Counting, nextHand } from "./Scorer";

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
