export const byId = (id) => document.getElementById(id)

/** Strings among the children become text, never HTML. */
export function element(tag, { data = {}, style = {}, ...properties }, ...children) {
  const made = Object.assign(document.createElement(tag), properties)
  Object.assign(made.dataset, data)
  Object.assign(made.style, style)
  made.append(...children)
  return made
}
