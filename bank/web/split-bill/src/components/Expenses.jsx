import { useSelection } from '../hooks/useSelection.js'
import { CATEGORIES, categoryOf, nameOf, removed } from '../ledger.js'
import { plain, totalOf, yuan } from '../money.js'
import { sharesOf } from '../shares.js'
import BulkActions from './BulkActions.jsx'
import Filters from './Filters.jsx'

function Expense({ expense, members, selection, editing, onDelete }) {
  const { id, title, currency } = expense
  return (
    <li className={editing.expense?.id === id ? 'expense editing' : 'expense'} data-id={id}>
      <div className="row">
        <input
          className="select"
          type="checkbox"
          aria-label={`选择${title}`}
          checked={selection.ids.includes(id)}
          onChange={({ nativeEvent }) => selection.toggle(id, nativeEvent.shiftKey)}
        />
        <span className="date">{expense.date}</span>
        <span className="category">{CATEGORIES[categoryOf(expense)]}</span>
        <span className="title grow">{title}</span>
        <span className="payer">{nameOf(members, expense.payer)}</span>
        {currency && <span className="original">{`${plain(expense.foreignCents)} ${currency}`}</span>}
        <span className="amount">{yuan(expense.cents)}</span>
        <button className="edit" onClick={() => editing.start(expense)}>
          修改
        </button>
        <button className="delete" onClick={onDelete}>
          删除
        </button>
      </div>
      <div className="shares row">
        {sharesOf(expense, members).map(({ member, cents }) => (
          <span key={member.id} className="share">{`${member.name} ${yuan(cents)}`}</span>
        ))}
      </div>
    </li>
  )
}

export default function Expenses({ ledger, listing, query, changeQuery, editing, commit }) {
  const { found, rows, page, pages } = listing
  const selection = useSelection(found, rows)
  return (
    <section>
      <h2>支出</h2>
      <Filters members={ledger.members} query={query} changeQuery={changeQuery} />
      <BulkActions ledger={ledger} selection={selection} commit={commit} />
      <ul id="expenses">
        {rows.map((expense) => (
          <Expense
            key={expense.id}
            expense={expense}
            members={ledger.members}
            selection={selection}
            editing={editing}
            onDelete={() => commit(removed(ledger, 'expenses', [expense.id]))}
          />
        ))}
      </ul>
      {!found.length && <p id="empty">{ledger.expenses.length ? '没有符合条件的支出' : '还没有支出'}</p>}
      <div className="row">
        <span id="subtotal" className="grow">{`共 ${found.length} 笔，${yuan(totalOf(found))}`}</span>
        <button id="prev-page" disabled={page === 1} onClick={() => changeQuery({ page: page - 1 })}>
          上一页
        </button>
        <span id="page-info">{`第 ${page} / ${pages} 页`}</span>
        <button id="next-page" disabled={page === pages} onClick={() => changeQuery({ page: page + 1 })}>
          下一页
        </button>
      </div>
    </section>
  )
}
