import { useEffect, useMemo, useState } from "preact/hooks";
import type { Update } from "../protocol.gen";
import "./timer.css";

const HURRY = 10;

/** Counts down from the update's arrival, so that a device's wrong clock does not matter. */
export function Timer({ update }: { update: Update }) {
  const end = useMemo(() => performance.now() + (update.seconds_left ?? 0) * 1000, [update]);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((end - performance.now()) / 1000));
  return (
    <span role="timer" class="timer" data-hurry={left <= HURRY ? "" : undefined}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")} left
    </span>
  );
}
