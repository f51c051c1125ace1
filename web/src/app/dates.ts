// Times from the server, as they read where the player is.

export const day = (time: string) =>
  new Date(time).toLocaleDateString("en-AU", { dateStyle: "medium" });

export const when = (time: string) =>
  new Date(time).toLocaleString("en-AU", { dateStyle: "medium", timeStyle: "short" });

const padded = (n: number, length = 2) => String(n).padStart(length, "0");

/** Such as 2027-03-14. */
export function isoDay(time: Date | string): string {
  const then = new Date(time);
  return `${padded(then.getFullYear(), 4)}-${padded(then.getMonth() + 1)}-${padded(then.getDate())}`;
}
