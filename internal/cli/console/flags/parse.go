package flags

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Names teach the parser the solver's names, for flags that point to a value of such a type.
var Names = []kong.Option{
	named(format.ParseFormat), named(puzzle.ParseKind), named(solver.ParseStrategy), named(hint.ParseLevel), named(hint.ParseTechnique),
	kong.KindMapper(reflect.String, kong.MapperFunc(exactString)),
}

// exactString keeps the bytes of a file's name, where the parser would replace those that are not UTF-8.
func exactString(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	target.SetString(token.String())
	return err
}

// named takes an empty name, as from a script's unset variable, for no choice.
func named[T any](parse func(string) (T, error)) kong.Option {
	return kong.TypeMapper(reflect.TypeFor[*T](), kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		var name string
		target.SetZero()
		if err := ctx.Scan.PopValueInto("name", &name); err != nil || name == "" {
			return err
		}
		value, err := parse(name)
		target.Set(reflect.ValueOf(&value))
		return err
	}))
}

// CheckRanges holds each number that was given to the min and max in its flag's tag.
func CheckRanges(parsed *kong.Context) error {
	for _, flag := range parsed.Flags() {
		if !flag.Set || !flag.Tag.Has("min") {
			continue
		}
		number := reflect.Indirect(flag.Target).Convert(reflect.TypeFor[float64]()).Float()
		least, _ := flag.Tag.GetFloat("min")
		most, _ := flag.Tag.GetFloat("max")
		reachesLeast := number >= least // as NaN does not
		switch {
		case flag.Tag.Has("max") && (!reachesLeast || number > most):
			return fmt.Errorf("--%s must be from %v to %v", flag.Name, least, most)
		case !reachesLeast && least == 0:
			return fmt.Errorf("--%s cannot be negative", flag.Name)
		case !reachesLeast:
			return fmt.Errorf("--%s must be at least %v", flag.Name, least)
		}
	}
	return nil
}

// Range is one number, or those from First to Last.
type Range struct{ First, Last int64 }

// UnmarshalText reads "5" or "4-7".
func (r *Range) UnmarshalText(text []byte) error {
	first, last, isRange := strings.Cut(string(text), "-")
	if !isRange {
		last = first
	}
	r.First, _ = strconv.ParseInt(first, 10, 64)
	r.Last, _ = strconv.ParseInt(last, 10, 64)
	if r.First < 1 || r.Last < r.First {
		return fmt.Errorf("%q is not a number from 1 up, or a rising range such as 4-7", text)
	}
	return nil
}

// IsLong reports whether the range has more than one number.
func (r Range) IsLong() bool { return r.Last > r.First }

// ValueOr returns the value of a flag that was given, or else the usual one.
func ValueOr[T any](given *T, usual T) T {
	if given == nil {
		return usual
	}
	return *given
}
