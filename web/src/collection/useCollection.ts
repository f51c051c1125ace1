import { useEffect, useState } from "preact/hooks";
import { client } from "../operations.gen";
import type { HandCollection } from "../protocol.gen";

type Loaded = { rules: string; collection?: HandCollection; problem?: string };

/** The collection so far. It asks again for as long as older games remain to be counted. */
export function useCollection(rules: string): Partial<Loaded> {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    let wanted = true;
    const ask = (): unknown =>
      client.showCollection({ rules }).then(
        (collection) => {
          if (!wanted) return;
          setLoaded({ rules, collection });
          if (collection.unread > 0) ask();
        },
        (error: Error) => wanted && setLoaded({ rules, problem: error.message }),
      );
    ask();
    return () => {
      wanted = false;
    };
  }, [rules]);
  return loaded?.rules === rules ? loaded : {};
}
