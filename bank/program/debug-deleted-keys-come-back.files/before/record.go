package kv

import "encoding/binary"

const (
	logName    = "log"
	headerSize = 9 // a flag, the key's length and the value's length
)

type entry struct {
	key, value string
	deleted    bool
}

func encode(e entry) []byte {
	data := make([]byte, headerSize)
	if e.deleted {
		data[0] = 1
	}
	binary.BigEndian.PutUint32(data[1:], uint32(len(e.key)))
	binary.BigEndian.PutUint32(data[5:], uint32(len(e.value)))
	return append(data, e.key+e.value...)
}

// decode returns the whole records, and how many bytes they take.
func decode(data []byte) (entries []entry, used int) {
	for len(data)-used >= headerSize {
		rest := data[used:]
		keyEnd := headerSize + int(binary.BigEndian.Uint32(rest[1:]))
		end := keyEnd + int(binary.BigEndian.Uint32(rest[5:]))
		if end > len(rest) {
			break
		}
		entries = append(entries, entry{string(rest[headerSize:keyEnd]), string(rest[keyEnd:end]), rest[0] == 1})
		used += end
	}
	return entries, used
}

func replay(disk *Disk) []entry {
	entries, _ := decode(disk.Read(logName))
	return entries
}
