import { useEffect, useState } from 'react'

async function fetchRate(address, signal) {
  const response = await fetch(address, { signal })
  if (!response.ok) throw new Error(`status ${response.status}`)
  const { rate } = await response.json()
  if (typeof rate !== 'string' || !/^\d+(\.\d{1,4})?$/.test(rate)) throw new Error('not a rate')
  return rate
}

/** The status is 'unneeded', 'waiting', 'failed' or 'ready'. */
export function useRate({ currency, date, storedRate }) {
  const [answer, setAnswer] = useState(null)
  const [tries, setTries] = useState(0)
  const isNeeded = currency !== 'CNY' && date !== ''
  const isStored = storedRate?.currency === currency && storedRate.date === date
  const address = isNeeded && !isStored ? `/api/rate?${new URLSearchParams({ currency, date })}` : null

  useEffect(() => {
    if (!address) return
    const request = new AbortController()
    const settle = (outcome) => request.signal.aborted || setAnswer({ address, ...outcome })
    fetchRate(address, request.signal).then(
      (rate) => settle({ status: 'ready', rate }),
      () => settle({ status: 'failed' }),
    )
    return () => {
      request.abort()
      setAnswer(null)
    }
  }, [address, tries])

  if (!isNeeded) return { status: 'unneeded' }
  if (isStored) return { status: 'ready', rate: storedRate.rate }
  return answer?.address === address ? { ...answer, retry: () => setTries(tries + 1) } : { status: 'waiting' }
}
