// By its second click, a double click may find another button under it: Withdraw, where Join was. So a click on a
// button that acts leaves an unseen cover on that spot for a moment.

/** Windows's default for a double click, and more than a double tap takes. */
const COVER_MS = 500;

const cover = Object.assign(document.createElement("div"), { className: "click-cover" });
// The focus stays where the first click put it.
cover.onmousedown = (event) => event.preventDefault();
let timer: ReturnType<typeof setTimeout> | undefined;

/** For a button's `onClick`. */
export function absorbSecondClick({ detail, clientX, clientY }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return;
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  document.body.append(cover);
  clearTimeout(timer);
  timer = setTimeout(() => cover.remove(), COVER_MS);
}

/** A modal dialog lies above all that is outside it. */
export function absorbSecondClickIn(dialog: HTMLDialogElement): void {
  if (cover.isConnected) dialog.append(cover);
}
