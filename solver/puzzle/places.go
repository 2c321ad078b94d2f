package puzzle

// Places holds, at d-1, the cells where the digit d can stand. It is
// [Candidates] seen by digit, so one subtraction takes a digit from many cells.
type Places [MaxSize]CellSet

// At returns the digits that can stand in a cell. It is written out for speed.
func (p *Places) At(c Cell) Digits {
	i := c % 64
	if c < 64 {
		return Digits(p[0].low>>i&1 + 2*(p[1].low>>i&1+2*(p[2].low>>i&1)) +
			8*(p[3].low>>i&1+2*(p[4].low>>i&1+2*(p[5].low>>i&1))) +
			64*(p[6].low>>i&1+2*(p[7].low>>i&1+2*(p[8].low>>i&1))))
	}
	return Digits(p[0].high>>i&1 + 2*(p[1].high>>i&1+2*(p[2].high>>i&1)) +
		8*(p[3].high>>i&1+2*(p[4].high>>i&1+2*(p[5].high>>i&1))) +
		64*(p[6].high>>i&1+2*(p[7].high>>i&1+2*(p[8].high>>i&1))))
}
