import { toMinutes } from './dates.js'

export const PX_PER_MINUTE = 40 / 60

export function verticalPlace({ start, end }) {
  return {
    top: `${toMinutes(start) * PX_PER_MINUTE}px`,
    height: `${(toMinutes(end) - toMinutes(start)) * PX_PER_MINUTE}px`,
  }
}

/** One day's timed occurrences, each with its column and the columns of its group. */
export function inColumns(occurrences) {
  const sorted = [...occurrences].sort(
    ({ event: one }, { event: other }) =>
      one.start.localeCompare(other.start) || other.end.localeCompare(one.end),
  )
  let ends = []
  const placed = sorted.map((occurrence) => {
    const { start, end } = occurrence.event
    if (ends.every((each) => each <= start)) ends = []
    const free = ends.findIndex((each) => each <= start)
    const column = free === -1 ? ends.length : free
    ends[column] = end
    return { occurrence, column, group: ends }
  })
  return placed.map(({ occurrence, column, group }) => ({ occurrence, column, columns: group.length }))
}
