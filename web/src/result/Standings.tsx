import { points } from "../app/words";
import type { TableView } from "../protocol.gen";

const PLACES = ["1st", "2nd", "3rd", "4th"];

export function Standings({ view }: { view: TableView }) {
  const rows = view.seats
    .map((player, seat) => ({ player, seat, place: view.places[seat] ?? PLACES.length }))
    .sort((a, b) => a.place - b.place);
  return (
    <ol class="standings" aria-label="Final standings">
      {rows.map(({ player, seat, place }) => (
        <li key={seat} class="paper" data-place={place}>
          <span class="medal">{PLACES[place - 1]}</span>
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
