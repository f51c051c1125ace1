// In the browser edition one tab holds the engine. A projector's window has none, and asks that tab.
import { client } from "../../operations.gen";
import type { ClubEventView } from "../../protocol.gen";

/** The event, or null if it still has the stamp that is `held`. */
export type Look = (eventId: string, held?: string) => Promise<ClubEventView | null>;
type Question = { eventId: string; held?: string };
type Answer = { about: string; event?: ClubEventView | null; gone?: string };

const CHANNEL = `sparrow-projector ${new URL(".", document.baseURI).pathname}`;
const PATIENCE = { limitMs: 8000 };
const NO_TAB = "Keep the event open in Sparrow’s other window.";

export const look: Look = async (eventId, held) =>
  held !== undefined && held === (await client.showEventStamp({ eventId }, PATIENCE))
    ? null
    : client.showEvent({ eventId }, PATIENCE);

export const lookThroughTab: Look = (eventId, held) => {
  const channel = new BroadcastChannel(CHANNEL);
  return new Promise<ClubEventView | null>((resolve, reject) => {
    channel.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (data.about !== `${eventId} ${held}`) return;
      if (data.gone) reject(Object.assign(new Error(data.gone), { status: 400 }));
      else resolve(data.event ?? null);
    };
    channel.postMessage({ eventId, held } satisfies Question);
    setTimeout(() => reject(new Error(NO_TAB)), PATIENCE.limitMs);
  }).finally(() => channel.close());
};

let answering: BroadcastChannel | undefined;

/** From now on this tab answers projectors' windows, whatever page it goes on to. */
export function answerProjectors() {
  if (answering) return;
  answering = new BroadcastChannel(CHANNEL);
  answering.onmessage = ({ data: { eventId, held } }: MessageEvent<Question>) => {
    if (!eventId) return;
    const answer = (reply: Omit<Answer, "about">) =>
      answering?.postMessage({ about: `${eventId} ${held}`, ...reply });
    look(eventId, held).then(
      (event) => answer({ event }),
      // Any other failure may be this tab's alone, so it leaves the answer to another.
      (error) => error.status === 400 && answer({ gone: error.message }),
    );
  };
}
