package console

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"testing"
)

func TestResultsKeepTheirOrderInBoundedMemory(t *testing.T) {
	const jobs, count = 4, 200_000
	var taken atomic.Int64
	next := 0
	err := InOrder(New(t.Context(), Streams{Out: io.Discard}), jobs, func(yield func(int) bool) {
		for i := 0; i < count && yield(i); i++ {
			taken.Add(1)
		}
	}, func(_ context.Context, i int) int { return i }, func(i int) error {
		if ahead := int(taken.Load()) - i; i != next || ahead > (jobs*batchesPerJob+16)*largestBatch {
			t.Fatalf("got %d for %d, with the input %d ahead", i, next, ahead)
		}
		next++
		return nil
	})
	if err != nil || next != count {
		t.Errorf("%d results, and %v", next, err)
	}
}

// If the others waited for the slow one, this would hang.
func TestWorkGoesOnPastASlowInput(t *testing.T) {
	passed := make(chan struct{})
	var got []int
	err := InOrder(New(t.Context(), Streams{Out: io.Discard}), 2, Numbers(0, 20), func(_ context.Context, i int) int {
		switch i {
		case 0:
			<-passed
		case 19:
			close(passed)
		}
		return i
	}, func(i int) error { got = append(got, i); return nil })
	if err != nil || !slices.Equal(got, slices.Collect(Numbers(0, 20))) {
		t.Errorf("%v, and %v", got, err)
	}
}

func TestAnInterruptLeavesNoGapInTheResults(t *testing.T) {
	const stopAt = 50_000
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	next := 0
	err := InOrder(New(ctx, Streams{Out: io.Discard}), 4, Numbers(0, 10*stopAt), func(_ context.Context, i int) int {
		if i == stopAt {
			interrupt()
		}
		return i
	}, func(i int) error {
		if i != next {
			t.Fatalf("got %d for %d", i, next)
		}
		next++
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("ended with %v", err)
	}
}
