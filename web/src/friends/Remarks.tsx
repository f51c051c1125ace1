import { seatName } from "../app/words";
import type { News } from "../play/news";
import type { TableView } from "../protocol.gen";
import "./remarks.css";

/** Chat and notices, for when the table that would show them is covered or gone. */
export function Remarks({ view, news }: { view: TableView; news: News }) {
  const said = news.phrases.map((phrase, seat) => phrase && `${seatName(view, seat)}: ${phrase}`);
  return (
    <div class="remarks" aria-hidden="true">
      {[...said, news.notice].map(
        (text, place) =>
          text && (
            <p key={place} class="shout phrase">
              {text}
            </p>
          ),
      )}
    </div>
  );
}
