import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { FilterBar } from "./FilterBar";
import { byFamily, FAMILIES, type Grouped, type Listed } from "./families";
import { type Filter, isFiltered, NO_FILTER, passes } from "./filter";
import { NameSearch } from "./NameSearch";
import { byName, everyName } from "./names";
import "./hands.css";

/** What has been typed and chosen. */
export type Search = { typed: string; filter: Filter };

type Props<T> = {
  hands: T[];
  /** What goes in a hand's list item, such as a `HandButton`. */
  row: (hand: T) => ComponentChildren;
  /** Beside the search box, such as a Back button. */
  before?: ComponentChildren;
  /** Said when no hand has the name that was typed. */
  missing?: string;
  keyOf?: (hand: T) => string;
  /** These two let a search outlast the picker. */
  begin?: Search | undefined;
  onSearch?: (search: Search) => void;
};

/** Hands by family, with a search and filters. Given a height, only the list scrolls. */
export function HandPicker<T extends Listed>(props: Props<T>) {
  const { hands, row, before, missing, keyOf, begin, onSearch } = props;
  const [typed, setTyped] = useState(begin?.typed ?? "");
  const [filter, setFilter] = useState(begin?.filter ?? NO_FILTER);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = 0;
    onSearch?.({ typed, filter });
  }, [typed, filter]);

  const named = byName(hands, typed, everyName);
  const shown = named.hands.filter((hand) => passes(hand, filter));
  const searching = typed.trim() !== "";
  const groups: Grouped<T>[] = searching
    ? [{ family: "", hands: shown }]
    : byFamily(shown, filter.family);
  const said = () => {
    if (named.hands.length === 0) return missing ?? "No hand has that name.";
    if (isFiltered(filter)) return `Showing ${shown.length} of ${named.hands.length}.`;
    if (named.near) return "No hand has that name. Did you mean one of these?";
    const own = byName(hands, typed);
    return own.near || own.hands.length === 0
      ? "That name is from another book. The nearest here:"
      : "";
  };
  return (
    <div class="hands-picker">
      <div class="hands-controls">
        <div class="hands-top">
          {before}
          <NameSearch typed={typed} onType={setTyped} />
        </div>
        <FilterBar hands={hands} filter={filter} onChange={setFilter} />
      </div>
      <div class="hands-groups" ref={list}>
        <div class="hands-note">
          <p role="status">{said()}</p>
          {isFiltered(filter) && (
            <Button onPress={() => setFilter(NO_FILTER)}>Clear filters</Button>
          )}
        </div>
        {groups.map(({ family, hands }) => (
          <div key={family}>
            {family && (
              <h3>
                {family} <small>{FAMILIES[family]}</small>
              </h3>
            )}
            <ul>
              {hands.map((hand) => (
                <li key={keyOf?.(hand) ?? hand.name}>{row(hand)}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </div>
  );
}

type ButtonProps = { hand: Listed; worth?: string; onPick: () => void };

/** A row of the picker: the hand's names, and what it is worth. */
export function HandButton({ hand, worth, onPick }: ButtonProps) {
  return (
    <button type="button" class="hands-row" onClick={onPick}>
      <span>
        {hand.name} <small>{hand.also.join(", ")}</small>
      </span>
      <b>{worth}</b>
    </button>
  );
}
