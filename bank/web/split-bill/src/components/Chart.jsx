import { monthBefore, monthOf } from '../dates.js'
import { matching } from '../listing.js'
import { sum, yuan } from '../money.js'
import { sharesOf } from '../shares.js'

const MOST_MONTHS = 12
const TALLEST = 160
const STEP = 60
const GAP = 8

function monthsOf(expenses) {
  const used = expenses.map(({ date }) => monthOf(date)).sort()
  const months = used.slice(-1)
  while (months[0] > used[0] && months.length < MOST_MONTHS) months.unshift(monthBefore(months[0]))
  return months
}

function barsOf({ members, expenses }, query) {
  const counted = (expense) =>
    query.member
      ? (sharesOf(expense, members).find(({ member }) => member.id === query.member)?.cents ?? 0)
      : expense.cents
  return monthsOf(expenses).map((month) => ({
    month,
    cents: sum(matching(expenses, { ...query, month }).map(counted)),
  }))
}

export default function Chart({ ledger, query, changeQuery }) {
  const bars = barsOf(ledger, query)
  const most = Math.max(1, ...bars.map(({ cents }) => cents))
  return (
    <section>
      <h2>每月支出</h2>
      <svg id="chart" width={MOST_MONTHS * STEP} height={TALLEST + 20}>
        {bars.map(({ month, cents }, index) => {
          const height = (TALLEST * cents) / most
          const isSelected = month === query.month
          return (
            <g key={month} transform={`translate(${index * STEP})`}>
              <rect
                className={isSelected ? 'bar selected' : 'bar'}
                data-month={month}
                x={GAP}
                y={TALLEST - height}
                width={STEP - 2 * GAP}
                height={height}
                onClick={() => changeQuery({ month: isSelected ? '' : month })}
              >
                <title>{`${month}：${yuan(cents)}`}</title>
              </rect>
              <text x={STEP / 2} y={TALLEST + 16}>
                {month}
              </text>
            </g>
          )
        })}
      </svg>
    </section>
  )
}
