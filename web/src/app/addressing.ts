// The two ways of writing a route, such as "/sheets/abc/edit?day=1#key", in the address bar.

type Addressing = {
  /** What comes before every route's path. */
  base: string;
  /** The path (with the base), query and fragment that a browser's address stands for. */
  read: (address: string) => Pick<URL, "pathname" | "search" | "hash">;
  /** The reverse: what to put in a link. */
  write: (route: string) => string;
};

/** Ordinary addresses, for a host that answers every path under `folder` with the client. */
export const inPath = (folder: string): Addressing => ({
  base: folder.replace(/\/$/, ""),
  read: (address) => new URL(address),
  write: (route) => route,
});

/** "#/sheets/abc/edit?day=1#key", for a host that only serves files, from any folder. */
export const inHash: Addressing = {
  base: "",
  read: (address) => new URL(`http://route.invalid/${new URL(address).hash.replace(/^#\/?/, "")}`),
  write: (route) => `#${route}`,
};
