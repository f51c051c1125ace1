import { reducedMotion } from "../app/settings";
import type { TableView, Update } from "../protocol.gen";
import { PACE } from "./news";

const find = (selector: string) => document.querySelector<HTMLElement>(`.table ${selector}`);

function centre(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Slides each tile that this update moved from where it was to where it is now drawn. */
export function moveTiles(before: TableView, { view, events }: Update) {
  if (reducedMotion() || events.length === 0 || before.deal !== view.deal) return;
  const fly = (tile: HTMLElement | null, from: HTMLElement | null, scale: number) => {
    if (!tile || !from) return;
    const [start, end] = [centre(from), centre(tile)];
    const transform = `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(${scale})`;
    tile.animate([{ transform }, { transform: "none" }], {
      duration: 340 * PACE[view.speed],
      easing: "cubic-bezier(.2, .7, .3, 1)",
    });
  };
  const hand = (seat: number | null) => find(seat === view.you ? ".rack" : `[data-seat="${seat}"]`);
  const spot = find(".spot");
  const discard = events.find(({ kind }) => kind === "discard" || kind === "riichi");
  const source = before.offer || !discard ? spot : hand(discard.seat);

  if (view.offer && (discard || !before.offer)) fly(find(".offer"), hand(view.offer.seat), 0.6);
  for (const { slot } of view.pool) {
    if (!before.pool.some((old) => old.slot === slot)) {
      fly(find(`[data-slot~="${slot}"]`), source, 1.5);
    }
  }
  view.seats.forEach(({ discards, melds }, seat) => {
    const was = before.seats[seat];
    if (!was) return;
    if (discards.length > was.discards.length) {
      fly(find(`[data-river="${seat}"] li:last-child`), source, 1.3);
    }
    if (melds.length > was.melds.length) {
      const meld = find(`[data-seat="${seat}"] [data-meld="${melds.length - 1}"]`);
      fly(meld, before.offer ? spot : hand(seat), 1.3);
    }
  });
}
