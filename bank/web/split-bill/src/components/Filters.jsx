import { CATEGORIES } from '../ledger.js'
import { SORTS } from '../listing.js'
import Select, { memberOptions } from './Select.jsx'

const ALL = ['', '全部']

export default function Filters({ members, query, changeQuery }) {
  const chosen = (name) => ({ value: query[name], onChange: (value) => changeQuery({ [name]: value }) })
  return (
    <div className="row">
      <input
        id="filter-text"
        className="grow"
        aria-label="搜索事项"
        placeholder="搜索事项"
        value={query.q}
        onChange={({ target }) => changeQuery({ q: target.value }, { replace: true })}
      />
      分类
      <Select
        id="filter-category"
        label="按分类筛选"
        options={[ALL, ...Object.entries(CATEGORIES)]}
        {...chosen('category')}
      />
      成员
      <Select
        id="filter-member"
        label="按成员筛选"
        options={[ALL, ...memberOptions(members)]}
        {...chosen('member')}
      />
      <Select id="sort" label="排序" options={Object.entries(SORTS)} {...chosen('sort')} />
      {query.month && <button onClick={() => changeQuery({ month: '' })}>不限于 {query.month}</button>}
    </div>
  )
}
