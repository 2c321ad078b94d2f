package export_test

import (
	"context"
	"fmt"
	"io"
	"log"

	"futoshiki/game/export"
	"futoshiki/solver/format"
)

func ExampleGIF() {
	p, err := format.Parse("0-0<0---0<2-0<--0-0-0")
	if err != nil {
		log.Fatal(err)
	}
	film, err := export.GIF(context.Background(), io.Discard, p, export.GIFOptions{})
	fmt.Println(film.Frames, film.Solved, err)
	// Output: 10 true <nil>
}
