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
	"futoshiki/internal/phrase"
	"futoshiki/solver/scan"
)

// wholeSide bounds the picture on which corners are marked.
const wholeSide = 1000

var refusals = map[scan.Refusal]phrase.Message{
	scan.ErrNotPicture:    "That file is not a picture that the game can read. Save it as a JPEG or a PNG.",
	scan.ErrDamaged:       "That picture is damaged or cut short. Copy it again, or take another.",
	scan.ErrPDF:           "The game cannot read a PDF. Take a screenshot of the puzzle, and use that.",
	scan.ErrHEIC:          "The game cannot read a HEIC or AVIF picture. Save it as a JPEG, or take a screenshot of it.",
	scan.ErrTooManyBytes:  photo.TooManyBytes,
	scan.ErrTooManyPixels: "That picture has more than 50 megapixels. Crop it to the puzzle, or save a smaller copy.",
}

// Read fails only if the context ends.
func Read(ctx context.Context, request photo.Request) (answer photo.Reading, err error) {
	if !request.Whole {
		answer, err = read(ctx, request)
	}
	if request.Whole || errors.Is(err, scan.ErrNoPuzzle) {
		answer.Picture, err = whole(ctx, request.File)
	}
	if refusal, refused := errors.AsType[scan.Refusal](err); refused {
		return photo.Reading{Refusal: refusals[refusal]}, nil
	}
	return answer, err
}

func whole(ctx context.Context, file []byte) (*image.RGBA, error) {
	picture, err := scan.Preview(ctx, file)
	if err != nil {
		return nil, err
	}
	return (*image.RGBA)(imaging.Fit(picture, wholeSide, wholeSide, imaging.Box)), nil // the two kinds agree where all is opaque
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
