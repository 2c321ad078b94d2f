package document

import (
	"cmp"
	"encoding/xml"
	"io"
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/format/internal/oneline"
)

// readXML reads the puzzles in attributes and in the text of elements. In
// OpenSudoku's files they are the attribute data of each game.
func (d *document) readXML() error {
	parser := xml.NewDecoder(d)
	parser.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	var open []string
	var held []notation.Result // until the next puzzle, since a rule may follow its board
	var rule error
	unsolved, recordDepth := 0, 0 // puzzles less solutions, and the depth of the record with the last solution
	for {
		token, err := parser.Token()
		var found []notation.Result
		take := func(name, value string, depth int) {
			switch isBoard := name == "game data" || holdsPuzzle(strings.TrimSpace(value)); {
			case !isBoard:
				rule = cmp.Or(rule, lines.NamedRule("", value))
			case lines.AboutSolution.MatchString(name):
				unsolved, recordDepth = unsolved-1, depth
			default:
				found, unsolved = append(found, d.read(givensOfExport(value), d.line)...), unsolved+1
			}
		}
		switch token := token.(type) {
		case xml.StartElement:
			open, rule = append(open, token.Name.Local), cmp.Or(rule, lines.NamedRule(token.Name.Local, ""))
			for _, attribute := range token.Attr {
				rule = cmp.Or(rule, lines.NamedRule(attribute.Name.Local, ""))
				take(token.Name.Local+" "+attribute.Name.Local, attribute.Value, len(open))
			}
		case xml.CharData:
			take(strings.Join(open, " "), string(token), len(open)-1)
		case xml.EndElement:
			if len(open) == recordDepth && unsolved < 0 {
				found, unsolved = []notation.Result{{Line: d.line, Err: oneline.ErrOnlySolution}}, 0
			}
			open = open[:len(open)-1]
		}
		if len(open) > maxDepth {
			return errTooDeep
		}
		if rule != nil {
			return cmp.Or(d.refuse(rule), io.EOF)
		}
		if found != nil || err != nil {
			err, held = cmp.Or(d.send(held), err), found
		}
		if err != nil {
			return err
		}
	}
}

// givensOfExport takes the givens out of OpenSudoku's "version: 3 7|0|0|…", and
// leaves any other text alone. A cell is its digit, its notes, and 1 if the player may change it.
func givensOfExport(data string) string {
	const cells = 81
	fields := strings.Split(strings.TrimSuffix(strings.TrimSpace(data), "|"), "|")
	if len(fields) < 3*cells || len(fields)%cells != 0 {
		return data
	}
	fields[0] = fields[0][strings.LastIndexAny(fields[0], " \n")+1:]
	givens := ""
	for cell := range slices.Chunk(fields, len(fields)/cells) {
		if cell[len(cell)-1] == "1" {
			cell[0] = "0"
		}
		givens += cell[0]
	}
	return givens
}
