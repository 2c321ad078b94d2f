package gameplay

import (
	"regexp"
	"testing"
)

func FuzzAnEditIsReadIfItHasTheStoredForm(f *testing.F) {
	form := regexp.MustCompile(`^[A-I][1-9]=\d(@\d\d?)?(:[1-9]{1,9})?(~[1-9]{1,9})?(#[1-6])?(![1-3])?(/[1-9]@\d\d?)*$`)
	for _, word := range []string{
		"A1=5", "I9=0@12:23~4#6!3/2@1/9@10", "", "A1=", "J1=1", "A0=1", "A1:1", "A1=12", "A1=1@", "A1=1@123", "A1=0:",
		"A1=0:10", "A1=0~2:3", "A1=0#7", "A1=0!4", "A1=0/2", "A1=0/0@1", "A1=0/23@1", "A1=0/", "A1=1x",
	} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		var edit Edit
		if read := edit.parse(word); read != form.MatchString(word) {
			t.Errorf("reading %q gives %v", word, read)
		}
	})
}
