// The only code that touches the address bar or the browser's history. Everything else speaks of
// routes, such as "/rulebook?rules=abc", and does not know how they are written there.
import { navigate as setAddress, useLocationProperty } from "wouter-preact/use-browser-location";
import { inHash, inPath } from "./addressing";

const FOLDER = import.meta.env.BASE_URL;
/** Build with `VITE_ROUTES=hash` and `--base ./` for a host that only serves files. */
export const addressing = import.meta.env.VITE_ROUTES === "hash" ? inHash : inPath(FOLDER);

const NAVIGATED = "sparrow-navigated";
const here = () => addressing.read(location.href);

function listen<E extends Event>(types: string[], listener: (event: E) => void) {
  for (const type of types) addEventListener(type, listener as EventListener);
  return () => {
    for (const type of types) removeEventListener(type, listener as EventListener);
  };
}

export const currentPath = () => here().pathname.slice(addressing.base.length) || "/";
export const currentQuery = () => new URLSearchParams(here().search);
/** What follows the route's "#": a key or data, which a browser never sends to a host. */
export const currentFragment = () => here().hash.slice(1);

/** A route as an `href`, for a link that leaves this tab. Any other link is a `Link`. */
export const hrefOf = (route: string) => addressing.write(addressing.base + route);
/** The address of a file in `public/`. */
export const publicFile = (name: string) => FOLDER + name;

function visit(routeWithBase: string, { replace = false } = {}) {
  setAddress(addressing.write(routeWithBase), { replace });
  dispatchEvent(new Event(NAVIGATED));
  scrollTo(0, 0);
}

export const navigate = (route: string, options?: { replace?: boolean }) =>
  visit(addressing.base + route, options);

/**
 * For the `then` of a request: goes to where its answer says, unless the player has left this page
 * in the meantime.
 */
export function thenTo<T>(routeOf: (answer: T) => string, options?: { replace?: boolean }) {
  const from = currentPath();
  let left = false;
  const stop = onNavigate(() => {
    left = currentPath() !== from;
    if (left) stop();
  });
  return (answer: T) => {
    stop();
    if (!left) navigate(routeOf(answer), options);
  };
}

/** The router library's view of the address. */
export const useAddress = (): [string, typeof visit] => [
  useLocationProperty(() => here().pathname),
  visit,
];

/** Gives this page another query ("?a=b", or "") and no fragment, with no new step for Back. */
export const replaceQuery = (query: string) =>
  setAddress(hrefOf(currentPath() + query), { replace: true });

export const reload = () => location.reload();

/** Calls back after `navigate`, Back and Forward. Returns the way to stop. */
export const onNavigate = (listener: () => void) => listen([NAVIGATED, "popstate"], listener);

const onLinkOverPage = (part: "hash" | "search") => (listener: () => void) =>
  listen<HashChangeEvent>(["hashchange"], ({ oldURL, newURL }) => {
    const [from, to] = [addressing.read(oldURL), addressing.read(newURL)];
    if (from.pathname === to.pathname && from[part] !== to[part]) listener();
  });

/** Calls back when a link to this same page, with another fragment, is opened over it. */
export const onFragmentChange = onLinkOverPage("hash");
/** The same for another query, which loads no new document where routes follow a "#". */
export const onQueryChange = onLinkOverPage("search");

/** What a page wants to find again when Back, Forward or a reload returns to it. */
export const pageNote = {
  read: <T>(name: string): T | undefined => history.state?.[name],
  write: (name: string, note: unknown) =>
    history.replaceState({ ...history.state, [name]: note }, ""),
};

/** A step within a page, which keeps its address and which Back undoes. */
export const pageStep = {
  current: <T>(): T | null => history.state,
  enter: (state: object) => history.pushState(state, ""),
  leave() {
    history.replaceState(null, ""); // so that a second tap does not go back twice
    history.back();
  },
};
