import { isSharing, unassignedCents } from '../draft.js'
import { yuan } from '../money.js'

function remainingText(cents) {
  if (cents === 0) return '正好'
  return cents > 0 ? `还差 ${yuan(cents)}` : `超出 ${yuan(-cents)}`
}

function Sharer({ member: { id, name }, draft, change }) {
  const isIn = isSharing(draft, id)
  const setOwn = (field, value) => change({ [field]: { ...draft[field], [id]: value } })
  return (
    <li className="sharer row" data-id={id}>
      <label className="grow">
        <input className="sharer-on" type="checkbox" checked={isIn} onChange={() => setOwn('ticks', !isIn)} />
        {name}
      </label>
      {isIn && draft.mode === 'weights' && (
        <input
          className="weight"
          aria-label={`${name}的份数`}
          inputMode="numeric"
          value={draft.weights[id] ?? '1'}
          onChange={({ target }) => setOwn('weights', target.value)}
        />
      )}
      {isIn && draft.mode === 'exact' && (
        <input
          className="part"
          aria-label={`${name}分摊的金额`}
          inputMode="decimal"
          value={draft.parts[id] ?? ''}
          onChange={({ target }) => setOwn('parts', target.value)}
        />
      )}
    </li>
  )
}

export default function Sharers({ members, draft, expense, change }) {
  return (
    <>
      <ul>
        {members.map((member) => (
          <Sharer key={member.id} member={member} draft={draft} change={change} />
        ))}
      </ul>
      {expense.parts && <p id="remaining">{remainingText(unassignedCents(expense))}</p>}
    </>
  )
}
