package phrase

// Error is New for an error, which is put into words only when it is shown. It wraps any error among the values.
func Error(m Message, values ...any) error { return &fault{New(m, values...)} }

type fault struct{ text Phrase }

func (f *fault) Error() string { return f.text.String() }

func (f *fault) Unwrap() error {
	for _, value := range f.text.values {
		if err, ok := value.(error); ok {
			return err
		}
	}
	return nil
}
