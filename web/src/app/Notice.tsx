import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { usePage } from "./hooks";
import { reload } from "./navigation";
import { Link, type Page } from "./router";
import { useLoaded } from "./useLoaded";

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
  <Button look="gold" onPress={reload}>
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
