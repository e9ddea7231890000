/** `options` are [value, text] pairs. */
export default function Select({ id, label, value, options, onChange }) {
  return (
    <select id={id} aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {options.map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  )
}

export const memberOptions = (members) => members.map(({ id, name }) => [id, name])
