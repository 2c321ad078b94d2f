package draw

import (
	"strings"
	"testing"
)

func TestJapaneseKeepsTogetherWhatIsReadAsOne(t *testing.T) {
	style := Style{Size: 16}
	for text, want := range map[string]string{
		"D行と3列":    "D行|と|3列",
		"1〜4のマスを":  "1〜4の|マス|を",
		"局面をコピー":   "局|面|を|コピー",
		"ソードフィッシュ": "ソードフィッシュ",
		"入ります。次":   "入|り|ます。|次",
		"A1、B2です。": "A1、|B2です。",
	} {
		if got := strings.Join(style.Words(text, 300), "|"); got != want {
			t.Errorf("%s is cut as %s, not %s", text, got, want)
		}
	}
	if got := strings.Join(style.Wrap("ソードフィッシュ", 4.5*style.Size), "|"); got != "ソード|フィッ|シュ" {
		t.Errorf("a word that is wider than a line is cut as %s", got)
	}
}
