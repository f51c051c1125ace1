import { ORDINALS, points } from "../app/words";
import type { TableView } from "../protocol.gen";
import "./standings.css";

export function Standings({ view }: { view: TableView }) {
  const rows = view.seats
    .map((player, seat) => ({ player, seat, place: view.places[seat] ?? view.seats.length }))
    .sort((a, b) => a.place - b.place);
  return (
    <ol class="standings" aria-label="Final standings">
      {rows.map(({ player, seat, place }) => (
        <li key={seat} class="paper" data-place={place}>
          <span class="medal">{ORDINALS[place - 1]}</span>
          <b>
            {player.name}
            {seat === view.you && player.name !== "You" && " (you)"}
          </b>
          <span class="score">{points(player.total)}</span>
        </li>
      ))}
    </ol>
  );
}
