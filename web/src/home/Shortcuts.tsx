import { useId } from "preact/hooks";
import { Link } from "../app/router";
import { Tile } from "../tiles";

export type Shortcut = { href: string; tile: string; name: string; about: string };

/** Ways to other pages, under a heading. */
export function Shortcuts({ title, shortcuts }: { title: string; shortcuts: Shortcut[] }) {
  const id = useId();
  return (
    <section class="shortcuts" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <ul>
        {shortcuts.map(({ href, tile, name, about }) => (
          <li key={href}>
            <Link href={href} class="saved paper">
              <span class="emblem">
                <Tile tile={tile} decorative />
              </span>
              <span class="about">
                <b>{name}</b>
                <span class="small">{about}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
