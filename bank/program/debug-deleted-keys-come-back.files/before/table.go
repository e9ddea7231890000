package kv

import (
	"fmt"
	"sort"
	"strconv"
	"strings"
)

const tablePrefix = "table-"

type table struct {
	id      int
	entries []entry // in order of key
}

func tableName(id int) string { return fmt.Sprintf("%s%d", tablePrefix, id) }

func saveTable(disk *Disk, id int, entries []entry) table {
	var data []byte
	for _, e := range entries {
		data = append(data, encode(e)...)
	}
	disk.Write(tableName(id), data)
	return table{id, entries}
}

func loadTable(disk *Disk, name string) table {
	id, _ := strconv.Atoi(strings.TrimPrefix(name, tablePrefix))
	entries, _ := decode(disk.Read(name))
	return table{id, entries}
}

func (t table) find(key string) (entry, bool) {
	i := sort.Search(len(t.entries), func(i int) bool { return t.entries[i].key >= key })
	if i < len(t.entries) && t.entries[i].key == key {
		return t.entries[i], true
	}
	return entry{}, false
}

func inOrder(all map[string]entry) []entry {
	entries := make([]entry, 0, len(all))
	for _, e := range all {
		entries = append(entries, e)
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].key < entries[j].key })
	return entries
}
