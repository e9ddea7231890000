package kv

import (
	"sort"
	"strings"
)

// Disk stands for the flash memory: all that survives a power cut.
type Disk struct{ files map[string][]byte }

func NewDisk() *Disk { return &Disk{map[string][]byte{}} }

func (d *Disk) Read(name string) []byte { return append([]byte(nil), d.files[name]...) }

func (d *Disk) Write(name string, data []byte) { d.files[name] = append([]byte(nil), data...) }

func (d *Disk) Append(name string, data []byte) { d.files[name] = append(d.files[name], data...) }

func (d *Disk) Remove(name string) { delete(d.files, name) }

// List returns the names that start with prefix, sorted.
func (d *Disk) List(prefix string) []string {
	var names []string
	for name := range d.files {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	sort.Strings(names)
	return names
}
