import { FISH } from "./fish.gen";
import "./fish.css";

/** The sign that a player lacks just one tile. */
export function Fish() {
  return (
    <span class="fish" role="img" aria-label="Fishing" title="Fishing: one tile from Mah Jong">
      {/* The picture has two fish, and this frames the lower. */}
      <svg viewBox="10 280 430 220" aria-hidden="true">
        <path d={FISH} />
      </svg>
    </span>
  );
}
