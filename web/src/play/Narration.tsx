import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "../app/hooks";
import { useSettings } from "../app/settings";
import "./narration.css";

type Props = { happened: string[]; instruction: string };

const SMALLEST = 0.72;
const overflows = (line: HTMLElement) => line.scrollWidth > line.clientWidth;

/** What just happened and what to do. To fit, it drops the older sentences and then shrinks. */
export function Narration({ happened, instruction }: Props) {
  const [box, { width }] = useSize();
  const first = useRef<HTMLSpanElement>(null);
  const second = useRef<HTMLSpanElement>(null);
  const { largeText } = useSettings();

  useLayoutEffect(() => {
    const fit = (words: HTMLElement | null, sentences: string[]) => {
      const line = words?.parentElement;
      if (!words || !line) return;
      words.style.fontSize = "";
      for (let from = 0; from === 0 || (from < sentences.length && overflows(line)); from++) {
        words.textContent = sentences.slice(from).join(" ");
      }
      if (!overflows(line)) return;
      const scale = (0.98 * line.clientWidth) / line.scrollWidth;
      words.style.fontSize = `${Math.max(SMALLEST, scale)}em`;
    };
    fit(first.current, happened);
    fit(second.current, [instruction]);
  }, [happened, instruction, width, largeText]);

  return (
    <div class="say" ref={box}>
      <p class="line">
        <span ref={first} />
      </p>
      <p class="instruction">
        <span ref={second} />
      </p>
    </div>
  );
}
