package format_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"futoshiki/solver/format"
)

func ExampleParse() {
	p, err := format.Parse("3:0,0,0L,0,2L,0,0U,0,0,")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p)
	// Output: 0-0<0---0<2-0<--0-0-0
}

func ExampleRead() {
	list := strings.NewReader("0<0--0-0\n3<0--0-0\n0-0--0>0\n")
	for entry, err := range format.Read(list, format.Options{Name: "list.txt"}) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(entry.Line, entry.Puzzle.Signs())
	}
	// Output:
	// 1 [A1 < A2]
	// list.txt: line 2: A1 holds 3, but a 2×2 board has only the digits 1 to 2
	// 3 [B2 < B1]
}

func ExampleWriter() {
	p, err := format.Parse("0<0>-1-0")
	if err != nil {
		log.Fatal(err)
	}
	w, err := format.NewWriter(os.Stdout, format.Picture)
	if err != nil {
		log.Fatal(err)
	}
	if err := w.Write(p); err != nil {
		log.Fatal(err)
	}
	// Output:
	// . < .
	// v
	// 1   .
}
