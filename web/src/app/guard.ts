/** The longest gap between the two halves of a double tap. */
export const DOUBLE_TAP_MS = 500;

/** Runs one press at a time: the next is taken once a double tap's time, and any promise, is over. */
export function pressGuard(onHeld: (held: boolean) => void) {
  let held = false;
  const hold = (now: boolean) => {
    held = now;
    onHeld(now);
  };
  return (press: () => unknown) => {
    if (held) return;
    const work = press();
    hold(true);
    const pause = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
    Promise.all([pause, Promise.resolve(work).catch(console.error)]).then(() => hold(false));
  };
}
