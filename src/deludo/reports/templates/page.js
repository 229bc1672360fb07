"use strict";
const filter = document.getElementById("filter");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function applyFilter() {
  const verdict = new FormData(filter).get("verdict");
  document.body.dataset.filter = verdict;
  for (const entry of all("[data-verdicts]")) {
    entry.hidden = Boolean(verdict) && !entry.dataset.verdicts.split(" ").includes(verdict);
  }
  for (const group of all(".group:not([data-verdicts])")) {
    group.hidden = Boolean(verdict) && !group.querySelector("[data-verdicts]:not([hidden])");
  }
}

// A link must reach its target even when that is filtered out or folded away.
function reveal(hash) {
  const target = document.getElementById(hash.slice(1)) ?? decoded(hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]")) {
    filter.reset();
    applyFilter();
  }
  target.closest("details")?.setAttribute("open", "");
  target.scrollIntoView({ block: target.closest("table") ? "center" : "start", inline: "nearest" });
}

// Some programs escape the commas and signs in a link that is pasted into them.
function decoded(id) {
  try {
    return document.getElementById(decodeURIComponent(id));
  } catch {
    return null;
  }
}

let folded = [];
addEventListener("beforeprint", () => {
  folded = all("details:not([open])");
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("load", () => reveal(location.hash));
addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link && link.hash === location.hash) reveal(link.hash);
});
filter.addEventListener("change", () => {
  applyFilter();
  const main = document.querySelector("main");
  if (main.getBoundingClientRect().top < 0) main.scrollIntoView();
});
filter.hidden = false;
