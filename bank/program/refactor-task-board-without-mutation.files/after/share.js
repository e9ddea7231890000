const isObject = (value) => typeof value === 'object' && value !== null;

/** 让 fresh 里内容没变的部分沿用 old 里的对象。列按名字对应，因为它们的位置会变。 */
export function share(old, fresh, name) {
  if (!isObject(old) || !isObject(fresh)) return fresh;
  const keys = Object.keys(fresh);
  for (const key of keys) {
    const counterpart = name === 'columns' ? old.find((column) => column.name === fresh[key].name) : old[key];
    fresh[key] = share(counterpart, fresh[key], key);
  }
  const same = keys.length === Object.keys(old).length && keys.every((key) => fresh[key] === old[key]);
  return same ? old : fresh;
}
