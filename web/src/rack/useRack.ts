import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { changeSettings, settings } from "../app/settings";
import { recall, remember } from "../app/storage";
import type { TableView } from "../protocol.gen";
import {
  arranged,
  emptyRack,
  moved,
  type RackOrder,
  type RackTile,
  reconcile,
  sorted,
} from "./order";

type Saved = { table: string; deal: number; order: RackOrder };
const TABLES_KEPT = 12;

function savedRacks(): Saved[] {
  const saved = recall("racks");
  return Array.isArray(saved) ? saved.filter((rack) => Array.isArray(rack?.order?.tiles)) : [];
}

/** The player's arrangement of this deal's hand, kept on the device. */
export function useRack(table: string, view: TableView) {
  const [, redraw] = useState<RackOrder | null>(null);
  const [first] = useState(() => savedRacks().find((rack) => rack.table === table));
  const kept = useRef(first);
  const leaving = useRef<number[]>([]);
  const { deal } = view;

  const old = kept.current?.deal === deal ? kept.current.order : emptyRack(settings().sort);
  const order = reconcile(old, view.hand, view.drawn, leaving.current);
  if (order !== old) leaving.current = [];
  kept.current = { table, deal, order };

  useLayoutEffect(() => {
    const others = savedRacks().filter((rack) => rack.table !== table);
    remember("racks", [{ table, deal, order }, ...others].slice(0, TABLES_KEPT));
  }, [table, deal, order]);

  const set = (next: RackOrder) => {
    kept.current = { table, deal, order: next };
    redraw(next);
  };
  return {
    order,
    move: (id: number, to: number) => set(moved(order, id, to)),
    arrange: (tiles: string[]) => set(arranged(order, tiles)),
    sortBy: (sort: "suit" | "number") => {
      changeSettings({ sort });
      set(sorted(order, sort));
    },
    expectToLose: (tiles: RackTile[]) => {
      leaving.current = tiles.map(({ id }) => id);
    },
  };
}
