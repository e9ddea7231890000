import { useState } from 'react'
import { decode, parseCsv } from '../csv.js'
import { readTable, withRows } from '../importing.js'

export default function Importer({ ledger, commit }) {
  const [{ status, errors }, setOutcome] = useState({ status: '', errors: [] })

  async function importFile({ target }) {
    const [file] = target.files
    if (!file) return
    const table = readTable(parseCsv(decode(await file.arrayBuffer())))
    // So that choosing the same file again is a change too.
    target.value = ''
    const hasFailed = table.errors.length > 0
    if (!hasFailed && table.rows.length) commit(withRows(ledger, table.rows))
    setOutcome({ status: hasFailed ? '导入失败' : `已导入 ${table.rows.length} 笔`, errors: table.errors })
  }

  return (
    <section>
      <h2>导入 CSV</h2>
      <input id="import" type="file" accept=".csv,text/csv" aria-label="CSV 文件" onChange={importFile} />
      <span id="import-status" role="status">
        {status}
      </span>
      <ul id="import-errors" role="alert">
        {errors.map((error) => (
          <li key={error}>{error}</li>
        ))}
      </ul>
    </section>
  )
}
