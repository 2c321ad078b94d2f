package document

import (
	"cmp"
	"encoding/xml"
	"io"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/notation"
)

// readXML reads the puzzles in attributes and in the text of elements. In
// OpenSudoku's files they are the attribute data of each game.
func (d *document) readXML() error {
	parser := xml.NewDecoder(d)
	parser.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	var open []string
	for {
		token, err := parser.Token()
		var found []notation.Result
		take := func(name, value string) {
			if !lines.AboutSolution.MatchString(name) && (name == "game data" || holdsPuzzle(strings.TrimSpace(value))) {
				found = append(found, d.read(value, d.line)...)
			}
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			for _, attribute := range token.Attr {
				take(token.Name.Local+" "+attribute.Name.Local, attribute.Value)
			}
		case xml.CharData:
			take(strings.Join(open, " "), string(token))
		case xml.EndElement:
			open = open[:len(open)-1]
		}
		if len(open) > maxDepth {
			return errTooDeep
		} else if err = cmp.Or(err, d.send(found)); err != nil {
			return err
		}
	}
}
