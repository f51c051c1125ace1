import { useMemo } from "preact/hooks";
import { useSize } from "../app/hooks";
import { shortNames } from "../app/shortNames";

const ruler = document.createElement("canvas").getContext("2d");

/** As much of one name as its plate has room for, keeping what tells it from the others. */
export function PlateName({ names, seat }: { names: string[]; seat: number }) {
  const [box, size] = useSize<HTMLElement>();
  const name = names[seat] ?? "";
  const label = useMemo(() => {
    if (!box.current || !ruler || size.width === 0) return name;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(box.current);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    let short = name;
    for (let most = name.length; most >= 3 && ruler.measureText(short).width > size.width; most--)
      short = shortNames(names, most)[seat] ?? name;
    return short;
  }, [names.join("\n"), seat, size]);
  return (
    <b ref={box} title={name}>
      {label}
    </b>
  );
}
