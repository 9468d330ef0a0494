"use strict";

// Children are appended as text, so nothing from a title is ever parsed as HTML.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function bugLink(bug) {
  return element("a", { href: `bugs/${encodeURIComponent(bug.name)}.html` }, bug.name);
}

// Keeps a form in the address, so that a view can be linked to, and draws whenever it changes.
function drive(form, draw) {
  const read = () => {
    const saved = new URLSearchParams(location.hash.slice(1));
    for (const field of form.elements) {
      const value = saved.get(field.name);
      if (field.type === "checkbox") field.checked = value !== null;
      else if (value !== null && (!field.options || [...field.options].some((o) => o.value === value)))
        field.value = value;
    }
    draw(Object.fromEntries(new FormData(form)));
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    history.replaceState(null, "", `#${new URLSearchParams(filled)}`);
    draw(Object.fromEntries(filled));
  });
  addEventListener("hashchange", () => location.hash !== "#main" && read());
  read();
}
