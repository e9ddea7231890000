import { useState } from 'react'

/** Which expense the form is about. `round` goes up whenever the form is to start afresh. */
export function useEditing(expenses, isFromElsewhere) {
  const [{ seen, round, inConflict }, setState] = useState({ seen: null, round: 0, inConflict: false })
  const current = (seen && expenses.find(({ id }) => id === seen.id)) ?? null
  const start = (expense) => setState({ seen: expense, round: round + 1, inConflict: false })

  if (!inConflict && JSON.stringify(current) !== JSON.stringify(seen)) {
    if (isFromElsewhere) setState({ seen, round, inConflict: true })
    else if (current) setState({ seen: current, round, inConflict })
    else start(null)
  }

  return {
    expense: seen,
    round,
    conflict: inConflict && (current ? '这笔支出已在别处修改' : '这笔支出已在别处删除'),
    start,
    stop: () => start(null),
    keepMine: () => setState({ seen: current, round, inConflict: false }),
    takeTheirs: () => start(current),
  }
}
