import { useRef, useState } from 'react'

/** `found` is all that the filters let through, and `rows` the page that is shown. */
export function useSelection(found, rows) {
  const [ids, setIds] = useState([])
  const lastClicked = useRef(null)
  const expenses = found.filter(({ id }) => ids.includes(id))
  if (expenses.length < ids.length) setIds(expenses.map(({ id }) => id))

  const rowIds = rows.map(({ id }) => id)
  const chosenHere = rowIds.filter((id) => ids.includes(id)).length
  const isWholePage = chosenHere > 0 && chosenHere === rows.length

  function set(some, chosen) {
    setIds([...ids.filter((id) => !some.includes(id)), ...(chosen ? some : [])])
  }

  function toggle(id, asRange) {
    const here = rowIds.indexOf(id)
    const there = asRange && rowIds.includes(lastClicked.current) ? rowIds.indexOf(lastClicked.current) : here
    set(rowIds.slice(Math.min(here, there), Math.max(here, there) + 1), !ids.includes(id))
    lastClicked.current = id
  }

  return {
    ids,
    expenses,
    isWholePage,
    isPartOfPage: chosenHere > 0 && !isWholePage,
    toggle,
    togglePage: () => set(rowIds, !isWholePage),
    clear: () => setIds([]),
  }
}
