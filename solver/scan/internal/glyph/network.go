package glyph

import (
	"encoding/binary"
	"math"
	"slices"
)

// Network is a small convolutional network. Every layer but the last is rectified.
type Network []Layer

// Layer slides its filters over a square of Side×Side places with Depth values
// each, two places at a time. With a Kernel as large as its Side, it is dense.
type Layer struct {
	Side, Depth, Kernel, Filters int
	// Weights holds the filters one after another, each with its bias last.
	Weights []float32
}

// Stride is the number of places between two windows of a layer.
const Stride = 2

// weightUnit is the step of a stored weight, which takes 16 bits.
const weightUnit = 1.0 / 4096

// NewNetwork returns a network whose weights are all zero.
func NewNetwork(classes int) Network {
	const width = 12
	network := Network{
		{Side: Side, Depth: 1, Kernel: 4, Filters: width},
		{Side: 15, Depth: width, Kernel: 3, Filters: 2 * width},
		{Side: 7, Depth: 2 * width, Kernel: 3, Filters: 4 * width},
		{Side: 3, Depth: 4 * width, Kernel: 3, Filters: 6 * width},
		{Side: 1, Depth: 6 * width, Kernel: 1, Filters: classes},
	}
	for i, l := range network {
		network[i].Weights = make([]float32, l.Filters*l.WindowSize())
	}
	return network
}

func (n Network) load(data []byte) Network {
	for _, l := range n {
		for i := range l.Weights {
			l.Weights[i] = float32(int16(binary.LittleEndian.Uint16(data))) * weightUnit
			data = data[2:]
		}
	}
	return n
}

// Bytes returns the weights in the form in which they are embedded.
func (n Network) Bytes() []byte {
	var data []byte
	for _, l := range n {
		for _, weight := range l.Weights {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(weight/weightUnit)))
		}
	}
	return data
}

// Run returns the input of each layer, and then the scores of the classes.
func (n Network) Run(ink []float32) [][]float32 {
	values := [][]float32{ink}
	for i, l := range n {
		out := l.apply(values[i])
		if i < len(n)-1 {
			for j, v := range out {
				out[j] = max(v, 0)
			}
		}
		values = append(values, out)
	}
	return values
}

// Chances turns the result of Run into a chance for each class.
func Chances(values [][]float32) []float64 {
	scores := values[len(values)-1]
	chances, sum, top := make([]float64, len(scores)), 0.0, slices.Max(scores)
	for i, score := range scores {
		chances[i] = math.Exp(float64(score - top))
		sum += chances[i]
	}
	for i := range chances {
		chances[i] /= sum
	}
	return chances
}

// WindowSize is the number of weights in a filter.
func (l Layer) WindowSize() int { return l.Kernel*l.Kernel*l.Depth + 1 }

// Windows is the number of places at which the filters are applied.
func (l Layer) Windows() int { return l.across() * l.across() }

func (l Layer) across() int { return (l.Side-l.Kernel)/Stride + 1 }

// WindowRow returns the part of the input that is one row of a window.
func (l Layer) WindowRow(in []float32, window, row int) []float32 {
	x, y := window%l.across()*Stride, window/l.across()*Stride+row
	return in[(y*l.Side+x)*l.Depth:][:l.Kernel*l.Depth]
}

// AppendWindow appends the values under a window, and a 1 for the bias.
func (l Layer) AppendWindow(values, in []float32, window int) []float32 {
	for row := range l.Kernel {
		values = append(values, l.WindowRow(in, window, row)...)
	}
	return append(values, 1)
}

func (l Layer) apply(in []float32) []float32 {
	out := make([]float32, 0, l.Windows()*l.Filters)
	values := make([]float32, 0, l.WindowSize())
	for window := range l.Windows() {
		values = l.AppendWindow(values[:0], in, window)
		filter := func(i int) []float32 { return l.Weights[min(i, l.Filters-1)*len(values):] }
		for i := 0; i < l.Filters; i += 4 {
			sums := fourProducts(values, filter(i), filter(i+1), filter(i+2), filter(i+3))
			out = append(out, sums[:min(4, l.Filters-i)]...)
		}
	}
	return out
}

// fourProducts is faster than four loops, whose additions would
// each wait for the last.
func fourProducts(values, a, b, c, d []float32) [4]float32 {
	a, b, c, d = a[:len(values)], b[:len(values)], c[:len(values)], d[:len(values)]
	var sumA, sumB, sumC, sumD float32
	for i, v := range values {
		sumA += v * a[i]
		sumB += v * b[i]
		sumC += v * c[i]
		sumD += v * d[i]
	}
	return [4]float32{sumA, sumB, sumC, sumD}
}
