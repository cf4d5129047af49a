// Where the app is: on a server, or in this browser alone. There its pages are in a frame, under a path of their own,
// and the page round the frame holds the engine.

const root = document.documentElement.dataset.root ?? "";
const shell = root ? parent.riposte : undefined;

// rooted returns the address of one of the app's paths.
export const rooted = (path) => (!path.startsWith("/") || path.startsWith(root + "/") ? path : root + path);

// send is fetch, wherever the app is.
export function send(path, options) {
  return shell ? shell.fetch(new URL(rooted(path), location).href, options) : fetch(path, options);
}

// showAddress changes the address that a reload would open.
export function showAddress(path) {
  history.replaceState(null, "", rooted(path));
  shell?.follow();
}

// prefer keeps a setting that pages are written by.
export function prefer(name, value) {
  if (shell) shell.setCookie(name, value);
  else document.cookie = `${name}=${value}; path=/; max-age=34560000; samesite=lax`;
}
