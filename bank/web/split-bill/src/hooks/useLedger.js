import { useState } from 'react'
import { useListener } from './useListener.js'

const KEY = 'split-bill'
const MOST_STEPS = 100

function storedObject() {
  try {
    const value = JSON.parse(localStorage.getItem(KEY))
    return value?.constructor === Object ? value : {}
  } catch {
    return {}
  }
}

function load() {
  const ledger = storedObject()
  for (const list of ['members', 'expenses', 'payments']) {
    if (!Array.isArray(ledger[list])) ledger[list] = []
  }
  return { past: [], ledger, future: [], isFromElsewhere: true }
}

/** The ledger and its history. Only this tab's own changes are written, so tabs never answer each other. */
export function useLedger() {
  const [{ past, ledger, future, isFromElsewhere }, setState] = useState(load)

  useListener('storage', ({ key, storageArea }) => {
    // The key is null when all storage was cleared.
    if (storageArea === localStorage && (key === KEY || key === null)) setState(load())
  })

  function keep(state) {
    localStorage.setItem(KEY, JSON.stringify(state.ledger))
    setState({ ...state, isFromElsewhere: false })
  }

  const undo = () => keep({ past: past.slice(0, -1), ledger: past.at(-1), future: [ledger, ...future] })
  const redo = () => keep({ past: [...past, ledger], ledger: future[0], future: future.slice(1) })
  return {
    ledger,
    isFromElsewhere,
    commit: (next) => keep({ past: [...past, ledger].slice(-MOST_STEPS), ledger: next, future: [] }),
    undo: past.length ? undo : null,
    redo: future.length ? redo : null,
  }
}
