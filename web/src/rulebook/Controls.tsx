import { settings } from "../app/settings";

export function Controls() {
  const discard = settings().oneTap ? "tap a tile." : "tap a tile to lift it, then tap it again.";
  return (
    <section class="book-chapter">
      <h2>Using the table</h2>
      <p>
        <b>Your tiles</b> are along the bottom. A new one is drawn for you each turn.
      </p>
      <p>
        <b>To discard,</b> {discard}
      </p>
      <p>
        <b>To claim a tile or to win,</b> press a button above your tiles. If you don’t want the
        tile, press Pass.
      </p>
      <p>
        <b>To arrange your tiles,</b> drag them, or press Sort.
      </p>
      <p>
        <b>The gold words</b> above your tiles tell you what to do next.
      </p>
    </section>
  );
}
