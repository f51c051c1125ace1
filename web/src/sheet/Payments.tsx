import { points, signed } from "../app/words";
import type { SheetDeal } from "../protocol.gen";

/** Who pays whom, and what it comes to for each. */
export function Payments({ names, deal }: { names: string[]; deal: SheetDeal }) {
  if (deal.payments.length === 0) return <p class="tally-payments">Nothing is paid.</p>;
  return (
    <div class="tally-payments">
      <dl>
        {names.map(
          (name, player) =>
            player !== deal.standing.out && (
              <div key={player}>
                <dt>{name}</dt>
                <dd class={(deal.net[player] ?? 0) < 0 ? "loss" : undefined}>
                  {signed(deal.net[player] ?? 0)}
                </dd>
              </div>
            ),
        )}
      </dl>
      <ul>
        {deal.payments.map(({ payer, payee, amount, reason }, at) => (
          <li key={at}>
            <span>
              {names[payer]} pays {names[payee]}
            </span>{" "}
            <b>{points(amount)}</b> <small>{reason}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
