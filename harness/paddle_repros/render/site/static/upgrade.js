"use strict";

const changes = document.querySelector("#changes");
const told = document.querySelector("#status");

drive(document.querySelector("#move"), (asked, unknown) => {
  const { from, to } = asked;
  if (unknown.length || !from || !to) {
    told.textContent = unknown.length ? `Nothing is recorded of ${unknown.join(" or ")}.` : "Choose two releases.";
    return changes.replaceChildren();
  }
  const [before, after] = [from, to].map((name) => DATA.columns.indexOf(name));
  const found = search(asked);
  const groups = DATA.moves.map((heading, index) => [
    heading,
    found.filter((bug) => bug.moves[bug.states[before]][bug.states[after]] === index),
  ]);
  const [gains, risks, worse, stopped, uncovered] = groups.map(([, bugs]) => bugs);
  const counts = [[worse, "worse"], [stopped, "stopped by another fault"], [uncovered, "newly seen"]]
    .filter(([bugs]) => bugs.length)
    .map(([bugs, words]) => `, ${bugs.length} ${words}`);
  const compared = DATA.bugs.some((bug) => [before, after].every((at) => "bp".includes(bug.marks[at])));
  told.textContent = compared
    ? `From ${from} to ${to}: ${gains.length} fixed, ${risks.length} broken${counts.join("")}.`
    : `No repro has a verdict on both ${from} and ${to}.`;
  const sections = groups
    .filter(([, bugs]) => bugs.length)
    .map(([heading, bugs], place) =>
      element(
        "details",
        { open: history.state?.open[place] ?? [gains, risks, worse, uncovered].includes(bugs) },
        element("summary", {}, heading, " ", element("span", { className: "count" }, bugs.length)),
        element("ul", { className: "bugs" }, ...bugs.map((bug) => element("li", {}, bugLink(bug), " ", bug.title))),
      ),
    );
  changes.replaceChildren(...sections);
  if (history.state) scrollTo(0, history.state.top);
});

remember(() => ({ open: [...changes.children].map((section) => section.open), top: scrollY }));
