import { today } from '../dates.js'
import { added, nameOf, removed } from '../ledger.js'
import { yuan } from '../money.js'
import { transfersFor } from '../transfers.js'

export default function Settlement({ ledger, balances, commit }) {
  const transfers = transfersFor(balances)
  const name = (id) => nameOf(ledger.members, id)
  const worded = ({ from, to, cents }, verb) => `${name(from)} ${verb} ${name(to)} ${yuan(cents)}`
  const pay = (transfer) => commit(added(ledger, 'payments', { ...transfer, date: today() }))
  return (
    <section>
      <h2>结算</h2>
      <ul id="transfers">
        {transfers.map((transfer) => (
          <li key={`${transfer.from} ${transfer.to}`} className="transfer row">
            <span className="text grow">{worded(transfer, '付给')}</span>
            <button className="pay" onClick={() => pay(transfer)}>
              记为已付
            </button>
          </li>
        ))}
      </ul>
      {!transfers.length && <p id="settled">账已结清</p>}
      <ul id="payments">
        {ledger.payments.map((payment) => (
          <li key={payment.id} className="payment row">
            <span className="text grow">{`${payment.date} ${worded(payment, '已付给')}`}</span>
            <button className="revoke" onClick={() => commit(removed(ledger, 'payments', [payment.id]))}>
              删除
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}
