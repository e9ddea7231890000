"use strict";

// A large report holds its evidence compressed, in packs of a few questions, and unpacks what is asked for.
const packs = new WeakMap();
const searchable = new WeakMap();

async function unpack(pack) {
  if (!pack.dataset.evidence) return [...pack.children].map((question) => question.lastChild.innerHTML);
  const letters = atob(pack.dataset.evidence);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// As the file has it, whatever has been opened or rearranged since.
async function evidenceOf(question) {
  const pack = question.parentElement;
  if (!packs.has(pack)) packs.set(pack, unpack(pack));
  return (await packs.get(pack))[[...pack.children].indexOf(question)];
}

async function fillIn(question) {
  const evidence = await evidenceOf(question);
  if (!question.lastChild.hasChildNodes()) question.lastChild.innerHTML = evidence;
}

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&#34;": '"', "&#39;": "'", "&nbsp;": " " };

async function makeSearchable(pack) {
  if (searchable.has(pack.firstElementChild)) return;
  const all = await unpack(pack);
  [...pack.children].forEach((question, index) => {
    const text = all[index].replace(/<[^>]*>/g, "").replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
    searchable.set(question, `${question.firstChild.textContent} ${text}`.toLowerCase());
  });
}

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.open && target.matches(".question")) fillIn(target);
  },
  true,
);

const beside = document.querySelector("dialog.beside");

function showBeside(question, otherRun) {
  const answers = [...document.querySelectorAll(".question")].filter((each) => each.dataset.key === question.dataset.key);
  const other = answers.find((each) => each !== question && (!otherRun || each.closest(".run").id === otherRun));
  const pair = answers.filter((each) => each === question || each === other);
  beside.querySelector("h2").textContent = question.firstChild.children[1].textContent;
  beside.querySelectorAll(".sides > div").forEach((side, index) => {
    const [choice, body] = side.children;
    const name = (each) => `${each.firstChild.lastChild.textContent} · ${each.closest(".run").dataset.name}`;
    side.hidden = !pair[index];
    choice.replaceChildren(...answers.map((each) => new Option(name(each), "", false, each === pair[index])));
    choice.onchange = async () => (body.innerHTML = await evidenceOf(answers[choice.selectedIndex]));
    choice.onchange();
  });
  beside.showModal();
}
