import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as wouter from "wouter-preact";
import { addressing, onQueryChange, useAddress } from "./navigation";

export type PageProps = { params: Record<string, string> };
export type Page = ComponentType<PageProps>;
export type Route = { path: string; page: Page };
type Props = { routes: Route[]; otherwise: ComponentChildren };

function Pages({ routes, otherwise }: Props) {
  const [path] = wouter.useLocation();
  const [links, setLinks] = useState(0);
  useEffect(() => onQueryChange(() => setLinks((before) => before + 1)), []);
  // The key starts a page afresh when only its `:id` changes, or a link brings it another query.
  return (
    <wouter.Switch key={`${links} ${path}`}>
      {routes.map((route) => (
        <wouter.Route<PageProps["params"]> key={route.path} path={route.path}>
          {(params) => <route.page params={params} />}
        </wouter.Route>
      ))}
      <wouter.Route>{otherwise}</wouter.Route>
    </wouter.Switch>
  );
}

export const Router = (props: Props) => (
  <wouter.Router base={addressing.base} hook={useAddress} hrefs={addressing.write}>
    <Pages {...props} />
  </wouter.Router>
);

/** A link to a route, such as "/rulebook?rules=abc". */
export function Link(props: {
  href: string;
  class?: string;
  onClick?: () => void;
  children: ComponentChildren;
}) {
  return <wouter.Link {...props} />;
}
