package phrase_test

import (
	"errors"
	"slices"
	"testing"

	"futoshiki/internal/phrase"
)

type chip struct{ name string }

func expect(t *testing.T, wanted map[string]phrase.Phrase) {
	t.Helper()
	for want, p := range wanted {
		if got := p.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEnglish(t *testing.T) {
	row := phrase.New("row {letter}", "A")
	expect(t, map[string]phrase.Phrase{
		"Row A needs 3, and row A lacks it.": phrase.New("{Unit} needs {digit}, and {unit} lacks it.", row, 3),
		"A1 took one guess.":                 phrase.Count(1, "{cell} took one guess.", "{cell} took {count} guesses.", "A1"),
		"A1 took 4,000 guesses.":             phrase.Count(int64(4000), "{cell} took one guess.", "{cell} took {count} guesses.", "A1"),
		"Mark":                               phrase.New("verb|Mark"),
		"Open {a|b}.txt":                     phrase.New("Open {file}", "{a|b}.txt"),
		"1":                                  phrase.And(1),
		"One. Two. Three.":                   phrase.Sentences("One.", "", phrase.New("Two."), "Three."),
		"3 and 4":                            phrase.Digits(3, 4),
		"1 and 2":                            phrase.And(1, 2),
		"1, 2, 3 or 4":                       phrase.Or(1, 2, 3, 4),
	})
}

func TestPartsLeaveOtherValuesToTheCaller(t *testing.T) {
	got := phrase.New("{Cells} are wrong.", phrase.And(chip{"A1"}, chip{"B2"})).Parts()
	if want := []any{chip{"A1"}, " and ", chip{"B2"}, " are wrong."}; !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestACatalogueReordersCountsAndFallsBack(t *testing.T) {
	french, err := phrase.Read("fr", []byte(`{
		"{a} is under {b}": "{B} dépasse {a}, à 100 %",
		"{count} cells": {"one": "{count} case", "other": "{count} cases"},
		"Undo": ""}`))
	if err != nil {
		t.Fatal(err)
	}
	french.Use()
	defer phrase.English.Use()
	expect(t, map[string]phrase.Phrase{
		"Y dépasse x, à 100 %": phrase.New("{a} is under {b}", "x", "y"),
		"0 case":               phrase.Count(0, "{count} cell", "{count} cells"),
		"1\u00a0200 cases":     phrase.Count(1200, "{count} cell", "{count} cells"),
		"2,5 s":                phrase.New("{seconds} s", 2.5),
		"Undo":                 phrase.New("Undo"),
		"1 hint":               phrase.Count(1, "{count} hint", "{count} hints"),
	})
}

func TestSpanishConjunctionsSuitWhatFollows(t *testing.T) {
	spanish, err := phrase.Read("es", []byte(`{
		"{others} and {last}": "{others} y {last}",
		"{others} or {last}": "{others} o {last}",
		"after a not|{others} or {last}": "{others} ni {last}",
		"in a list, with any article|{digit}": "el {digit}",
		"{a} and {b} clash": "{a} y {b} chocan"}`))
	if err != nil {
		t.Fatal(err)
	}
	spanish.Use()
	defer phrase.English.Use()
	expect(t, map[string]phrase.Phrase{
		"7 u 8":          phrase.Or(7, 8),
		"8 o 9":          phrase.Or(8, 9),
		"7 y 8":          phrase.And(7, 8),
		"el 7 y el 8":    phrase.Digits(7, 8),
		"7 ni 8":         phrase.Nor(7, 8),
		"A, B e I":       phrase.And("A", "B", "I"),
		"H1 e I1 chocan": phrase.New("{a} and {b} clash", "H1", "I1"),
	})
}

func TestNamesMayBeListedUnlikeDigits(t *testing.T) {
	japanese, err := phrase.Read("ja", []byte(`{
		"{others} and {last}": "{others}、{last}",
		"between names|{others} and {last}": "{others}と{last}"}`))
	if err != nil {
		t.Fatal(err)
	}
	japanese.Use()
	defer phrase.English.Use()
	expect(t, map[string]phrase.Phrase{"3、4": phrase.And(3, 4), "A行と4列目": phrase.AndNames("A行", "4列目")})
}

func TestAnErrorWrapsItsCauseAndFollowsTheLanguage(t *testing.T) {
	err := phrase.Error("line {number}: {cause}", 3, errors.ErrUnsupported)
	german, _ := phrase.Read("de", []byte(`{"line {number}: {cause}": {"description": "a note", "other": "Zeile {number}: {cause}"}}`))
	german.Use()
	defer phrase.English.Use()
	if !errors.Is(err, errors.ErrUnsupported) || err.Error() != "Zeile 3: unsupported operation" {
		t.Errorf("got %q", err)
	}
}
