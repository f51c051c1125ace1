import { points, signed } from "../app/words";
import type { SheetDeal, SheetView } from "../protocol.gen";
import { roundOf } from "./words";

type Props = { sheet: SheetView; editing: boolean; onOpen: (deal: string) => void };

export function setting(sheet: SheetView, { standing }: SheetDeal): string {
  const dealer = sheet.names[standing.dealer ?? 0];
  const parts = [
    roundOf(sheet, standing),
    `${dealer} ${sheet.game === "monster" ? "deals" : "is East"}`,
  ];
  return [...parts, ...(standing.goulash ? [`Goulash, pool ${points(standing.pool)}`] : [])].join(
    " · ",
  );
}

/** The deals, with the latest at the top. */
export function Ledger({ sheet, editing, onOpen }: Props) {
  const rows = sheet.deals.map((deal, at) => (
    <tbody key={deal.id} data-deal={at + 1}>
      <tr>
        <th colSpan={sheet.names.length} scope="rowgroup">
          <button type="button" onClick={() => onOpen(deal.id)}>
            <span>
              <b>
                {at + 1}. {deal.summary}
              </b>
              <small>{setting(sheet, deal)}</small>
              {deal.doubt && <small class="tally-note">Check this deal. {deal.doubt}</small>}
            </span>
            <u>{editing ? "Change" : "Details"}</u>
          </button>
        </th>
      </tr>
      <tr>
        {deal.net.map((net, player) => (
          <td key={player}>
            <small class={net < 0 ? "loss" : undefined}>
              {player === deal.standing.out ? "out" : signed(net)}
            </small>
            {points(deal.totals[player] ?? 0)}
          </td>
        ))}
      </tr>
    </tbody>
  ));
  return (
    <section class="tally-card paper tally-ledger">
      <table>
        <caption class="spoken">Each deal’s change and total, latest first</caption>
        <thead>
          <tr>
            {sheet.names.map((name, player) => (
              <th key={player} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {rows.reverse()}
      </table>
    </section>
  );
}
