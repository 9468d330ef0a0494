"use strict";

const PAGE = 60; // rows drawn at a time, which keeps typing quick with thousands of bugs
const body = document.querySelector("#grid tbody");
const more = document.querySelector("#more");
const firsts = [...document.querySelectorAll("#grid thead th")].slice(1).map((th) => "first" in th.dataset);
let matching = [];

for (const bug of DATA.bugs) {
  bug.text = [`#${bug.name.replace("issue-", "")}`, bug.name, bug.title, bug.errors, ...bug.areas].join(" ").toLowerCase();
}

function row(bug) {
  const cells = [...bug.marks].map((code, index) => {
    const [sign, meaning] = DATA.marks[code];
    const night = bug.nights[DATA.columns[index]];
    const label = `${DATA.columns[index]}: ${meaning}${night ? ` (${night})` : ""}`;
    const className = firsts[index] ? `${code} first` : code;
    return element("td", { className, title: label, ariaLabel: label }, sign);
  });
  const title = element("span", { title: bug.title }, bug.title);
  return element("tr", {}, element("th", { scope: "row" }, element("div", {}, bugLink(bug), title)), ...cells);
}

function extend() {
  body.append(...matching.slice(body.rows.length, body.rows.length + PAGE).map(row));
  more.hidden = body.rows.length >= matching.length;
}

drive(document.querySelector("#filters"), ({ q = "", area, kind, open, regression }) => {
  const words = q.toLowerCase().split(/\s+/);
  matching = DATA.bugs.filter(
    (bug) =>
      words.every((word) => bug.text.includes(word)) &&
      (!area || bug.areas.includes(area)) &&
      (!kind || bug.kind === kind) &&
      (!open || bug.open) &&
      (!regression || bug.regression),
  );
  document.querySelector("#status").textContent = `${matching.length} of ${DATA.bugs.length} bugs`;
  body.replaceChildren();
  document.querySelector(".scroll").scrollTop = 0;
  extend();
});

more.addEventListener("click", extend);
new IntersectionObserver((seen) => seen.at(-1).isIntersecting && extend(), {
  root: document.querySelector(".scroll"),
  rootMargin: "400px",
}).observe(more);
