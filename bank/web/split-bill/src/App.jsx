import { useEffect } from 'react'
import Chart from './components/Chart.jsx'
import ExpenseForm from './components/ExpenseForm.jsx'
import Expenses from './components/Expenses.jsx'
import History from './components/History.jsx'
import Importer from './components/Importer.jsx'
import Members from './components/Members.jsx'
import Settlement from './components/Settlement.jsx'
import { useEditing } from './hooks/useEditing.js'
import { useLedger } from './hooks/useLedger.js'
import { useQuery } from './hooks/useQuery.js'
import { listingOf } from './listing.js'
import { totalOf, yuan } from './money.js'
import { balancesOf } from './shares.js'

export default function App() {
  const { ledger, isFromElsewhere, commit, undo, redo } = useLedger()
  const editing = useEditing(ledger.expenses, isFromElsewhere)
  const [asked, changeQuery] = useQuery()
  const member = ledger.members.some(({ id }) => id === asked.member) ? asked.member : ''
  const query = { ...asked, member }
  const listing = listingOf(ledger.expenses, query)
  const balances = balancesOf(ledger)

  // A member or a page that is gone must not come back by itself.
  useEffect(() => {
    if (member !== asked.member || listing.page !== asked.page) {
      changeQuery({ member, page: listing.page }, { replace: true })
    }
  })

  return (
    <>
      <header>
        <h1>合租账本</h1>
        总支出 <strong id="total">{yuan(totalOf(ledger.expenses))}</strong>
        <History undo={undo} redo={redo} />
      </header>
      <main>
        <div>
          <Members ledger={ledger} balances={balances} commit={commit} />
          <ExpenseForm key={editing.round} ledger={ledger} editing={editing} commit={commit} />
          <Settlement ledger={ledger} balances={balances} commit={commit} />
        </div>
        <div>
          <Expenses
            ledger={ledger}
            listing={listing}
            query={query}
            changeQuery={changeQuery}
            editing={editing}
            commit={commit}
          />
          <Chart ledger={ledger} query={query} changeQuery={changeQuery} />
          <Importer ledger={ledger} commit={commit} />
        </div>
      </main>
    </>
  )
}
