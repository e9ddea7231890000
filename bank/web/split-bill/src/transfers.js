const largest = (people) => people.reduce((most, each) => (each.left > most.left ? each : most), { left: 0 })

/** Equal amounts are paired first, since one transfer then settles two people. */
export function transfersFor(balances) {
  const side = (sign) =>
    [...balances].map(([id, cents]) => ({ id, left: sign * cents })).filter(({ left }) => left > 0)
  const debtors = side(-1)
  const creditors = side(1)
  const transfers = []

  function pay(debtor, creditor) {
    const cents = Math.min(debtor.left, creditor.left)
    debtor.left -= cents
    creditor.left -= cents
    transfers.push({ from: debtor.id, to: creditor.id, cents })
  }

  for (const debtor of debtors) {
    const match = creditors.find(({ left }) => left === debtor.left)
    if (match) pay(debtor, match)
  }
  while (largest(debtors).left && largest(creditors).left) pay(largest(debtors), largest(creditors))
  return transfers
}
