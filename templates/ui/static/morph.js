// Brings a part of the page in line with newly drawn HTML, and leaves the focus, the caret and open folds as they are.

/** The HTML must be the server's own. */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  matchChildren(element, template.content);
}

function matchChildren(old, fresh) {
  const unused = [...old.childNodes];
  const pairs = [...fresh.childNodes].map((node) => {
    const index = unused.findIndex((each) => each.nodeName === node.nodeName && each.id === node.id);
    return [index < 0 ? null : unused.splice(index, 1)[0], node];
  });
  for (const node of unused) node.remove();
  let next = old.firstChild;
  for (const [kept, node] of pairs) {
    // Moving an element would take the focus from it, so the ones before it give way.
    while (kept?.contains(document.activeElement) && next !== kept) next = takeOut(next);
    if (kept === next && kept) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
    if (kept) match(kept, node);
  }
}

function takeOut(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function match(old, fresh) {
  if (!(old instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  const { value, checked } = fresh;
  const isBeingTyped = old === document.activeElement && old.matches("textarea, input:not([type])");
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  matchChildren(old, fresh);
  if (old.matches("input[type]")) old.checked = checked;
  else if (old.matches("input, select, textarea") && !isBeingTyped) old.value = value;
}
