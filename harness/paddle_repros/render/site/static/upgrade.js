"use strict";

drive(document.querySelector("#move"), ({ from, to }) => {
  const [before, after] = [from, to].map((name) => DATA.columns.indexOf(name));
  const groups = DATA.moves.map((heading, index) => [
    heading,
    DATA.bugs.filter((bug) => bug.moves[bug.states[before]][bug.states[after]] === index),
  ]);
  const [[, gains], [, risks]] = groups;
  const compared = DATA.bugs.some((bug) => [before, after].every((at) => "bp".includes(bug.marks[at])));
  document.querySelector("#status").textContent = compared
    ? `From ${from} to ${to}: ${gains.length} fixed, ${risks.length} broken.`
    : `No repro has a verdict on both ${from} and ${to}.`;
  const sections = groups
    .filter(([, bugs]) => bugs.length)
    .map(([heading, bugs]) =>
      element(
        "details",
        { open: bugs === gains || bugs === risks },
        element("summary", {}, heading, " ", element("span", { className: "count" }, bugs.length)),
        element("ul", { className: "bugs" }, ...bugs.map((bug) => element("li", {}, bugLink(bug), " ", bug.title))),
      ),
    );
  document.querySelector("#changes").replaceChildren(...sections);
});
