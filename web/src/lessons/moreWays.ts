import type { Shortcut } from "../home/Shortcuts";

/** What the Learn page offers besides the course. */
export const MORE_WAYS: Shortcut[] = [
  { href: "/drills", tile: "5p", name: "Drills", about: "Quick questions on hands and scores" },
  { href: "/rulebook", tile: "Wd", name: "Rulebook", about: "Look up any hand, and practise it" },
  {
    href: "/collection",
    tile: "Rd",
    name: "Your hands",
    about: "What you have won, and what to learn next",
  },
  {
    href: "/short-list",
    tile: "Gd",
    name: "A short list",
    about: "For teachers: a dozen hands, and their card",
  },
  {
    href: "/deals",
    tile: "E",
    name: "Deal of the day",
    about: "The same tiles for all, or make a deal to share",
  },
];
