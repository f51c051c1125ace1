// A table's totals as they are typed from paper.

/** A whole number, with any sign and with commas or spaces between thousands. Otherwise null. */
export function readTotal(typed: string): number | null {
  const text = typed.trim().replace(/^[−–]/, "-");
  if (!/^[-+]?(\d{1,9}|\d{1,3}([, ]\d{3}){1,2})$/.test(text)) return null;
  return Number(text.replace(/[, ]/g, "")) || 0; // Never minus zero.
}

export const isMinus = (typed: string) => /^\s*[-−–]/.test(typed);

/** The same figure with the other sign, for a number pad that has no minus. */
export const otherSign = (typed: string) =>
  (isMinus(typed) ? "" : "-") + typed.trim().replace(/^[-−–+]/, "");

export const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);
