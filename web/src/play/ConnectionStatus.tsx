import { useEffect, useRef } from "preact/hooks";
import { ON_DEVICE } from "../app/edition";
import { useSettled, useTemporary } from "../app/hooks";
import type { Connection } from "./connection";
import "./connection-status.css";

/** Why there is no connection, or nothing: a short break is not worth an alarm. */
export function useOutage(online: boolean): string {
  const lost = useSettled(online, 1200) && !online;
  const long = useSettled(online, 20_000);
  // The browser edition has no network to lose, and has its own notices about its engine.
  if (!lost || ON_DEVICE) return "";
  if (!navigator.onLine) {
    return "This device has lost its Wi-Fi or internet. Your game is saved, and goes on when it is back.";
  }
  return long
    ? "Sparrow still cannot be reached. Its computer may be off or asleep. Your game is saved, and this page keeps trying."
    : "The connection is lost. Your game is saved. Reconnecting…";
}

/** The state of the connection, and anything that the server has refused. */
export function ConnectionStatus({ connection: { online, refusal } }: { connection: Connection }) {
  const outage = useOutage(online);
  const [back, showBack] = useTemporary<true>();
  const told = useRef(false);
  useEffect(() => {
    if (told.current && !outage) showBack(true, 2500);
    told.current = outage !== "";
  }, [outage]);
  const trouble = refusal?.message ?? outage;
  return (
    <div role="alert">
      {trouble && <p class="trouble">{trouble}</p>}
      {!trouble && back && <p class="trouble over">You are connected again.</p>}
    </div>
  );
}
