import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../app/hooks";
import { reducedMotion } from "../app/settings";
import { presentation } from "../games";
import type { TableView } from "../protocol.gen";
import { focusWithin, useFocusTarget } from "../table/focus";
import { Tile, tileName } from "../tiles";
import { moved, type RackOrder, type RackTile } from "./order";
import { type Point, rackPlaces } from "./places";
import "./rack.css";

type Props = {
  game: TableView["game"];
  order: RackOrder;
  lifted: RackTile[];
  /** Those that the coach would give up. */
  advised: RackTile[];
  /** Which tiles may be picked, or null when none is being asked for. */
  canPick: ((tile: string) => boolean) | null;
  onTap: (item: RackTile) => void;
  onMove: (id: number, to: number) => void;
};
type Drag = { id: number; pointer: number; grip: Point; home: Point; at: Point | null };

/** An unsteady finger may wander this far, in pixels, and still be tapping. */
const WOBBLE = 16;

export function Rack({ game, order, lifted, advised, canPick, onTap, onMove }: Props) {
  const [box, size] = useSize<HTMLFieldSetElement>();
  const [drag, setDrag] = useState<Drag | null>(null);
  const [cursor, setCursor] = useState(0);
  const [told, tell] = useState("");
  const dropped = useRef(Number.NEGATIVE_INFINITY);
  const refocus = useRef<number | null>(null);
  const lastPlaces = useRef(new Map<number, Point>());

  const { tiles } = order;
  const capacity = Math.max(presentation(game).table.rackRoom, tiles.length);
  const { width, place, indexAt } = rackPlaces(size, capacity, tiles.length);
  // While dragging, the others make way but keep their order in the page, so the grip holds.
  const shown = drag?.at ? moved(order, drag.id, indexAt(drag.at)) : order;
  const places = new Map(shown.tiles.map(({ id }, i) => [id, place(i, id === shown.apart)]));
  if (drag?.at) places.set(drag.id, drag.at);
  const button = (id?: number) => box.current?.querySelector<HTMLElement>(`[data-id="${id}"]`);
  const focus = (selector: string) => focusWithin(box.current, selector);
  useFocusTarget("rack", {
    cursor: () => focus('[tabindex="0"]'),
    advised: () => focus("[data-advised]"),
    playable: () => focus("[data-drawn][data-playable]") || focus("[data-playable]"),
  });

  useLayoutEffect(() => {
    if (refocus.current !== null) button(refocus.current)?.focus();
    refocus.current = null;
    if (width <= 0) return;
    const before = lastPlaces.current;
    lastPlaces.current = places;
    if (reducedMotion()) return;
    for (const [id, to] of places) {
      const from = before.get(id) ?? { x: to.x, y: to.y - width };
      if (id === drag?.id || (from.x === to.x && from.y === to.y)) continue;
      const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      button(id)?.animate([{ transform }, { transform: "none" }], {
        duration: before.size > 0 ? 180 : 200 + to.x / 4,
        easing: "ease-out",
      });
    }
  });

  const grab = (event: PointerEvent, id: number, home: Point) => {
    if (event.button !== 0) return;
    button(id)?.setPointerCapture(event.pointerId);
    const grip = { x: event.clientX, y: event.clientY };
    setDrag({ id, pointer: event.pointerId, grip, home, at: null });
  };
  const pull = (event: PointerEvent) => {
    if (drag?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.grip.x, event.clientY - drag.grip.y];
    if (!drag.at && Math.hypot(dx, dy) < WOBBLE) return;
    setDrag({ ...drag, at: { x: drag.home.x + dx, y: drag.home.y + dy } });
  };
  const drop = (event: PointerEvent) => {
    if (drag?.pointer !== event.pointerId) return;
    if (drag.at) {
      dropped.current = event.timeStamp;
      onMove(drag.id, indexAt(drag.at));
    }
    setDrag(null);
  };
  const onKeyDown = (event: KeyboardEvent, item: RackTile, index: number) => {
    const last = tiles.length - 1;
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) button(tiles[(to + tiles.length) % tiles.length]?.id)?.focus();
    else if (tiles[to]) {
      refocus.current = item.id;
      onMove(item.id, to);
      setCursor(to);
      tell(`${tileName(item.tile)} moved to place ${to + 1} of ${tiles.length}.`);
    }
  };

  return (
    <fieldset ref={box} class="rack" aria-label="Your tiles" aria-describedby="rack-keys">
      {tiles.map((item, index) => {
        const at = places.get(item.id) ?? place(index);
        const drawn = item.id === order.apart;
        const flag = (on: boolean | undefined) => (on ? "" : undefined);
        return (
          <button
            key={item.id}
            type="button"
            class="rack-tile"
            style={{ width: `${width}px`, left: `${at.x}px`, top: `${at.y}px` }}
            tabIndex={index === Math.min(cursor, tiles.length - 1) ? 0 : -1}
            aria-label={tileName(item.tile) + (drawn ? ", just drawn" : "")}
            aria-pressed={lifted.some(({ id }) => id === item.id)}
            aria-disabled={canPick ? !canPick(item.tile) : undefined}
            data-id={item.id}
            data-rack-tile={item.tile}
            data-drawn={flag(drawn)}
            data-advised={flag(advised.includes(item))}
            data-fresh={flag(order.fresh.includes(item.id))}
            data-playable={flag(canPick?.(item.tile))}
            data-dragged={flag(drag?.id === item.id && drag.at !== null)}
            onFocus={() => setCursor(index)}
            onKeyDown={(event) => onKeyDown(event, item, index)}
            onPointerDown={(event) => grab(event, item.id, at)}
            onPointerMove={pull}
            onPointerUp={drop}
            onPointerCancel={() => setDrag(null)}
            onClick={(event) => event.timeStamp - dropped.current > 50 && onTap(item)}
          >
            <span class="face">
              <Tile tile={item.tile} game={game} decorative />
            </span>
          </button>
        );
      })}
      <span id="rack-keys" hidden>
        Arrow keys choose a tile. Enter lifts it, and Enter again discards it. Shift with an arrow
        moves it. The up arrow goes to the calls.
      </span>
      <span class="spoken" role="status">
        {told}
      </span>
    </fieldset>
  );
}
