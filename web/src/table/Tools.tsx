import type { ComponentChildren, Ref } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Credits } from "../app/Credits";
import { Dialog } from "../app/Dialog";
import { Link } from "../app/router";
import "./tools.css";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  coach: "M9.5 21h5M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
  seats:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 5.5 0 0 1 13 0M16.5 4.5a3.5 3.5 0 0 1 0 6M19 15.5a5.5 5.5 0 0 1 2.5 4.5",
  rules: "M12 6.5C10 5 7 4.5 3 4.5v14c4 0 7 .5 9 2 2-1.5 5-2 9-2v-14c-4 0-7 .5-9 2v14",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

type ToolProps = {
  icon: keyof typeof ICONS;
  armed?: boolean;
  expanded?: boolean;
  onPress: () => void;
  buttonRef?: Ref<HTMLButtonElement>;
  children: string;
};

/** A small button in the table's corner. Its word should have five letters or fewer. */
export function Tool({ icon, children, ...button }: ToolProps) {
  return (
    <Button look="tool" kind={icon} {...button}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {children}
    </Button>
  );
}

type MenuItem = { label: string; onPress: () => void };

/** The table's controls. The corner has room for three `Tool`s as children; the rest are `items`. */
export function Tools({ items, children }: { items: MenuItem[]; children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const choose = (item: MenuItem) => {
    close();
    // Once the menu has handed back the focus, so that the next dialog returns it there too.
    setTimeout(item.onPress);
  };
  return (
    <>
      {children}
      <Tool icon="menu" onPress={() => setOpen(true)}>
        Menu
      </Tool>
      {open && (
        <Dialog title="Menu" name="menu" onClose={close}>
          <div class="menu">
            {items.map((item) => (
              <Button key={item.label} onPress={() => choose(item)}>
                {item.label}
              </Button>
            ))}
            <Link href="/" class="button plain">
              Home
            </Link>
            <Button look="gold" onPress={close}>
              Back to the game
            </Button>
          </div>
          <p class="small">
            Your game is saved after every move. <Credits />
          </p>
        </Dialog>
      )}
    </>
  );
}
