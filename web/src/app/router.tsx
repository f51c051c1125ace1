import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";
import { usePage } from "./hooks";
import { useLoaded } from "./useLoaded";

export type PageProps = { params: Record<string, string> };
type Page = ComponentType<PageProps>;
export type Route = { path: string; page: Page };

export function navigate(path: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The values of the pattern's `:names`, or null if the path does not fit. */
function match(pattern: string, path: string): PageProps["params"] | null {
  const wanted = pattern.split("/").filter(Boolean);
  const given = path.split("/").filter(Boolean);
  if (wanted.length !== given.length) return null;
  const params: PageProps["params"] = {};
  for (const [i, part] of wanted.entries()) {
    if (part.startsWith(":")) params[part.slice(1)] = given[i] ?? "";
    else if (part !== given[i]) return null;
  }
  return params;
}

export function Router({ routes }: { routes: Route[] }) {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    const follow = () => setPath(location.pathname);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  for (const route of routes) {
    const params = match(route.path, path);
    if (params) return <route.page key={path} params={params} />;
  }
  return <Notice title="There is no such page" />;
}

export function Link(props: { href: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return (
    <a href={props.href} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}

type NoticeProps = { title: string; action?: ComponentChildren; children?: ComponentChildren };

/** A whole page with one thing to say, and the way home. */
export function Notice({ title, action, children }: NoticeProps) {
  usePage(title);
  return (
    <main class="notice">
      <h1>{title}</h1>
      <p role="status">{children}</p>
      {action}
      <Link href="/" class="button">
        Home
      </Link>
    </main>
  );
}

/** An upgrade renames the code's files, and an iPad's home screen app has no reload of its own. */
export const Reload = () => (
  <Button look="gold" onPress={() => location.reload()}>
    Try again
  </Button>
);

export function NotLoaded() {
  return (
    <Notice title="This page did not load" action={<Reload />}>
      Check that you are connected. Nothing has been lost.
    </Notice>
  );
}

/** A page whose code is fetched on its first visit. */
export function lazy(load: () => Promise<Page>): Page {
  return function Lazy(props) {
    const [Loaded, failed] = useLoaded(load);
    return failed ? <NotLoaded /> : Loaded && <Loaded {...props} />;
  };
}
