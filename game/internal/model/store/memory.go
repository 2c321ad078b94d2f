package store

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// InMemory returns an empty store that leaves no trace, and never fails.
func InMemory() *Store { return newStore(over(nil)) }

// memory holds changes to the files under it, if there are any, and never passes them on.
type memory struct {
	under   files
	mu      sync.Mutex
	changes changes
}

func over(under files) *memory { return &memory{under: under, changes: changes{}} }

func (m *memory) read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch data, changed := m.changes[name]; {
	case data != nil:
		return data, nil
	case changed || m.under == nil:
		return nil, fs.ErrNotExist
	}
	return m.under.read(name)
}

func (m *memory) list(folder string) (names []string, err error) {
	if m.under != nil {
		names, err = m.under.list(folder)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	names = slices.DeleteFunc(slices.AppendSeq(names, maps.Keys(m.changes)), func(name string) bool {
		data, changed := m.changes[name]
		return changed && data == nil || path.Dir(name) != folder || path.Ext(name) != ".json"
	})
	slices.Sort(names)
	return slices.Compact(names), err
}

func (m *memory) commit(all changes) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.Copy(m.changes, all)
	return nil
}

func (*memory) locked(change func() error) error { return change() }

func (*memory) stamp() string { return "" }
