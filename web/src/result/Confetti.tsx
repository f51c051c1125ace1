import type { TableView } from "../protocol.gen";

const COLOURS = {
  australian: ["#f6c95c", "#e2574c", "#fff6e0", "#7fd6a8"],
  monster: ["#ffa53d", "#c79bff", "#9be564", "#fff6e0"],
};

export function Confetti({ game }: { game: TableView["game"] }) {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 48 }, (_, i) => (
        <i
          key={i}
          style={{
            left: `${(i * 37) % 100}%`,
            background: COLOURS[game][i % 4],
            animationDelay: `${(i * 53) % 700}ms`,
            animationDuration: `${1500 + ((i * 131) % 1200)}ms`,
          }}
        />
      ))}
    </div>
  );
}
