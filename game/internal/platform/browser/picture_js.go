package browser

import (
	"context"
	"encoding/json"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/photo"
)

// ReadPicture runs the reader in a worker, which ends with the context.
func (*Page) ReadPicture(ctx context.Context, request photo.Request) (reading photo.Reading, err error) {
	controller := window.Get("AbortController").New()
	stop := context.AfterFunc(ctx, func() { controller.Call("abort") })
	defer stop()
	reader, err := await(window.Call("fetchOptional", "reader.wasm"))
	if err != nil {
		return reading, shell.ErrNotFetched
	}
	text, _ := json.Marshal(request) // it is plain data
	answer, err := await(window.Call("runReader", reader, bytesOf(request.File), string(text), controller.Get("signal")))
	if err != nil {
		return reading, err
	}
	err = json.Unmarshal([]byte(answer.Get("reading").String()), &reading)
	if reading.Picture != nil {
		reading.Picture.Pix = bytesIn(answer.Get("pixels"))
	}
	return reading, err
}
