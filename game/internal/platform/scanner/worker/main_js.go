// Command worker answers one request in a browser's Web Worker, where reader.js runs it.
package main

import (
	"context"
	"encoding/json"
	"log"
	"syscall/js"

	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/platform/scanner"
)

func main() {
	worker := js.Global()
	request := photo.Request{File: make([]byte, worker.Get("file").Length())}
	js.CopyBytesToGo(request.File, worker.Get("file"))
	if err := json.Unmarshal([]byte(worker.Get("request").String()), &request); err != nil {
		log.Fatal(err)
	}
	reading, _ := scanner.Read(context.Background(), request) // that context never ends
	// As JSON, the pixels would keep the page busy.
	var pixels []byte
	if reading.Picture != nil {
		pixels, reading.Picture.Pix = reading.Picture.Pix, nil
	}
	array := worker.Get("Uint8Array").New(len(pixels))
	js.CopyBytesToJS(array, pixels)
	text, _ := json.Marshal(reading) // it is plain data
	worker.Call("postMessage", map[string]any{"reading": string(text), "pixels": array.Get("buffer")})
}
