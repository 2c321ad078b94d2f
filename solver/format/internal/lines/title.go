package lines

import (
	"regexp"
	"strings"
	"unicode"
)

// This file tells a title, which may be passed over, from a damaged row or
// sign, which may not.

var (
	wordlessTitle = regexp.MustCompile(`(?i)^(\(?\d+[.):]|\d+ ?[x×] ?\d+|n ?[=:] ?\d+|(\d{4}[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.](19|20)\d\d)([ T]\d\d:[\d:]+)?)$`)
	heading       = regexp.MustCompile(`(?i)^\W*(puzzle|grid|board|game|level|size|sudoku|futoshiki|trivial|easy|medium|hard|expert|example|no\b|\d)|:$`)
	// A label is bare: any further word might change how the signs are read.
	sectionLabel = regexp.MustCompile(`(?i)^[\s*_=\[-]*(the )?((signs?|constraints?|inequalit(y|ies)|relations?|horizontal|vertical)[\s*_=\]:,;-]*)+$`)
	codeFence    = regexp.MustCompile("^\\s*```+([A-Za-z]+\\w*)?\\s*$")
	cellName     = regexp.MustCompile(`(?i)\b[a-z]\d\b|\br\dc\d\b`)
	loneSign     = regexp.MustCompile(`(^|[\s\d.])[<>^]([\s\d.]|$)`)
	longDigitRun = regexp.MustCompile(`[0-9._<>-]{21}`)
	markupTag    = regexp.MustCompile(`</?[A-Za-z][^<>]*>`)
)

// countWords counts words, and digits or dots that stand alone.
func countWords(text string) (words, digits int) {
	for _, token := range strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.'
	}) {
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
	switch {
	case words == 0:
		return wordlessTitle.MatchString(text)
	case longDigitRun.MatchString(strings.ReplaceAll(strings.ReplaceAll(text, "----", ""), "__", "")):
		return false
	case digits > 2 && digits > words+1, words == 1 && loneSign.MatchString(text):
		return false
	case !belowPuzzle:
		return true
	}
	return !mightBeSign(text, words, digits)
}

func mightBeSign(text string, words, digits int) bool {
	names := cellName.FindAllStringIndex(text, 2)
	startsWithDigit := text[0] >= '0' && text[0] <= '9'
	return strings.ContainsAny(markupTag.ReplaceAllString(text, ""), "<>^≤≥") ||
		len(names) == 2 || len(names) == 1 && (names[0][0] == 0 || words == 1 && !heading.MatchString(text)) ||
		words == 1 && len(Pack(strings.ReplaceAll(strings.ToLower(text), "v", ""))) == 1 ||
		digits > 1 && startsWithDigit || digits > 2 && !heading.MatchString(text)
}

// IsRule reports whether a line only rules off boxes or puzzles.
func IsRule(text string) bool {
	return ConsistsOf(text, "-+=|*:.~ \t,;") && !strings.Contains(text, ".-.") &&
		(strings.Contains(text, "--") && !strings.Contains(text, "..") || strings.Contains(text, "==") || strings.Contains(text, "+"))
}

// IsHeading reports whether text starts as the title of a puzzle usually does.
func IsHeading(text string) bool { return heading.MatchString(text) }

// IsLabel reports whether text only names a part of a puzzle, as "Signs:" does.
func IsLabel(text string) bool { return sectionLabel.MatchString(text) }

// IsCodeFence reports whether the line opens or closes a block of Markdown code.
func IsCodeFence(line []byte) bool { return codeFence.Match(line) }

// NamesCell reports whether text holds a name such as B3 or r2c3.
func NamesCell(text string) bool { return cellName.MatchString(text) }
