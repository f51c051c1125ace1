import { useEffect, useState } from "preact/hooks";

/** Loads when first shown, or first `wanted`. Gives the value, why there is none, and a retry. */
export function useLoaded<T>(load: () => Promise<T>, wanted = true) {
  const [[value, problem], setState] = useState<[T | null, string]>([null, ""]);
  const again = () => {
    setState([value, ""]);
    load().then(
      (loaded) => setState([loaded, ""]),
      (error: Error) => setState([null, error.message]),
    );
  };
  useEffect(() => {
    if (wanted) again();
  }, [wanted]);
  return [value, problem, again] as const;
}
