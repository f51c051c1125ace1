import { useSize } from "../app/hooks";
import { shortNames } from "../app/shortNames";
import { points, signed } from "../app/words";
import { presentation } from "../games";
import type { SheetDeal, SheetView } from "../protocol.gen";
import { absence, roundOf } from "./words";

type Props = { sheet: SheetView; editing: boolean; onOpen: (deal: string) => void };

export function setting(sheet: SheetView, { standing }: SheetDeal): string {
  const dealer = sheet.names[standing.dealer ?? 0];
  const parts = [roundOf(sheet, standing), `${dealer} ${presentation(sheet.game).sheet.deals}`];
  const goulash = standing.pool ? `Goulash, pool ${points(standing.pool)}` : "Goulash";
  return [...parts, ...(standing.goulash ? [goulash] : [])].join(" · ");
}

/** The deals, with the latest at the top. */
export function Ledger({ sheet, editing, onOpen }: Props) {
  const [card, { width }] = useSize<HTMLElement>();
  const em = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // The card's padding is 0.7 em a side, and a heading's letter about 0.5 em.
  const labels = shortNames(
    sheet.names,
    Math.floor(((width / em - 1.4) / sheet.names.length - 0.2) / 0.5),
  );
  // Many columns, or long totals, take smaller figures. A digit is about 0.6 em.
  const figures = sheet.deals.flatMap((deal) => deal.totals.map((total) => points(total).length));
  const column = (width / em - 1.4) / sheet.names.length;
  const fontSize = `${width ? Math.min(1, column / (0.6 * Math.max(4, ...figures))) : 1}em`;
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
              {deal.recounted && <small>{deal.recounted}</small>}
              {deal.doubt && <small class="tally-note">Check this deal. {deal.doubt}</small>}
            </span>
            <u>{editing ? "Change" : "Details"}</u>
          </button>
        </th>
      </tr>
      <tr style={{ fontSize }}>
        {deal.net.map((net, player) => (
          <td key={player}>
            <small class={net < 0 ? "loss" : undefined}>
              {absence(deal.standing, player) || signed(net)}
            </small>
            {points(deal.totals[player] ?? 0)}
          </td>
        ))}
      </tr>
    </tbody>
  ));
  return (
    <section ref={card} class="tally-card paper tally-ledger">
      <table>
        <caption class="spoken">Each deal’s change and total, latest first</caption>
        <thead>
          <tr>
            {sheet.names.map((name, player) => (
              <th key={player} scope="col" aria-label={name}>
                {labels[player]}
              </th>
            ))}
          </tr>
        </thead>
        {rows.reverse()}
      </table>
    </section>
  );
}
