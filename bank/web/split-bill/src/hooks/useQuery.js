import { useState } from 'react'
import { isMonth } from '../dates.js'
import { CATEGORIES } from '../ledger.js'
import { SORTS } from '../listing.js'
import { useListener } from './useListener.js'

const DEFAULTS = { q: '', category: '', member: '', month: '', sort: 'date', page: 1 }

function read() {
  const parameters = new URLSearchParams(location.search)
  const valid = (name, isValid) => {
    const value = parameters.get(name)
    return value !== null && isValid(value) ? value : DEFAULTS[name]
  }
  return {
    q: parameters.get('q') ?? '',
    category: valid('category', (value) => Object.hasOwn(CATEGORIES, value)),
    member: parameters.get('member') ?? '',
    month: valid('month', isMonth),
    sort: valid('sort', (value) => Object.hasOwn(SORTS, value)),
    page: Number(valid('page', (value) => /^[1-9]\d*$/.test(value))),
  }
}

/** The filters, order and page, kept in the address. A change goes to page 1 unless it names a page. */
export function useQuery() {
  const [query, setQuery] = useState(read)
  useListener('popstate', () => setQuery(read()))

  function change(changes, { replace = false } = {}) {
    const next = { ...query, page: 1, ...changes }
    const address = new URL(location.href)
    for (const [name, value] of Object.entries(next)) {
      if (value === DEFAULTS[name]) address.searchParams.delete(name)
      else address.searchParams.set(name, value)
    }
    history[replace ? 'replaceState' : 'pushState'](null, '', address)
    setQuery(next)
  }

  return [query, change]
}
