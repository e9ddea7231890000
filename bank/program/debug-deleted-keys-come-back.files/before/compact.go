package kv

// overlay lays newer tables over older ones.
func overlay(tables []table) map[string]entry {
	all := map[string]entry{}
	for _, t := range tables {
		for _, e := range t.entries {
			all[e.key] = e
		}
	}
	return all
}

// Compact merges the newest n tables, or all if there are fewer.
func (db *DB) Compact(n int) {
	if n > len(db.tables) {
		n = len(db.tables)
	}
	if n < 1 {
		return
	}
	start := len(db.tables) - n
	var kept []entry
	for _, e := range inOrder(overlay(db.tables[start:])) {
		if !e.deleted {
			kept = append(kept, e)
		}
	}
	merged := saveTable(db.disk, db.nextID, kept)
	db.nextID++
	for _, t := range db.tables[start:] {
		db.disk.Remove(tableName(t.id))
	}
	db.tables = append(db.tables[:start], merged)
}
