import type { ComponentChildren, ComponentType } from "preact";
import * as wouter from "wouter-preact";
import { addressing, useAddress } from "./navigation";

export type PageProps = { params: Record<string, string> };
export type Page = ComponentType<PageProps>;
export type Route = { path: string; page: Page };
type Props = { routes: Route[]; otherwise: ComponentChildren };

function Pages({ routes, otherwise }: Props) {
  const [path] = wouter.useLocation();
  // The key starts a page afresh when only its `:id` changes.
  return (
    <wouter.Switch key={path}>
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
