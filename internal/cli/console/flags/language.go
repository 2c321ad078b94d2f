package flags

import (
	"cmp"
	"fmt"

	"futoshiki/assets/languages"
)

// Language is the flag of the commands that can speak another language than English.
type Language struct {
	Lang string `placeholder:"LANGUAGE" help:"One of ${languages}."`
}

// AfterApply is called by the parser.
func (l Language) AfterApply() error {
	language, err := languages.Load(cmp.Or(l.Lang, "en"))
	if err != nil {
		return fmt.Errorf("--lang: %w", err)
	}
	language.Use()
	return nil
}
