// Dates are 'YYYY-MM-DD' strings. Sums are done in UTC, where every day has 24 hours.
const DAY_MS = 86_400_000
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
)

const pad = (number) => String(number).padStart(2, '0')
const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7
const monthName = (date) => MONTHS[Number(date.slice(5, 7)) - 1]

export const dayOf = (date) => Number(date.slice(8))
export const monthOf = (date) => date.slice(0, 7)
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS
export const mondayOf = (date) => addDays(date, -weekdayOf(date))
export const datesFrom = (first, length) => Array.from({ length }, (_, index) => addDays(first, index))

export function addMonths(month, months) {
  const first = new Date(`${month}-01`)
  first.setUTCMonth(first.getUTCMonth() + months)
  return monthOf(first.toISOString())
}

export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
}

export function wallClock(moment = new Date()) {
  return {
    date: `${moment.getFullYear()}-${pad(moment.getMonth() + 1)}-${pad(moment.getDate())}`,
    time: `${pad(moment.getHours())}:${pad(moment.getMinutes())}`,
  }
}

export const today = () => wallClock().date
export const toMinutes = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5))
export const toTime = (minutes) => `${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`

export const dayLabel = (date) => `${WEEKDAYS[weekdayOf(date)]} ${dayOf(date)}`
export const dateLabel = (date) => `${dayOf(date)} ${monthName(date).slice(0, 3)} ${date.slice(0, 4)}`
export const monthLabel = (month) => `${monthName(month)} ${month.slice(0, 4)}`
