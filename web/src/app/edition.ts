// Which Sparrow this is: the client of a server, or the browser edition, which needs none.

/** The application runs on this device, so nothing can be shared through it. */
export const ON_DEVICE = import.meta.env.VITE_EDITION === "browser";

/** The publisher's own Sparrow server, for what needs one. Empty if they named none. */
export const CLUB_SERVER: string = import.meta.env.VITE_CLUB_SERVER ?? "";
