// Runs before the page is first drawn, and so before its modules have arrived.

document.documentElement.classList.toggle("opening", Boolean(new URLSearchParams(location.search).get("project")));

// A button that is pressed before the modules have run is pressed again once they have.
{
  /** @type {HTMLButtonElement | null} */
  let pressed = null;
  const note = (/** @type {MouseEvent} */ { target }) => target instanceof HTMLButtonElement && (pressed = target);
  addEventListener("click", note);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", note);
    pressed?.click();
  });
}
