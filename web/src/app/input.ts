/** Notes whether keys or a pointer came last, since Safari 15 lacks :focus-visible. */
export function watchInput() {
  const root = document.documentElement;
  addEventListener("pointerdown", () => root.removeAttribute("data-keys"), true);
  addEventListener(
    "keydown",
    (event) => {
      root.setAttribute("data-keys", "");
      // A key held down must not answer one prompt after another.
      const onButton = event.target instanceof HTMLButtonElement;
      if (event.repeat && event.key === "Enter" && onButton) event.preventDefault();
    },
    true,
  );
}
