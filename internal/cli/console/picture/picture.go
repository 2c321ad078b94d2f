// Package picture lets a photo or a screenshot stand wherever a file of puzzles does.
package picture

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"futoshiki/solver/format"
	"futoshiki/solver/scan"
	"futoshiki/solver/source"
)

// Reader reads text and pictures alike. A reading that is not certain is an error.
func Reader(ctx context.Context) source.Reader {
	return func(r io.Reader, opts format.Options) iter.Seq2[format.Entry, error] {
		r, isPicture := sniff(r)
		if !isPicture {
			return format.Read(r, opts)
		}
		line, err := read(ctx, r)
		if err != nil {
			return lone(format.Entry{Name: opts.Name, Lost: 1}, &format.Error{Name: opts.Name, Err: err})
		}
		opts.From = format.Line
		return format.Read(strings.NewReader(line), opts)
	}
}

// Skim is a reader for counting: a picture gives one empty entry, and is not decoded.
func Skim(r io.Reader, opts format.Options) iter.Seq2[format.Entry, error] {
	r, isPicture := sniff(r)
	if isPicture {
		return lone(format.Entry{}, nil)
	}
	return format.Read(r, opts)
}

func lone(entry format.Entry, err error) iter.Seq2[format.Entry, error] {
	return func(yield func(format.Entry, error) bool) { yield(entry, err) }
}

// sniff waits for no more than one line, whose writer may be waiting for the answer.
func sniff(r io.Reader) (whole io.Reader, isPicture bool) {
	const enough = 16
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(1)
	for err == nil && len(head) < enough && (head[len(head)-1] != '\n' || len(head) < buffered.Buffered()) {
		head, err = buffered.Peek(len(head) + 1)
	}
	if errors.Is(err, io.EOF) { // a keyboard says so only once
		return bytes.NewReader(head), scan.IsPicture(head)
	}
	return buffered, scan.IsPicture(head)
}

func read(ctx context.Context, r io.Reader) (line string, err error) {
	data, err := io.ReadAll(io.LimitReader(r, scan.MaxBytes+1))
	if err != nil {
		return "", err
	}
	reading, err := scan.Read(ctx, data, nil)
	if err != nil {
		return "", err
	}
	if !reading.Certain {
		return "", fmt.Errorf("%s; compare this best reading with the picture, mend it, and give it in the picture's place: '%v'", doubts(reading), reading.Puzzle)
	}
	return reading.Puzzle.String(), nil
}

func doubts(reading scan.Reading) string {
	var places, faults []string
	for _, cell := range reading.DoubtfulCells {
		places = append(places, cell.String())
	}
	for _, sign := range reading.DoubtfulSigns {
		places = append(places, fmt.Sprintf("the sign between %v and %v", sign[0], sign[1]))
	}
	if reading.Solutions != 1 {
		faults = append(faults, "the puzzle as read has "+[]string{0: "no solution", 2: "several solutions"}[reading.Solutions])
	}
	if len(places) > 0 {
		faults = append(faults, "the picture leaves doubt about "+strings.Join(places, ", "))
	}
	return strings.Join(faults, ", and ")
}
