import { usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import { Link, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { count, signed } from "../app/words";
import { TotalsChart } from "../chart/TotalsChart";
import { Download } from "../devices/Download";
import { files } from "../operations.gen";
import type { PastGame } from "../protocol.gen";
import { dealName } from "../setdeals/ids";
import { FILE, fetchGame } from "./source";
import { howItEnded, namesOf, whoWon } from "./words";
import "./history.css";

/** One game's finished deals. */
export function GamePage({ params }: PageProps) {
  const id = params.id ?? "";
  const [game, problem] = useLoaded(() => fetchGame(id));
  if (problem) return <Notice title="This game cannot be opened">{problem}</Notice>;
  return game ? <Game id={id} game={game} /> : <Notice title="Finding the game…" />;
}

function Game({ id, game }: { id: string; game: PastGame }) {
  usePage(`${game.rules_name} history`, game.game);
  const { deals, progress } = game;
  const names = namesOf(game);
  const played = count(deals.length, "deal");
  return (
    <main class="past">
      <header>
        <h1>{game.rules_name}</h1>
        {id !== FILE && !game.finished && (
          <Link href={`/table/${id}`} class="button gold">
            Carry on
          </Link>
        )}
        {game.set_deal && game.finished && (
          <Link href={`/deal/${id}/expert`} class="button gold">
            Compare with the expert
          </Link>
        )}
        {id !== FILE && (
          <Download file={files.downloadRecord({ tableId: id })}>Download record</Download>
        )}
        <Link href="/history" class="button">
          History
        </Link>
      </header>
      <section class="past-card paper">
        <h2>
          {game.finished
            ? `${whoWon(game, progress[deals.length] ?? [])}, after ${played}`
            : `Unfinished, with ${played} played`}{" "}
          {game.set_deal && <span class="past-tag">{dealName(game.set_deal)}</span>}{" "}
          {game.practice && <span class="past-tag">Practice</span>}
        </h2>
        {deals.length > 0 && <TotalsChart names={names} totals={progress} you={game.you} />}
      </section>
      <ol class="past-deals" aria-label="Deals">
        {deals.map((deal, i) => (
          <li key={i}>
            <Link href={`/history/${id}/${i + 1}`} class="past-deal paper">
              <span>
                <b>
                  Deal {i + 1}
                  {deal.goulash && ", a Goulash"}: {howItEnded(game, deal)}
                </b>
                <small>
                  {names
                    .flatMap((name, seat) => {
                      const net = (progress[i + 1]?.[seat] ?? 0) - (progress[i]?.[seat] ?? 0);
                      return net ? [`${name}\u00a0${signed(net)}`] : [];
                    })
                    .join(" · ") || "Nobody paid."}
                </small>
              </span>
              <span class="button gold">Replay</span>
            </Link>
          </li>
        ))}
      </ol>
    </main>
  );
}
