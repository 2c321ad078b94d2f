package console

import (
	"path/filepath"
	"strings"
)

// Content is what a file holds, in words that finish "it holds …".
type Content string

// The kinds of file that commands write.
const (
	Text Content = "plain text"
	JSON Content = "JSON"
	CSV  Content = "CSV"
	GIF  Content = "a GIF"
	PDF  Content = "a PDF"
	PNG  Content = "a PNG"
	SVG  Content = "an SVG"
)

// contentByEnding is what programs expect of a name. Other endings promise nothing.
var contentByEnding = map[string]Content{
	".txt": Text, ".json": JSON, ".jsonl": JSON, ".csv": CSV, ".gif": GIF, ".pdf": PDF, ".png": PNG,
	".svg": SVG, ".jpg": "a JPEG", ".jpeg": "a JPEG", ".webp": "a WebP", ".mp4": "a video", ".webm": "a video",
	".html": "HTML", ".xml": "XML", ".tsv": "TSV", ".xls": "a workbook", ".xlsx": "a workbook", ".doc": "a document", ".docx": "a document",
}

// ContentOf returns what a file's name promises, or "".
func ContentOf(name string) Content { return contentByEnding[strings.ToLower(filepath.Ext(name))] }

func (c *Console) warnIfMisnamed(name string, content Content) {
	promised, isText := ContentOf(name), content == JSON || content == CSV
	if promised != "" && promised != content && (promised != Text || !isText) {
		c.Warn(ExitDone, "%s will hold %s, though its name suggests %s", name, content, promised)
	}
}
