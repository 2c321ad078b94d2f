package hint

// effect is what a deduction concludes.
type effect uint8

const (
	removes effect = iota
	places
	supposes
	// The contradictions.
	noDigit
	noPlace
	brokenSign
)

// deduction is one use of a technique, before it is put into words.
type deduction struct {
	technique Technique
	effect    effect
	side      side
	unit      unit
	// Every target loses, or takes, the same digits.
	digits  digits
	targets cellSet

	// The pattern. Each technique's file says what these mean to it.
	set   digits
	cells cellSet
	lines unitSet
	path  path
	proof *proof
}

// path is a few cells in order, each with some digits.
type path struct {
	len   int
	cells [stride]cell
	sets  [stride]digits
}

func (p *path) add(c cell, set digits) {
	p.cells[p.len], p.sets[p.len] = c, set
	p.len++
}

func (d *deduction) target() cell { return d.targets.first() }

func (d *deduction) contradicts() bool { return d.effect >= noDigit }

// findings receives what the techniques find. The grader takes each deduction
// at once and keeps nothing; the explainer collects them to choose from.
type findings struct {
	collect bool
	list    []deduction
	// taken counts the deductions applied, when not collecting.
	taken int
}

// offer passes on a deduction that removes digits, if it changes anything.
func (b *board) offer(f *findings, d *deduction) {
	d.targets = d.targets.and(b.open)
	switch {
	case b.union(d.targets)&d.digits == 0:
	case f.collect:
		f.list = append(f.list, *d)
	default:
		f.taken++
		for c := range d.targets.all() {
			b.remove(c, d.digits)
		}
	}
}

// findPatterns looks for a technique from Fork to LineCases. Those that work
// within one unit look only in the units given.
func (b *board) findPatterns(t Technique, units unitSet, f *findings) {
	switch t {
	case Fork:
		b.findForks(f)
	case LockedCandidates:
		b.findLocked(f)
	case NakedPair, NakedTriple, NakedQuad:
		b.findNaked(t, units, f)
	case HiddenPair, HiddenTriple, HiddenQuad:
		b.findHidden(t, units, f)
	case XWing, Swordfish, Jellyfish:
		b.findFish(t, f)
	case XYWing:
		b.findWings(f)
	case LineCases:
		b.findCases(units, f)
	}
}

// findEasy collects the techniques that propagate applies, with their reasons.
func (b *board) findEasy(f *findings) {
	b.findSingletons(f)
	b.findForced(f)
	b.findOnlyPlaces(f)
	if !b.signed.empty() {
		b.findChains(f)
	}
}

func (d *deduction) fills() bool { return d.effect == places || d.effect == supposes }

// homes returns the units that must each have the digits in set.
func (d *deduction) homes() unitSet {
	if d.technique.Level() == Expert {
		return d.lines & (unitSet(anyDigit) << (d.unit / stride * stride))
	}
	return 1 << d.unit
}
