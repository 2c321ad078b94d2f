package lines

import (
	"regexp"
	"strings"
	"unicode"
)

// This file tells a title, which may be passed over, from a damaged row or
// sign, which may not.

const signWords = `signs?|bars|constraints?|inequalit(y|ies)|ineqs?|relations?|horizontal|vertical`

// What a line of words may be.
var (
	// Heading is how the title of a puzzle usually starts or ends.
	Heading = regexp.MustCompile(`(?i)^\W*(puzzle|grid|board|game|level|size|sudoku|futoshiki|trivial|easy|medium|hard|expert|example|solution|no\b|\d)|:$`)
	// Label is bare, as in "Signs:". Any further word might change how they are read.
	Label = regexp.MustCompile(`(?i)^[\s*_=\[-]*(the )?((start|rel|` + signWords + `)[\s*_=\]:,;-]*)+$`)
	// AboutSigns and AboutSolution match titles and keys that announce those.
	AboutSigns    = regexp.MustCompile(`(?i)(^|[^a-z])(` + signWords + `|less|greater|smaller|larger|lt|gt)` + `([^a-z]|$|(?-i:[A-Z]))`)
	AboutSolution = regexp.MustCompile(`(?i)solution|answer|(^|[^a-z])solved`)
	// CellName is a name such as B3 or r2c3.
	CellName = regexp.MustCompile(`(?i)\b[a-z]\d\b|\br\dc\d\b`)
)

var (
	wordlessTitle = regexp.MustCompile(`(?i)^(\(?\d+[.):]|\d+ ?[x×] ?\d+|n ?[=:] ?\d+|(\d{4}[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.](19|20)\d\d)([ T]\d\d:[\d:]+)?)$`)
	loneSign      = regexp.MustCompile(`(^|[\s\d.])[<>^]([\s\d.]|$)`)
	runOfCells    = regexp.MustCompile(`[0-9._<>-]{21}|([0-9.]{9}\W+){3}|(\b\d[ ,;]+){8}\d`)
	markupTag     = regexp.MustCompile(`</?[A-Za-z][^<>]*>`)
)

// countWords counts words, and digits or dots that stand alone.
func countWords(text string) (words, digits int) {
	text = strings.ReplaceAll(text, "\uFFFD\uFFFD\uFFFD", "word") // in a script that was not decoded
	for token := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' }) {
		letters := strings.IndexFunc(token+".", func(r rune) bool { return !unicode.IsLetter(r) })
		switch {
		case len(token) == 1 && letters == 0:
			digits++
		case letters > 1 && !ConsistsOf(token[:letters], "vVxX"), strings.HasSuffix(token, "th"):
			words++
		}
	}
	return words, digits
}

// IsTitle reports whether a line is words and not data. Below the first
// puzzle it is stricter, for there the line may have been meant as a sign.
func IsTitle(text string, belowPuzzle bool) bool {
	text = Trim(text)
	words, digits := countWords(text)
	if words == 0 {
		return wordlessTitle.MatchString(text)
	}
	names := CellName.FindAllStringIndex(text, 4)
	statesSigns := (digits > 3 || len(names) > 3) && (HoldsSign(text) || strings.Contains(text, " than "))
	switch {
	case digits > 2 && digits > words+1, HoldsCells(text), statesSigns, words == 1 && loneSign.MatchString(text):
		return false
	case !belowPuzzle:
		return true
	}
	isHeading := Heading.MatchString(text)
	namesCells := len(names) > 1 || len(names) == 1 && (names[0][0] == 0 || words == 1 && !isHeading)
	givesPlaces := digits > 1 && text[0]-'0' <= 9 || digits > 2 && !isHeading
	isMistypedVs := words == 1 && len(Trim(BlankOut(text, "vV"))) == 1
	return !HoldsSign(text) && !namesCells && !givesPlaces && !isMistypedVs
}

// HoldsCells reports whether text has more digits in a row than a name or date would.
func HoldsCells(text string) bool {
	return len(text) > 16 && runOfCells.MatchString(strings.ReplaceAll(strings.ReplaceAll(text, "----", ""), "__", ""))
}

// HoldsSign reports whether text has an inequality sign, outside any HTML tags.
func HoldsSign(text string) bool {
	return strings.ContainsAny(text, "<>^≤≥") && strings.ContainsAny(markupTag.ReplaceAllString(text, ""), "<>^≤≥")
}

// IsRule reports whether a line only rules off boxes or puzzles.
func IsRule(text string) bool {
	return ConsistsOf(text, "-+=|*:.~"+Separators) && !strings.Contains(text, ".-.") &&
		(strings.Contains(text, "--") && !strings.Contains(text, "..") || strings.ContainsAny(text, "=+"))
}
