// Keeps #board at the fight's latest revision.
import { Refusal, complain, request, swap } from "../site/site.js";

const board = document.getElementById("board");

// revision is that of the board on the screen.
export const revision = () => Number(board.querySelector("[data-revision]").dataset.revision);

// refresh shows the fight once its revision is other than seen. around wraps the swap.
export async function refresh(seen, around, signal) {
  const html = await request(`${location.pathname}?after=${seen}`, { signal });
  if (Number(html.match(/data-revision="(\d+)"/)[1]) > revision()) around(() => swap(board, html));
}

// follow refreshes for as long as the page is in view. A browser has few connections, so a hidden tab holds none.
export function follow(around) {
  let watching;
  const watch = async () => {
    watching?.abort();
    if (document.hidden) return;
    const { signal } = (watching = new AbortController());
    while (!signal.aborted) {
      try {
        await refresh(revision(), around, signal);
      } catch (error) {
        complain(error);
        if (error instanceof Refusal && error.status === 404) return;
        await new Promise((wake) => setTimeout(wake, 2000));
      }
    }
  };
  document.addEventListener("visibilitychange", watch);
  watch();
}
