
// The file holds each diff once, unified. Side by side is made from that when it is asked for.
const unifiedLines = new WeakMap();

function pairUp(parent) {
  const pairs = new Map();
  const parts = [...parent.children].flatMap((line) => {
    if (line.matches("details")) pairUp(line);
    if (!line.matches("[data-old]")) return [line];
    const pair = pairs.get(line.dataset.row) ?? document.createElement("div");
    if (!pair.className) pair.append(document.createElement("div"), document.createElement("div"));
    pair.className = "pair";
    if (!line.matches(".add")) pair.firstChild.replaceWith(line.cloneNode(true));
    if (!line.matches(".del")) pair.lastChild.replaceWith(line.cloneNode(true));
    if (line.dataset.row) pairs.set((pair.dataset.row = line.dataset.row), pair);
    return [pair];
  });
  const sorted = [];
  for (const part of new Set(parts)) {
    let place = sorted.length;
    while (place && Number(sorted[place - 1].dataset.row) > Number(part.dataset.row)) place--;
    sorted.splice(place, 0, part);
  }
  parent.replaceChildren(...sorted);
}

function switchLayout(button) {
  const isSplit = button.getAttribute("aria-pressed") === "false";
  button.setAttribute("aria-pressed", isSplit);
  for (const lines of button.parentElement.querySelectorAll(".file.changed .lines")) {
    if (isSplit) {
      const copy = lines.cloneNode(true);
      pairUp(copy);
      unifiedLines.set(copy, lines);
      lines.replaceWith(copy);
    } else {
      lines.replaceWith(unifiedLines.get(lines));
    }
  }
}

function follow(link) {
  const trace = link.closest(".trace");
  const steps = trace.querySelectorAll(".step");
  const goal = link.closest(".goal") ?? trace.querySelectorAll(".goal")[link.dataset.goal];
  for (const each of trace.querySelectorAll(".lit")) each.classList.remove("lit");
  for (const each of goal.querySelectorAll("[data-step]")) steps[each.dataset.step].classList.add("lit");
  goal.classList.add("lit");
  (steps[link.dataset.step] ?? goal).focus();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".split-switch");
  const link =
    event.target.closest("[data-goal], [data-step]") ?? event.target.closest(".goal")?.querySelector("[data-step]");
  if (button) switchLayout(button);
  if (link) follow(link);
});
