import { points, signed } from "../app/words";
import type { SheetDeal, SheetView } from "../protocol.gen";
import { absence, addsPoints } from "./words";

/** Who pays whom, and what it comes to for each. */
export function Payments({ sheet, deal }: { sheet: SheetView; deal: SheetDeal }) {
  const { names } = sheet;
  if (deal.payments.length === 0 && !deal.net.some(Boolean)) {
    return <p class="tally-payments">Nothing is {addsPoints(sheet) ? "added" : "paid"}.</p>;
  }
  return (
    <div class="tally-payments">
      <dl>
        {names.map(
          (name, player) =>
            !absence(deal.standing, player) && (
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
