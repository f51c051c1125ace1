import type { ComponentChildren } from "preact";
import { lineWorth, points, seatDoes, seatName, signed, tileNames } from "../app/words";
import { presentation } from "../games";
import type { Result, TableView } from "../protocol.gen";
import { MeldRow, SeatBadge } from "../table/Seat";
import { TileRow } from "../table/TileRow";
import { Explained, Term } from "./Terms";
import "./deal-result.css";

type Props = { view: TableView; result: Result };

/** All four hands with their scores, the winner's first, and who pays whom. */
export function DealResult(props: Props & { children?: ComponentChildren }) {
  return (
    <Explained meanings={props.result.meanings}>
      <Settlement {...props} />
    </Explained>
  );
}

function Settlement({ view, result, children }: Props & { children?: ComponentChildren }) {
  const first = result.seat ?? view.you ?? 0;
  const seats = result.hands.map((_, i) => (first + i) % result.hands.length);
  return (
    <div class="deal-result" data-game={view.game}>
      {children}
      <div class="settled">
        <div class="accounts paper">
          <h2>Who pays whom</h2>
          {result.payments.length === 0 && <p>Nobody pays.</p>}
          <ul class="payments">
            {result.payments.map(({ payer, payee, amount, reason }, i) => (
              <li
                key={i}
                class={payer === view.you || payee === view.you ? "term-row mine" : "term-row"}
              >
                <span>
                  {seatDoes(view, payer, "pay")}{" "}
                  {payee === view.you ? "you" : seatName(view, payee)}
                  <small>
                    <Term about={reason} />
                  </small>
                </span>
                <b>{points(amount)}</b>
              </li>
            ))}
          </ul>
        </div>
        <div class="balances paper">
          <table class="totals">
            <thead>
              <tr>
                <th scope="col">Player</th>
                <th scope="col">This deal</th>
                <th scope="col">Total</th>
              </tr>
            </thead>
            <tbody>
              {seats.map((seat) => {
                const net = result.net[seat] ?? 0;
                return (
                  <tr key={seat} class={seat === view.you ? "mine" : undefined}>
                    <th scope="row">{seatName(view, seat)}</th>
                    <td class={net > 0 ? "gain" : net < 0 ? "loss" : undefined}>{signed(net)}</td>
                    <td>{points(view.seats[seat]?.total ?? 0)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      </div>
      <div class="hands">
        {seats.map((seat) => (
          <Hand key={seat} view={view} result={result} seat={seat} />
        ))}
      </div>
    </div>
  );
}

function Hand({ view, result, seat }: Props & { seat: number }) {
  const hand = result.hands[seat];
  if (!hand) return null;
  const { game } = view;
  const won = result.ending === "win" && seat === result.seat;
  const winning = won ? result.tile : null;
  const holder = hand.groups.findIndex((group) => winning !== null && group.includes(winning));
  const scored = won || hand.score > 0 || hand.lines.length > 0;
  return (
    <article class={won ? "hand paper winner" : "hand paper"} data-hand={seat}>
      <header>
        <SeatBadge view={view} seat={seat} />
        <h2>{seatName(view, seat)}</h2>
        {hand.title && (
          <span class="title">
            <Term about={hand.title} />
          </span>
        )}
        {scored && (
          <span class="score">
            <small>
              <Term about="#score">Score</Term>
            </small>{" "}
            {points(hand.score)}
          </span>
        )}
      </header>
      <div class="laid">
        {hand.groups.map((group, i) => (
          <TileRow
            key={i}
            tiles={group}
            game={game}
            mark={i === holder && winning ? group.lastIndexOf(winning) : undefined}
          />
        ))}
        {hand.melds.length > 0 && (
          <span class="declared">
            {hand.melds.map((meld, i) => (
              <MeldRow key={i} meld={meld} game={game} />
            ))}
          </span>
        )}
        <TileRow tiles={hand.flowers} game={game} label={`Flowers: ${tileNames(hand.flowers)}`} />
      </div>
      <ul class="lines">
        {hand.lines.map((line, i) => (
          <li key={i} class="term-row">
            <Term about={line.label} />
            <TileRow tiles={line.tiles} game={game} />
            <b>{lineWorth(line)}</b>
          </li>
        ))}
        {hand.paid_as && (
          <li class="term-row">
            <Term about={hand.paid_as} />
          </li>
        )}
        {!won && hand.waits.length > 0 && (
          <li class="waited term-row">
            <Term about="#waits">Was {presentation(game).ready.waiting.toLowerCase()} for</Term>
            <TileRow tiles={hand.waits} game={game} />
          </li>
        )}
      </ul>
    </article>
  );
}
