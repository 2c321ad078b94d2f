package notation

import "fmt"

// fault is why a format does not fit. Where none fits, the fault of the one
// that reached furthest is reported.
type fault struct {
	line, reach int
	err         error
	// doubt means that the format fits in two ways, so no other may win.
	doubt bool
	// oneLine means that the bad puzzle is that line alone.
	oneLine bool
}

func (in *input) faultAt(i int, format string, args ...any) *fault {
	return &fault{line: in.at(i).line, reach: i, err: fmt.Errorf(format, args...)}
}

func (f *fault) reaching(i int) *fault {
	f.reach = i
	return f
}

func (f *fault) inDoubt() *fault {
	f.doubt = true
	return f
}

// further returns the fault that reached further; either may be nil.
func further(a, b *fault) *fault {
	if a == nil || b != nil && !a.doubt && (b.doubt || b.reach > a.reach) {
		return b
	}
	return a
}
