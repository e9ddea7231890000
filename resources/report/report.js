
const chapters = [...document.querySelectorAll(".chapter")];
const picks = JSON.parse(document.getElementById("picks").content.textContent);

class QuestionList {
  constructor(run) {
    this.run = run;
    this.questions = [...run.querySelectorAll(".question")];
    this.search = run.querySelector("input[type=search]");
    this.mark = run.querySelector("select[name=mark]");
    this.dimension = run.querySelector("select[name=dimension]");
    this.chip = run.querySelector(".picked");
    for (const control of [this.search, this.mark, this.dimension]) control.addEventListener("input", () => this.filter());
    this.chip.addEventListener("click", () => this.showOnly(null));
    this.filter();
  }

  showOnly(pick) {
    this.picked = pick && new Set(pick.questions.map((place) => `q-${pick.run}-${place}`));
    this.search.value = this.mark.value = this.dimension.value = "";
    this.chip.hidden = !pick;
    this.chip.textContent = pick ? pick.label : "";
    this.filter();
  }

  async filter() {
    if (this.search.value.trim()) {
      this.indexed ??= (async () => {
        for (const pack of this.run.querySelectorAll(".pack")) await makeSearchable(pack);
      })();
      await this.indexed;
    }
    const words = this.search.value.trim().toLowerCase();
    for (const question of this.questions) {
      question.hidden = !(
        (!this.picked || this.picked.has(question.id)) &&
        (!this.mark.value || question.dataset.mark === this.mark.value) &&
        (!this.dimension.value || question.dataset.dimension === this.dimension.value) &&
        (!words || searchable.get(question).includes(words))
      );
    }
    const shown = this.questions.filter((question) => !question.hidden).length;
    this.run.querySelector(".shown").textContent = `${shown} / ${this.questions.length}`;
    this.run.querySelector(".nothing").hidden = shown > 0;
  }
}

const lists = new Map([...document.querySelectorAll(".run")].map((run) => [run, new QuestionList(run)]));

// Shows what an address names, and returns the element to bring into view.
function reveal(hash) {
  const pick = pickAt(hash);
  const target = document.getElementById(pick ? `run-${pick.run}` : hash.slice(1)) ?? chapters[0];
  const chapter = target.closest(".chapter") ?? chapters[0];
  for (const each of chapters) each.classList.toggle("away", each !== chapter);
  for (const tab of document.querySelectorAll(".tabs a")) tab.ariaCurrent = tab.hash === `#${chapter.id}` ? "page" : null;
  if (pick) {
    lists.get(chapter).showOnly(pick);
    return chapter.querySelector(".filters h2");
  }
  if (!target.matches(".question")) return document.body;
  if (target.hidden) lists.get(chapter).showOnly(null);
  target.open = true;
  return target.firstChild;
}

function pickAt(hash) {
  return picks[/^#pick-(\d+)$/.exec(hash)?.[1]];
}

function goTo(hash) {
  const target = reveal(hash);
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  if (event.target.matches(".others")) showBeside(event.target.closest(".question"));
  const hash = event.target.closest("a")?.getAttribute("href");
  if (!hash) return;
  event.preventDefault();
  const pick = pickAt(hash);
  if (pick?.beside) {
    showBeside(document.getElementById(`q-${pick.run}-${pick.questions[0]}`), `run-${pick.beside}`);
  } else {
    history.pushState(null, "", hash);
    goTo(hash);
  }
});
addEventListener("popstate", () => reveal(location.hash));
goTo(location.hash);
