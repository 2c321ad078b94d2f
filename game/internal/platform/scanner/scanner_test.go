package scanner

import (
	"testing"

	"futoshiki/game/internal/model/photo"
	"futoshiki/solver/scan"
)

func TestTheGameKnowsTheReadersFilesAndRefusals(t *testing.T) {
	for _, head := range []string{
		"\xff\xd8\xff\xe0", "\x89PNG\r\n\x1a\n", "GIF89a", "RIFF\x10\x00\x00\x00WEBPVP8 ", "II*\x00", "MM\x00*", "BM\x36\x00\x01\x00\x00\x00\x00\x00", "%PDF-1.7", "\x00\x00\x00\x18ftypheic",
		"", "0-0<0---0<2-0<--", "BMW's puzzles\n", "\xff\xfe0\x00-\x00", "RIFF\x10\x00\x00\x00WAVE",
	} {
		if got, want := photo.Is([]byte(head)), scan.IsPicture([]byte(head)); got != want {
			t.Errorf("%q is a picture to the game: %v, and to the reader: %v", head, got, want)
		}
	}
	for refusal := scan.ErrNotPicture; refusal.Error() != ""; refusal++ {
		if refusals[refusal] == "" {
			t.Errorf("the game has no word for %q", refusal)
		}
	}
	if photo.MaxBytes != scan.MaxBytes {
		t.Errorf("the game reads %d bytes of a picture, and the reader takes %d", photo.MaxBytes, scan.MaxBytes)
	}
}
