import { presentation } from "../games";
import type { TableView } from "../protocol.gen";
import "./confetti.css";

export function Confetti({ game }: { game: TableView["game"] }) {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 48 }, (_, i) => (
        <i
          key={i}
          style={{
            left: `${(i * 37) % 100}%`,
            background: presentation(game).confetti[i % 4],
            animationDelay: `${(i * 53) % 700}ms`,
            animationDuration: `${1500 + ((i * 131) % 1200)}ms`,
          }}
        />
      ))}
    </div>
  );
}
