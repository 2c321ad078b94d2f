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
)

// contentByEnding is what programs expect of a name. Other endings promise nothing.
var contentByEnding = map[string]Content{
	".txt": Text, ".json": JSON, ".jsonl": JSON, ".csv": CSV, ".gif": GIF, ".pdf": PDF, ".png": PNG,
	".svg": "an SVG", ".jpg": "a JPEG", ".jpeg": "a JPEG", ".webp": "a WebP", ".mp4": "a video", ".webm": "a video",
	".html": "HTML", ".xml": "XML", ".tsv": "TSV", ".xls": "a workbook", ".xlsx": "a workbook", ".doc": "a document", ".docx": "a document",
}

// WarnIfMisnamed says so if the name of an output file promises some other content.
func (c *Console) WarnIfMisnamed(name string, content Content) {
	promised, known := contentByEnding[strings.ToLower(filepath.Ext(name))]
	isText := content == JSON || content == CSV
	if known && promised != content && (promised != Text || !isText) {
		c.Warn(ExitDone, "%s will hold %s, though its name suggests %s", name, content, promised)
	}
}
