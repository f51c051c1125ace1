import type { ClubEventView } from "../../protocol.gen";
import { eventTitle } from "../seating";

export const Heading = (props: { event: ClubEventView; what: string; note?: string }) => (
  <header class="handout-heading">
    <h2>{props.what}</h2>
    <p>
      {eventTitle(props.event)} · {props.event.rules_name}
    </p>
    {props.note && <p>{props.note}</p>}
  </header>
);
