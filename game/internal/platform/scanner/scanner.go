// Package scanner answers the game's requests with the picture reader. A desktop
// calls it directly, and a browser through the program in the folder worker.
package scanner

import (
	"context"
	"errors"
	"image"
	"slices"

	"github.com/disintegration/imaging"

	"futoshiki/game/internal/model/photo"
	"futoshiki/solver/scan"
)

// wholeSide bounds the picture on which corners are marked.
const wholeSide = 1000

var faults = map[scan.Refusal]photo.Fault{
	scan.ErrNoPuzzle: photo.NoBoard, scan.ErrNotPicture: photo.NotPicture, scan.ErrDamaged: photo.Damaged, scan.ErrPDF: photo.PDF,
	scan.ErrHEIC: photo.HEIC, scan.ErrTooManyBytes: photo.TooManyBytes, scan.ErrTooManyPixels: photo.TooManyPixels,
}

// Read fails only if the context ends.
func Read(ctx context.Context, request photo.Request) (answer photo.Reading, err error) {
	if !request.Whole {
		answer, err = read(ctx, request)
	}
	if request.Whole || errors.Is(err, scan.ErrNoPuzzle) {
		whole, previewErr := scan.Preview(ctx, request.File)
		if previewErr != nil {
			err = previewErr
		} else {
			answer.Picture = (*image.RGBA)(imaging.Fit(whole, wholeSide, wholeSide, imaging.Box)) // the two agree where all is opaque
		}
	}
	if refusal, refused := errors.AsType[scan.Refusal](err); refused {
		answer.Fault, err = faults[refusal], nil
	}
	return answer, err
}

func read(ctx context.Context, request photo.Request) (photo.Reading, error) {
	var corners *scan.Corners
	if c := request.Corners; c != nil {
		corners = &scan.Corners{scan.Point(c[0]), scan.Point(c[1]), scan.Point(c[2]), scan.Point(c[3])}
	}
	reading, err := scan.Read(ctx, request.File, corners)
	if err != nil {
		return photo.Reading{}, err
	}
	var doubts []photo.Place
	for _, cell := range reading.DoubtfulCells {
		doubts = append(doubts, photo.Place{cell, cell})
	}
	for _, sign := range reading.DoubtfulSigns {
		doubts = append(doubts, sign)
	}
	slices.SortFunc(doubts, func(a, b photo.Place) int { return slices.Compare(a[:], b[:]) })
	return photo.Reading{Line: reading.Puzzle.String(), Doubts: doubts, Picture: (*image.RGBA)(reading.Straightened)}, nil
}
