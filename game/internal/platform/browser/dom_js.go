package browser

import (
	"errors"
	"syscall/js"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	history   = window.Get("history")
	inFrame   = !window.Equal(window.Get("top"))
)

// listen hears an event before the engine does, for as long as the page lives.
func listen(target js.Value, name string, handle func(event js.Value)) {
	target.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// await waits for a promise. A listener must not call it, but may start a goroutine that does.
func await(promise js.Value) (js.Value, error) {
	outcomes := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcomes <- args[0].Index(0)
		return nil
	})
	defer settled.Release()
	window.Get("Promise").Call("allSettled", []any{promise}).Call("then", settled)
	outcome := <-outcomes
	if outcome.Get("status").String() == "rejected" {
		return js.Value{}, js.Error{Value: outcome.Get("reason")}
	}
	return outcome.Get("value"), nil
}

// awaitCall calls a method that returns a promise, if this browser has it, and waits.
func awaitCall(object js.Value, method string, args ...any) (js.Value, error) {
	if !object.Truthy() || !object.Get(method).Truthy() {
		return js.Value{}, errors.ErrUnsupported
	}
	return await(object.Call(method, args...))
}

func element(id string) js.Value { return document.Call("getElementById", id) }

func bytesOf(data []byte) js.Value {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func bytesIn(buffer js.Value) []byte {
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
	return data
}
