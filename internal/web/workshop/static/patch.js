// patch makes an element's children like those of another, in place, so that the focus, open folds and anything that
// is being typed stay as they are. What is marked data-keep belongs to the page's script.
export function patch(target, model, isBusy) {
  const wanted = [...model.childNodes];
  wanted.forEach((next, i) => {
    const old = target.childNodes[i];
    if (!old) target.append(next);
    else if (old.nodeName !== next.nodeName || old.id !== next.id || old.dataset?.name !== next.dataset?.name) old.replaceWith(next);
    else if (old.nodeType !== Node.ELEMENT_NODE) old.data = next.data;
    else if (!old.hasAttribute("data-keep")) patchElement(old, next, isBusy);
  });
  while (target.childNodes.length > wanted.length) target.lastChild.remove();
}

function patchElement(old, next, isBusy) {
  const { value, checked } = next;
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    if (name === "open" || old.getAttribute(name) === next.getAttribute(name)) continue;
    if (next.hasAttribute(name)) old.setAttribute(name, next.getAttribute(name));
    else old.removeAttribute(name);
  }
  patch(old, next, isBusy);
  if (!old.matches("input:not([type=file]), select, textarea") || isBusy(old)) return;
  if (old.type === "checkbox") old.checked = checked;
  else if (old.value !== value) old.value = value;
}
