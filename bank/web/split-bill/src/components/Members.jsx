import { useState } from 'react'
import { added, changed, hasRecords, nameProblem, removed } from '../ledger.js'
import { yuan } from '../money.js'

function Balance({ cents }) {
  if (cents > 0) return <span className="balance owed">应收 {yuan(cents)}</span>
  if (cents < 0) return <span className="balance owing">应付 {yuan(-cents)}</span>
  return <span className="balance">已结清</span>
}

function Member({ member, balance, onRename, onRemove }) {
  const [typed, setTyped] = useState(null)

  function onKeyDown({ key, nativeEvent }) {
    if (nativeEvent.isComposing) return
    if (key === 'Escape' || (key === 'Enter' && onRename(typed.trim()))) setTyped(null)
  }

  return (
    <li className="member row" data-id={member.id}>
      {typed === null ? (
        <span className="name grow">{member.name}</span>
      ) : (
        <input
          className="rename-input grow"
          aria-label="新的姓名"
          autoFocus
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
        />
      )}
      <Balance cents={balance} />
      <button className="rename" onClick={() => setTyped(member.name)}>
        改名
      </button>
      <button className="remove" onClick={onRemove}>
        移除
      </button>
    </li>
  )
}

export default function Members({ ledger, balances, commit }) {
  const [typed, setTyped] = useState('')
  const [error, setError] = useState('')

  function commitUnless(problem, next) {
    setError(problem)
    if (!problem) commit(next)
    return !problem
  }

  function add(submission) {
    submission.preventDefault()
    const name = typed.trim()
    if (commitUnless(nameProblem(ledger.members, name), added(ledger, 'members', { name }))) setTyped('')
  }

  function rename(id, name) {
    const others = ledger.members.filter((member) => member.id !== id)
    return commitUnless(nameProblem(others, name), changed(ledger, 'members', [id], { name }))
  }

  function remove(id) {
    commitUnless(hasRecords(ledger, id) ? '该成员已有账目，不能移除' : '', removed(ledger, 'members', [id]))
  }

  return (
    <section>
      <h2>成员</h2>
      <ul id="members">
        {ledger.members.map((member) => (
          <Member
            key={member.id}
            member={member}
            balance={balances.get(member.id)}
            onRename={(name) => rename(member.id, name)}
            onRemove={() => remove(member.id)}
          />
        ))}
      </ul>
      <form className="row" onSubmit={add}>
        <input
          id="member-name"
          className="grow"
          aria-label="姓名"
          placeholder="姓名"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button id="add-member">添加</button>
      </form>
      {error && (
        <p id="member-error" role="alert">
          {error}
        </p>
      )}
    </section>
  )
}
