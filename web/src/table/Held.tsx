import { useSize } from "../app/hooks";
import { count } from "../app/words";
import { presentation } from "../games";
import type { TableView } from "../protocol.gen";
import { TALL } from "./layout";
import { TileRow } from "./TileRow";
import "./held.css";

type Props = { tiles: number; game: TableView["game"]; across: boolean };

/** Another player's hand, face down. At the sides it runs down the edge of the table. */
export function Held({ tiles, game, across }: Props) {
  const [box, { width, height }] = useSize();
  const fit = Math.floor(Math.min(width / TALL, height / presentation(game).table.rackRoom));
  return (
    <div class="held" ref={box} style={across ? undefined : { "--fit": `${fit}px` }}>
      <TileRow
        tiles={Array(tiles).fill(null)}
        game={game}
        label={`${count(tiles, "tile")} in hand`}
      />
    </div>
  );
}
