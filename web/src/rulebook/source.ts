import { useEffect, useState } from "preact/hooks";
import { currentQuery } from "../app/navigation";
import { client } from "../operations.gen";
import type { Book } from "../protocol.gen";

export const linkTo = (path: string, fields: Record<string, string>) =>
  `${path}?${new URLSearchParams(fields)}`;

export const linked = (field: string) => currentQuery().get(field) ?? "";

type Loaded = { rules: string; book?: Book; problem?: string };

/** The rulebook of these rules once it has come, or else why it has not. */
export function useBook(rules: string): Partial<Loaded> {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    let wanted = true;
    client.showRulebook({ rules }).then(
      (book) => wanted && setLoaded({ rules, book }),
      (error: Error) => wanted && setLoaded({ rules, problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [rules]);
  return loaded?.rules === rules ? loaded : {};
}
