"use strict";

const PAGE = 60; // rows drawn at a time, which keeps typing quick with thousands of bugs
const body = document.querySelector("#grid tbody");
const box = document.querySelector(".scroll");
const more = document.querySelector("#more");
const columns = [...document.querySelectorAll("#grid thead th[data-name]")].map((th) => ({
  name: th.dataset.name,
  at: DATA.columns.indexOf(th.dataset.name),
  first: "first" in th.dataset,
}));
let matching = [];

function row(bug) {
  const cells = columns.map(({ name, at, first }) => {
    const code = bug.marks[at];
    const [sign, meaning] = DATA.marks[code];
    const label = `${name}: ${meaning}${bug.nights[name] ? ` (${bug.nights[name]})` : ""}`;
    return element("td", { className: first ? `${code} first` : code, title: label, ariaLabel: label }, sign);
  });
  return element("tr", {}, element("th", { scope: "row" }, element("div", {}, bugLink(bug), " ", bug.title)), ...cells);
}

function extend(count = PAGE) {
  body.append(...matching.slice(body.rows.length, body.rows.length + count).map(row));
  more.hidden = body.rows.length >= matching.length;
}

drive(document.querySelector("#filters"), (asked, unknown) => {
  matching = unknown.length ? [] : search(asked).filter((bug) => (!asked.open || bug.open) && (!asked.regression || bug.regression));
  document.querySelector("#status").textContent = unknown.length
    ? `There is no ${unknown.join(" or ")} here.`
    : `${matching.length} of ${DATA.bugs.length} bugs`;
  body.replaceChildren();
  extend(history.state?.rows);
  box.scrollTo(history.state?.left ?? 0, history.state?.top ?? 0);
});

remember(() => ({ rows: body.rows.length, left: box.scrollLeft, top: box.scrollTop }));
more.addEventListener("click", () => extend());
new IntersectionObserver((seen) => seen.at(-1).isIntersecting && extend(), { root: box, rootMargin: "400px" }).observe(more);
