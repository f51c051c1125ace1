import type { ComponentChildren } from "preact";
import { useSize } from "../app/hooks";
import { fitGroups } from "./layout";
import "./shelf.css";

type Props = { lengths: number[]; children: ComponentChildren };

/** A fixed box whose tiles shrink to fit. `lengths` gives each child's width in tiles. */
export function Shelf({ lengths, children }: Props) {
  const [box, size] = useSize();
  const widest = Math.max(34, Math.min(innerWidth, innerHeight) / 17);
  return (
    <div class="shelf-box" ref={box}>
      <div class="shelf" style={{ "--tile": `${fitGroups(lengths, size, widest)}px` }}>
        {children}
      </div>
    </div>
  );
}
