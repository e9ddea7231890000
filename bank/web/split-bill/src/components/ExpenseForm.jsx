import { useState } from 'react'
import { blankDraft, draftOf, expenseOf, problemWith } from '../draft.js'
import { useRate } from '../hooks/useRate.js'
import { added, CATEGORIES, changed } from '../ledger.js'
import Select, { memberOptions } from './Select.jsx'
import Sharers from './Sharers.jsx'

const CURRENCIES = Object.entries({ CNY: '人民币', USD: '美元', EUR: '欧元', HKD: '港币' })
const MODES = Object.entries({ equal: '平均分摊', weights: '按份数', exact: '按金额' })

function RateStatus({ status, rate, retry }) {
  if (status === 'unneeded') return null
  const text = { waiting: '正在获取汇率', failed: '汇率获取失败', ready: `汇率 ${rate}` }[status]
  return (
    <div className="row">
      <span id="rate-status" role="status">
        {text}
      </span>
      {status === 'failed' && (
        <button id="retry-rate" type="button" onClick={retry}>
          重试
        </button>
      )}
    </div>
  )
}

function Conflict({ editing }) {
  return (
    <div className="row">
      <span id="conflict" className="grow" role="alert">
        {editing.conflict}
      </span>
      <button id="keep-mine" type="button" onClick={editing.keepMine}>
        保留我的
      </button>
      <button id="take-theirs" type="button" onClick={editing.takeTheirs}>
        采用对方的
      </button>
    </div>
  )
}

export default function ExpenseForm({ ledger, editing, commit }) {
  const [draft, setDraft] = useState(() => (editing.expense ? draftOf(editing.expense) : blankDraft()))
  const [error, setError] = useState('')
  const exchange = useRate(draft)
  const expense = expenseOf(draft, ledger.members, exchange.rate)
  const isBlocked = Boolean(editing.conflict) || ['waiting', 'failed'].includes(exchange.status)

  const change = (fields) => setDraft({ ...draft, ...fields })
  const chosen = (field) => ({ value: draft[field], onChange: (value) => change({ [field]: value }) })
  const typed = (field) => ({
    value: draft[field],
    onChange: ({ target }) => change({ [field]: target.value }),
  })

  function save(submission) {
    submission.preventDefault()
    const problem = problemWith(expense)
    setError(problem)
    if (problem) return
    const id = editing.expense?.id
    commit(id ? changed(ledger, 'expenses', [id], expense) : added(ledger, 'expenses', expense))
    editing.stop()
  }

  return (
    <section>
      <h2>{editing.expense ? '修改支出' : '记一笔'}</h2>
      <form noValidate onSubmit={save}>
        <div className="row">
          <input id="title" className="grow" aria-label="事项" placeholder="事项" {...typed('title')} />
          <input id="date" type="date" aria-label="日期" {...typed('date')} />
        </div>
        <div className="row">
          <input id="amount" className="grow" aria-label="金额" placeholder="金额" {...typed('amount')} />
          <Select id="currency" label="货币" options={CURRENCIES} {...chosen('currency')} />
          <Select id="category" label="分类" options={Object.entries(CATEGORIES)} {...chosen('category')} />
        </div>
        <RateStatus {...exchange} />
        <div className="row">
          付款人
          <Select
            id="payer"
            label="付款人"
            options={memberOptions(ledger.members)}
            {...chosen('payer')}
            value={expense.payer}
          />
          <Select id="split-mode" label="分摊方式" options={MODES} {...chosen('mode')} />
        </div>
        <Sharers members={ledger.members} draft={draft} expense={expense} change={change} />
        {error && (
          <p id="form-error" role="alert">
            {error}
          </p>
        )}
        {editing.conflict && <Conflict editing={editing} />}
        <div className="row">
          <button id="save" disabled={isBlocked}>
            保存
          </button>
          {editing.expense && (
            <button id="cancel-edit" type="button" onClick={editing.stop}>
              取消
            </button>
          )}
        </div>
      </form>
    </section>
  )
}
