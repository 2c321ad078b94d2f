package game

import "syscall/js"

// Download has the browser save a file, and says where it is.
func (*host) Download(name string, data []byte) (where string, err error) {
	global := js.Global()
	bytes := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	link := global.Get("document").Call("createElement", "a")
	link.Set("href", global.Get("URL").Call("createObjectURL", global.Get("Blob").New([]any{bytes})))
	link.Set("download", name)
	link.Call("click")
	return "among your downloads, as " + name, nil
}
