// Package enum lists and reads the values of an enumeration, by the names that
// they print as.
package enum

import (
	"fmt"
	"strings"
)

// UpTo lists the values from 0 to last.
func UpTo[T ~uint8](last T) []T {
	all := make([]T, int(last)+1)
	for i := range all {
		all[i] = T(i)
	}
	return all
}

// Parse returns the value that has a name. Letter case does not matter, nor do
// spaces, hyphens and underscores between the letters. The refusal is the whole
// message for any other name: a format whose arguments are that name, and the
// right ones with commas between.
func Parse[T any](name string, values []T, refusal string) (none T, err error) {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = fmt.Sprint(value)
		if strings.EqualFold(letters(name), letters(names[i])) {
			return value, nil
		}
	}
	return none, fmt.Errorf(refusal, name, strings.Join(names, ", "))
}

var withoutSeparators = strings.NewReplacer(" ", "", "-", "", "_", "")

func letters(name string) string {
	name = strings.TrimSpace(name)
	if strings.Trim(name, "-_") != name {
		return name // a heading such as "-- Sudoku --" is no name
	}
	return withoutSeparators.Replace(name)
}
