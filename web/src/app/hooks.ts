import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { DEFAULT_GAME } from "../games";
import { currentFragment, onFragmentChange } from "./navigation";

export type Size = { width: number; height: number };

/** An element's size, kept up to date. Its contents must not affect that size. */
export function useSize<T extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<T>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** False until `key` has stayed the same for `ms`. */
export function useSettled(key: unknown, ms: number): boolean {
  const [settled, setSettled] = useState<{ key: unknown } | null>(null);
  useLayoutEffect(() => {
    setSettled(null);
    const timer = setTimeout(() => setSettled({ key }), ms);
    return () => clearTimeout(timer);
  }, [key, ms]);
  return settled !== null && settled.key === key;
}

/** False while controls are so new that a tap on them was meant for something else. */
export const useArmed = (key: unknown = null) => useSettled(key, 400);

/** A value that goes back to null by itself. */
export function useTemporary<T>(): [T | null, (value: T | null, ms: number) => void] {
  const [value, setValue] = useState<T | null>(null);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  const show = (next: T | null, ms: number) => {
    clearTimeout(timer.current);
    setValue(next);
    timer.current = window.setTimeout(() => setValue(null), ms);
  };
  return [value, show];
}

/** Sets the window's title and the page's look. */
export function usePage(title: string, theme: string = DEFAULT_GAME) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Sparrow` : "Sparrow";
    document.documentElement.dataset.theme = theme;
  }, [title, theme]);
}

/** What follows the route's "#", kept up to date when another link is opened over this page. */
export function useFragment(): string {
  const [fragment, setFragment] = useState(currentFragment);
  useEffect(() => onFragmentChange(() => setFragment(currentFragment())), []);
  return fragment;
}
