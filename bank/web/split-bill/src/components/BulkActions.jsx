import { useState } from 'react'
import { CATEGORIES, changed, removed } from '../ledger.js'
import { totalOf, yuan } from '../money.js'
import Select from './Select.jsx'

export default function BulkActions({ ledger, selection, commit }) {
  const [category, setCategory] = useState('other')
  const { ids, expenses } = selection

  function applyCategory() {
    commit(changed(ledger, 'expenses', ids, { category }))
    selection.clear()
  }

  // A property with no attribute, so React can't set it.
  function markPartial(checkbox) {
    if (checkbox) checkbox.indeterminate = selection.isPartOfPage
  }

  return (
    <div className="row">
      <input
        id="select-page"
        type="checkbox"
        aria-label="选择本页"
        ref={markPartial}
        checked={selection.isWholePage}
        onChange={selection.togglePage}
      />
      <span id="selection" className="grow">{`已选 ${expenses.length} 笔，${yuan(totalOf(expenses))}`}</span>
      <Select
        id="bulk-category"
        label="新的分类"
        options={Object.entries(CATEGORIES)}
        value={category}
        onChange={setCategory}
      />
      <button id="apply-category" disabled={!ids.length} onClick={applyCategory}>
        修改分类
      </button>
      <button
        id="delete-selected"
        disabled={!ids.length}
        onClick={() => commit(removed(ledger, 'expenses', ids))}
      >
        删除所选
      </button>
    </div>
  )
}
