package salience

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"
)

// Layer is an affine map.
type Layer struct {
	Weights blas32.General // a row an output
	Bias    []float32
}

// NewLayer makes a layer of zeros.
func NewLayer(inputs, outputs int) Layer {
	return Layer{Matrix(make([]float32, inputs*outputs), inputs), make([]float32, outputs)}
}

// Matrix views data as rows of the given length.
func Matrix(data []float32, columns int) blas32.General {
	return blas32.General{Rows: len(data) / columns, Cols: columns, Stride: columns, Data: data}
}

// Apply maps each row of in, reusing the room in out.
func (l *Layer) Apply(out, in []float32) []float32 {
	out = slices.Grow(out[:0], len(in)/l.Weights.Cols*len(l.Bias))
	if l.Weights.Cols <= Width && len(l.Bias)%4 == 0 {
		return l.applyNarrow(out, in)
	}
	for range len(in) / l.Weights.Cols {
		out = append(out, l.Bias...)
	}
	blas32.Gemm(blas.NoTrans, blas.Trans, 1, Matrix(in, l.Weights.Cols), l.Weights, 1, Matrix(out, len(l.Bias)))
	return out
}

// applyNarrow takes four outputs at a time. On rows this short, gonum's call
// for each dot product costs more than the sums, and every move of TH runs them.
func (l *Layer) applyNarrow(out, in []float32) []float32 {
	for row := range slices.Chunk(in, l.Weights.Cols) {
		n := len(row)
		for o := 0; o < len(l.Bias); o += 4 {
			w := l.Weights.Data[o*n:]
			wa, wb, wc, wd := w[:n], w[n:][:n], w[2*n:][:n], w[3*n:][:n]
			a, b, c, d := l.Bias[o], l.Bias[o+1], l.Bias[o+2], l.Bias[o+3]
			for i, value := range row {
				a, b, c, d = a+value*wa[i], b+value*wb[i], c+value*wc[i], d+value*wd[i]
			}
			out = append(out, a, b, c, d)
		}
	}
	return out
}
