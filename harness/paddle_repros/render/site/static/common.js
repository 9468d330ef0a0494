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
// `draw` also gets what the address asks for and the form does not offer.
function drive(form, draw) {
  const read = () => {
    const saved = new URLSearchParams(location.hash.slice(1));
    const unknown = [];
    form.reset();
    for (const field of form.elements) {
      const value = saved.get(field.name);
      if (field.type === "checkbox") field.checked = value !== null;
      else if (value !== null) field.value = value;
      if (field.selectedIndex < 0) unknown.push(value);
    }
    draw(Object.fromEntries(new FormData(form)), unknown);
  };
  form.autocomplete = "off"; // or Back would fill it in behind the address
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    history.replaceState(null, "", `#${new URLSearchParams(filled)}`);
    draw(Object.fromEntries(filled), []);
  });
  addEventListener("hashchange", read);
  read();
}

// What `view` gives when a link is followed is `history.state` after Back.
function remember(view) {
  document.addEventListener("click", (event) => event.target.closest("a") && history.replaceState(view(), ""));
}

document.addEventListener("click", (event) => {
  if (event.target.matches(".skip")) {
    event.preventDefault(); // the address holds the view
    document.querySelector("main").focus();
  } else if (event.target.matches(".copy")) {
    const code = event.target.nextElementSibling;
    getSelection().selectAllChildren(code);
    navigator.clipboard?.writeText(code.textContent).then(() => (event.target.textContent = "Copied"), () => {});
  }
});
