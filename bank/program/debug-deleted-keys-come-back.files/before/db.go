// Package kv is a small log-structured store.
package kv

// DB keeps recent writes in memory, and older ones in immutable tables.
type DB struct {
	disk   *Disk
	mem    map[string]entry
	tables []table // oldest first
	nextID int
}

// Open loads the tables and replays the log.
func Open(disk *Disk) *DB {
	db := &DB{disk: disk, mem: map[string]entry{}, nextID: 1}
	for _, name := range disk.List(tablePrefix) {
		t := loadTable(disk, name)
		db.tables = append(db.tables, t)
		if t.id >= db.nextID {
			db.nextID = t.id + 1
		}
	}
	for _, e := range replay(disk) {
		db.mem[e.key] = e
	}
	return db
}

func (db *DB) Put(key, value string) { db.write(entry{key: key, value: value}) }

func (db *DB) Delete(key string) { db.write(entry{key: key, deleted: true}) }

func (db *DB) write(e entry) {
	db.disk.Append(logName, encode(e))
	db.mem[e.key] = e
}

func (db *DB) Get(key string) (string, bool) {
	e, found := db.mem[key]
	for i := len(db.tables) - 1; i >= 0 && !found; i-- {
		e, found = db.tables[i].find(key)
	}
	return e.value, found && !e.deleted
}

// Scan lists "key=value" for from <= key < to, in order of key.
func (db *DB) Scan(from, to string) []string {
	all := overlay(db.tables)
	for key, e := range db.mem {
		all[key] = e
	}
	var rows []string
	for _, e := range inOrder(all) {
		if !e.deleted && e.key >= from && e.key < to {
			rows = append(rows, e.key+"="+e.value)
		}
	}
	return rows
}

// Flush moves the writes in memory to a new table.
func (db *DB) Flush() {
	if len(db.mem) == 0 {
		return
	}
	db.tables = append(db.tables, saveTable(db.disk, db.nextID, inOrder(db.mem)))
	db.nextID++
	db.mem = map[string]entry{}
	db.disk.Remove(logName)
}

// Stats counts the tables, and the entries in them.
func (db *DB) Stats() (tables, entries int) {
	for _, t := range db.tables {
		entries += len(t.entries)
	}
	return len(db.tables), entries
}
