// The home page's line on using Sparrow with no signal, and its offer of an update.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { check, keepOffline, type Offline, offline, takeUpdate, watchOffline } from "./updates";
import "./offline.css";

const COPY: Record<Offline["copy"], string> = {
  unknown: "",
  saving: "Getting ready to use offline…",
  ready: "Ready to use offline.",
  failed: "Not ready to use offline. Check your connection and free space.",
  insecure: "Sparrow needs a connection to open, as its address does not begin with https.",
  unavailable: "Sparrow needs a connection to open, as this browser window cannot keep a copy.",
};
const UPDATE = {
  ready: "A new version is ready. Your games will be kept.",
  blocked: "To update, first close Sparrow’s other tabs and windows.",
};

// Whichever page was opened.
void keepOffline();

export function OfflineStatus() {
  const [{ copy, update }, setNow] = useState(offline);
  useEffect(() => watchOffline(setNow), []);
  return (
    <div class="offline" role="status">
      <p data-notice={`offline-${copy}`}>
        {COPY[copy]}
        {copy === "failed" && <Button onPress={check}>Try again</Button>}
      </p>
      {update !== "none" && (
        <p class="paper" data-notice={`update-${update}`}>
          {UPDATE[update]}
          <Button look="gold" onPress={takeUpdate}>
            Update now
          </Button>
        </p>
      )}
    </div>
  );
}
