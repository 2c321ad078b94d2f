package browser

import (
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
	"testing/fstest"

	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
)

// mostBytes bounds the files of one drop, which are read into memory whole.
const mostBytes = 64 << 20

func (p *Page) listenToTransfers() {
	listen(window, "paste", func(event js.Value) {
		event.Call("preventDefault")
		element("text-box").Call("close")
		p.receive(event.Get("clipboardData"))
	})
	listen(window, "drop", func(event js.Value) {
		if data := event.Get("dataTransfer"); !holdsFolder(data) { // the engine walks folders
			event.Call("preventDefault")
			event.Call("stopPropagation")
			p.receive(data)
		}
	})
	picker := element("file")
	listen(picker, "change", func(js.Value) {
		p.readFiles(picker.Get("files"), p.fileReply)
		picker.Set("value", "") // so that the same file can be chosen again
	})
}

func holdsFolder(data js.Value) bool {
	items := data.Get("items")
	for i := range items.Length() {
		if entry := items.Index(i).Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
			return true
		}
	}
	return false
}

func (p *Page) receive(data js.Value) {
	if text := data.Call("getData", "text/plain").String(); data.Get("files").Length() == 0 {
		p.send(input.Event{Kind: input.TextPasted, Text: text})
		return
	}
	p.readFiles(data.Get("files"), input.FilesDropped)
}

// ChooseFile opens the file dialog. The file comes later, in an event of that kind.
func (p *Page) ChooseFile(reply input.EventKind) {
	p.fileReply = reply
	// Chrome on Android leaves out the camera if every type named is a picture.
	element("file").Set("accept", map[input.EventKind]string{input.PictureChosen: "image/*,android/allowCamera"}[reply])
	element("file").Call("click")
}

func (p *Page) readFiles(list js.Value, kind input.EventKind) {
	files := window.Get("Array").Call("from", list) // the list is emptied after its event
	if files.Length() > 0 {
		go func() { p.send(input.Event{Kind: kind, Files: folderOf(files)}) }()
	}
}

func folderOf(files js.Value) fs.FS {
	folder, total := fstest.MapFS{}, 0.0
	for i := range files.Length() {
		file := files.Index(i)
		name := file.Get("name").String()
		if strings.HasPrefix(file.Get("type").String(), "image/") { // one byte past the limit is enough to refuse it
			file = file.Call("slice", 0, photo.MaxBytes+1)
		}
		total += file.Get("size").Float()
		if total > mostBytes && !strings.HasSuffix(name, ".json") { // what Export wrote has no limit
			return unreadable{phrase.Error("it is larger than {number} MB", mostBytes>>20)}
		}
		buffer, err := await(file.Call("arrayBuffer"))
		if err != nil {
			return unreadable{phrase.Error("the browser cannot read {file}", name)}
		}
		folder[name] = &fstest.MapFile{Data: bytesIn(buffer)}
	}
	return folder
}

// unreadable is a folder that gives its reader the cause.
type unreadable struct{ cause error }

func (u unreadable) Open(string) (fs.File, error) { return nil, u.cause }

// Download hands the player a file, and says where to find it.
func (*Page) Download(name string, data []byte) (where string, err error) {
	window.Call("saveFile", name, bytesOf(data))
	return phrase.Text("The file is among your downloads, as {name}.", name), nil
}

// fetch waits for one of the site's optional files, which is then kept for offline play.
func fetch(name string) ([]byte, error) {
	buffer, err := await(window.Call("fetchOptional", name))
	if err != nil {
		return nil, fmt.Errorf("fetching %s: %w", name, err)
	}
	return bytesIn(buffer), nil
}
