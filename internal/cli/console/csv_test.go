package console

import (
	"strings"
	"testing"
)

func TestASpreadsheetTakesEachFieldForWhatItIs(t *testing.T) {
	sudoku := strings.Repeat("100", 27)
	for field, want := range map[string]string{
		"Zoë": "Zoë", "a-b;c=d": "a-b;c=d", "0": "0", "0.5": "0.5", "123456": "123456",
		"=1+1": "'=1+1", "  @x": "'  @x", "ann;=1+1;.txt": "ann;'=1+1;.txt", `a;"=1";;-2`: `a;'"=1";;'-2`,
		"\t\t=1": "\t\t'=1", "a\n+1": "a\n'+1", "007": "'007", sudoku: "'" + sudoku, "Zo\xeb": "Zo\ufffd",
	} {
		if got := asText(field); got != want {
			t.Errorf("%q is written as %q, want %q", field, got, want)
		}
	}
}
