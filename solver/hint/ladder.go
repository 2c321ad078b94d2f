package hint

import "context"

// climber takes a board up the ladder as fast as it can, keeping no reasons.
// Every technique only gains from fewer candidates, so where the climb ends
// does not depend on the order in which it finds things.
type climber struct {
	board
	// unseen holds, for each rung, the units changed since it last looked.
	unseen [ForcingChain]unitSet
	// next is where the hunt for a wrong supposition goes on from.
	next    cell
	hardest Technique
	// moments counts the times that an expert technique was needed.
	moments int
}

func (b *board) climber() climber {
	c := climber{board: *b}
	c.unsettle()
	return c
}

// step applies the lowest rung from first to last that changes anything, and
// reports whether one did.
func (c *climber) step(first, last Technique) bool {
	for t := Fork; t < ForcingChain; t++ {
		c.unseen[t] |= c.touched
	}
	c.touched = 0
	for t := first; t <= last; t++ {
		units := c.unseen[t]
		if units == 0 {
			continue
		}
		c.unseen[t] = 0
		var f findings
		if c.findPatterns(t, units, &f); f.taken > 0 {
			c.hardest = max(c.hardest, t)
			return true
		}
	}
	return false
}

// climbHard goes as far as the hard techniques lead, and reports whether the
// board is left neither solved nor dead.
func (c *climber) climbHard() (stuck bool) {
	for {
		if c.propagate(OnlyPlace); c.dead || c.open.empty() {
			return false
		}
		if !c.step(Fork, HiddenQuad) {
			return true
		}
	}
}

// climbExpert goes as far as any technique leads without nesting. If inOrder,
// it tries the rungs in order, for a rating; otherwise it starts with the
// suppositions, which find the most.
func (c *climber) climbExpert(ctx context.Context, inOrder bool) error {
	for c.climbHard() {
		if err := ctx.Err(); err != nil {
			return err
		}
		progress := inOrder && c.step(XWing, LineCases) || c.refuteOne() || c.step(XWing, LineCases)
		if !progress {
			break
		}
		c.moments++
	}
	return nil
}

// refuteOne removes a candidate that easily leads to a contradiction, and
// reports whether there was one. It starts with the cells of two candidates,
// where success places a digit.
func (c *climber) refuteOne() bool {
	var probe prober
	for _, pairs := range [...]bool{true, false} {
		for range len(c.cand) {
			at := c.next
			if set := c.cand[at]; !single(set) && (set.Len() == 2) == pairs {
				if wrong := probe.wrong(&c.board, at); wrong != 0 {
					c.remove(at, wrong)
					c.hardest = Refutation
					return true
				}
			}
			c.next = (at + 1) % cell(len(c.cand))
		}
	}
	return false
}
