// Train makes the weights of the reader's two networks, for digits and for signs,
// in the current folder. It learns from fonts and simulated wear alone, and is
// seeded. The fonts are those of the Debian packages in the Makefile's FONTS.
package main

import (
	"log"
	"math"
	"math/rand/v2"
	"os"

	"futoshiki/solver/scan/internal/glyph"
	"futoshiki/solver/scan/internal/gray"
)

const (
	batchSize = 32
	peakRate  = 0.003
	// Only one in so many samples that the network already knows is learnt
	// from, with that many times the weight, which halves the work.
	easyShare = 8
)

// random is seeded afresh for each network, so that a change to one leaves the other as it is.
var random *rand.Rand

func main() {
	fonts := fonts{loadFamilies(printedFonts), loadFamilies(writtenFonts)}
	train("signs.weights", glyph.NewNetwork(glyph.GapClasses), fonts.gap, 14000)
	train("digits.weights", glyph.NewNetwork(glyph.CellClasses), fonts.cell, 16000)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// train shows the network each sample once, so its errors are on unseen ones.
func train(file string, network glyph.Network, sample func() (gray.Picture, int), batches int) {
	random = rand.New(rand.NewPCG(1, 1))
	learners := make([]learner, len(network))
	for i, layer := range network {
		learners[i] = newLearner(layer)
	}
	loss := 0.0
	for batch := 1; batch <= batches; batch++ {
		for range batchSize {
			patch, class := sample()
			loss += learn(learners, network.Run(glyph.Ink(patch)), class)
		}
		progress := float64(batch) / float64(batches)
		for _, l := range learners {
			l.step(peakRate * min(progress*50, 1, 1.5*(1-progress)))
		}
		if batch%500 == 0 {
			log.Printf("%s, %3.0f%%: loss %.4f", file, 100*progress, loss/500/batchSize)
			loss = 0
		}
	}
	check(os.WriteFile(file, network.Bytes(), 0o644))
}

// learn adds one sample's gradient to the learners, and returns its loss.
func learn(learners []learner, values [][]float32, class int) float64 {
	chances, weight := glyph.Chances(values), 1.0
	loss := -math.Log(chances[class])
	if chances[class] > 0.98 {
		if random.IntN(easyShare) > 0 {
			return loss
		}
		weight = easyShare
	}
	chances[class]--
	blame := make([]float32, len(chances))
	for i, chance := range chances {
		if math.Abs(chance) > 1e-6 { // smaller numbers end as denormals, which are slow
			blame[i] = float32(chance * weight)
		}
	}
	for i := len(learners) - 1; i >= 0; i-- {
		blame = learners[i].backward(values[i], blame)
	}
	return loss
}

// learner is a layer with its gradient, and the running means that Adam keeps.
type learner struct {
	glyph.Layer
	gradient     []float32
	mean, square []float64
}

func newLearner(layer glyph.Layer) learner {
	for i := range layer.Weights {
		layer.Weights[i] = float32(random.NormFloat64() * math.Sqrt(2/float64(layer.WindowSize())))
	}
	n := len(layer.Weights)
	return learner{layer, make([]float32, n), make([]float64, n), make([]float64, n)}
}

// backward takes the loss's gradient at the layer's output, and returns it at the input.
func (l learner) backward(in, blame []float32) []float32 {
	size := l.WindowSize()
	passed, share, values := make([]float32, len(in)), make([]float32, size), make([]float32, size)
	for window := range l.Windows() {
		values = l.AppendWindow(values[:0], in, window)
		clear(share)
		for filter, b := range blame[window*l.Filters:][:l.Filters] {
			if b != 0 {
				gray.AddScaled(l.gradient[filter*size:], values, b)
				gray.AddScaled(share, l.Weights[filter*size:][:size], b)
			}
		}
		for row := range l.Kernel {
			part := l.WindowRow(passed, window, row)
			gray.AddScaled(part, share[row*len(part):][:len(part)], 1)
		}
	}
	for i, v := range in {
		if v <= 0 {
			passed[i] = 0
		}
	}
	return passed
}

// step is one step of Adam, with weight decay.
func (l learner) step(rate float64) {
	for i, g := range l.gradient {
		l.mean[i] += (float64(g) + 1e-12 - l.mean[i]) * 0.1
		l.square[i] += (float64(g*g) + 1e-12 - l.square[i]) * 0.005
		l.Weights[i] -= float32(rate * (l.mean[i]/(math.Sqrt(l.square[i])+1e-4) + 0.02*float64(l.Weights[i])))
	}
	clear(l.gradient)
}
