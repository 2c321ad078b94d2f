package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
)

// The database has one table, from the names of files to their text.
const (
	databaseName = "futoshiki"
	tableName    = "files"
	// revisionName holds a value that is new after each write.
	revisionName = "revision"
)

var (
	errFull      = errors.New("the browser's storage is full")
	errOvertaken = errors.New("another tab has written meanwhile")
)

// database is the browser's IndexedDB. Its methods wait for events, so no listener may call them.
type database struct {
	connection js.Value
	// revision is the one that the change under way has read from.
	revision string
	// tabs tells the other tabs of each commit.
	tabs js.Value
}

func (d *database) read(name string) (data []byte, err error) {
	var text js.Value
	err = d.transact("readonly", func(table js.Value) (err error) {
		text, err = result(table.Call("get", name))
		return err
	})
	if err != nil || text.IsUndefined() {
		return nil, cmp.Or(err, fs.ErrNotExist)
	}
	return []byte(text.String()), nil
}

func (d *database) list(folder string) (names []string, err error) {
	err = d.transact("readonly", func(table js.Value) error {
		keys, err := result(table.Call("getAllKeys", js.Global().Get("IDBKeyRange").Call("bound", folder+"/", folder+"/\uffff")))
		if err == nil {
			names = strings.Split(keys.Call("join", "\n").String(), "\n")
		}
		return err
	})
	return slices.DeleteFunc(names, func(name string) bool { return path.Ext(name) != ".json" }), err
}

// locked takes no lock, which a page over plain http cannot have. A change that another tab overtakes is made afresh.
func (d *database) locked(change func() error) error {
	for {
		revision, err := d.read(revisionName)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		d.revision = string(revision)
		if err := change(); !errors.Is(err, errOvertaken) {
			return err
		}
	}
}

func (d *database) commit(all changes) error {
	next := randomID()
	defer d.tabs.Call("postMessage", next)
	return d.transact("readwrite", func(table js.Value) error {
		// Go resumes inside the request's event, where the transaction is still active.
		switch revision, err := result(table.Call("get", revisionName)); {
		case err != nil:
			return err
		case revision.String() == next: // the connection was lost just after this commit
			return nil
		case revision.Truthy() && revision.String() != d.revision:
			return errOvertaken
		}
		for name, data := range all {
			if data == nil {
				table.Call("delete", name)
			} else {
				table.Call("put", string(data), name)
				table.Call("put", next, revisionName) // a full store must still allow a deletion
			}
		}
		return await(table.Get("transaction"), "complete", "abort")
	})
}

// stamp never differs: the news of other tabs comes through tabs.
func (*database) stamp() string { return "" }

// transact tries again on a new connection, since a browser may drop that of a page in the background.
func (d *database) transact(mode string, work func(table js.Value) error) error {
	attempt := func() error {
		if err := d.connect(); err != nil {
			return err
		}
		return work(d.connection.Call("transaction", tableName, mode, map[string]any{"durability": "strict"}).Call("objectStore", tableName))
	}
	if err := catch(attempt); !errors.Is(err, errBlocked) {
		return err
	}
	d.connection = js.Undefined()
	return catch(attempt)
}

func (d *database) connect() error {
	if d.connection.Truthy() {
		return nil
	}
	request := property("indexedDB").Call("open", databaseName, 1)
	defer listen(request, "upgradeneeded", func(js.Value) { request.Get("result").Call("createObjectStore", tableName) })()
	connection, err := result(request)
	if err == nil {
		// An open connection would hold up a later release's upgrade.
		connection.Set("onversionchange", connection.Get("close").Call("bind", connection))
		d.connection = connection
	}
	return err
}

func result(request js.Value) (js.Value, error) {
	if err := await(request, "success", "error"); err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

// await waits for one of two events of a request or a transaction.
func await(target js.Value, success, failure string) error {
	outcome := make(chan error, 1)
	defer listen(target, success, func(js.Value) { outcome <- nil })()
	defer listen(target, failure, func(js.Value) { outcome <- causeOf(target.Get("error")) })()
	return <-outcome
}

func listen(target js.Value, event string, handle func(event js.Value)) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", event, listener)
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

// property gets a global by a call, because only a call's exception can be caught.
func property(name string) js.Value { return js.Global().Get("Reflect").Call("get", js.Global(), name) }

// catch turns the exception of a full, forbidden or missing storage into an error.
func catch(work func() error) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			exception, _ := thrown.(js.Error)
			err = causeOf(exception.Value)
		}
	}()
	return work()
}

func causeOf(exception js.Value) error {
	if exception.Truthy() && exception.Get("name").String() == "QuotaExceededError" {
		return errFull
	}
	return errBlocked
}
