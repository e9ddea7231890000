"use strict";

for (const run of document.querySelectorAll(".run")) {
  const questions = [...run.querySelectorAll(".question")];
  const search = run.querySelector("input[type=search]");
  const mark = run.querySelector("select[name=mark]");
  const dimension = run.querySelector("select[name=dimension]");

  const filter = () => {
    const words = search.value.trim().toLowerCase();
    for (const question of questions) {
      question.hidden = !(
        (!mark.value || question.dataset.mark === mark.value) &&
        (!dimension.value || question.dataset.dimension === dimension.value) &&
        (!words || question.textContent.toLowerCase().includes(words))
      );
    }
    const shown = questions.filter((question) => !question.hidden).length;
    run.querySelector(".shown").textContent = `${shown} / ${questions.length}`;
    run.querySelector(".nothing").hidden = shown > 0;
  };
  const showOnly = (dimensionNumber) => {
    search.value = mark.value = "";
    dimension.value = dimensionNumber;
    filter();
  };

  for (const control of [search, mark, dimension]) control.addEventListener("input", filter);
  run.addEventListener("click", (event) => {
    const name = event.target.closest("[data-show-dimension]");
    const cell = event.target.closest("a.cell");
    if (name) {
      showOnly(name.dataset.showDimension);
      run.querySelector(".questions").scrollIntoView();
    } else if (cell) {
      const question = document.getElementById(cell.hash.slice(1));
      if (question.hidden) showOnly("");
      question.open = true;
    }
  });
  filter();
}
