package export

// Progress hears how far a long export has got.
type Progress interface {
	// Report says that so many pages or frames are done. The total is 0 until it is known.
	Report(done, total int)
}

func report(p Progress, done, total int) {
	if p != nil {
		p.Report(done, total)
	}
}
