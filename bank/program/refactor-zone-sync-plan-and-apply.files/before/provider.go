package zone

import "errors"

var ErrRejected = errors.New("the provider rejected the write")

// Provider is a DNS host. A write that fails changes nothing.
type Provider interface {
	List() []Record
	Create(Record) error
	Update(Record) error
	Delete(Record) error
}

// Memory is a Provider for rehearsals.
type Memory struct {
	Log     []string     // every write that was tried
	FailAt  map[int]bool // the writes that fail, counted from 1
	records map[string]Record
}

func NewMemory(records []Record) *Memory { return &Memory{records: index(records)} }

func (m *Memory) List() []Record {
	var records []Record
	for _, r := range m.records {
		records = append(records, r)
	}
	return records
}

func (m *Memory) Create(r Record) error { return m.attempt("+", r, false) }

func (m *Memory) Update(r Record) error { return m.attempt("~", r, true) }

func (m *Memory) Delete(r Record) error { return m.attempt("-", r, true) }

func (m *Memory) attempt(sign string, r Record, mustExist bool) error {
	m.Log = append(m.Log, sign+r.String())
	if _, exists := m.records[r.key()]; exists != mustExist || m.FailAt[len(m.Log)] {
		return ErrRejected
	}
	if sign == "-" {
		delete(m.records, r.key())
	} else {
		m.records[r.key()] = r
	}
	return nil
}
