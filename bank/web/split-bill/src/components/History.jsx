import { useListener } from '../hooks/useListener.js'

/** Each of the two is null when there is nothing for it to do. */
export default function History({ undo, redo }) {
  useListener('keydown', (press) => {
    const isShortcut = (press.ctrlKey || press.metaKey) && press.key.toLowerCase() === 'z'
    if (!isShortcut || press.target.type === 'text') return
    press.preventDefault()
    const action = press.shiftKey ? redo : undo
    action?.()
  })

  return (
    <>
      <button id="undo" disabled={!undo} onClick={undo}>
        撤销
      </button>
      <button id="redo" disabled={!redo} onClick={redo}>
        重做
      </button>
    </>
  )
}
