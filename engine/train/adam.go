package train

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"

	"talkzones/engine/salience"
)

// parameters are weights under Adam with decoupled decay (Loshchilov and Hutter 2019).
type parameters struct {
	values, gradient []float32
	mean, square     []float32 // the gradient's running moments
	decay            float32
	floor            float32 // gradients below it take smaller steps; Adam's ε
}

const usualFloor = 1e-3

func newParameters(values []float32, decay float32) *parameters {
	n := len(values)
	return &parameters{values, make([]float32, n), make([]float32, n), make([]float32, n), decay, usualFloor}
}

// step moves the weights against the gradient and clears it.
func (p *parameters) step(rate float32) {
	const keepMean, keepSquare = 0.9, 0.995
	for i, gradient := range p.gradient {
		gradient += 1e-12 // keeps an idle weight's moments out of the slow denormal range
		p.mean[i] = keepMean*p.mean[i] + (1-keepMean)*gradient
		p.square[i] = keepSquare*p.square[i] + (1-keepSquare)*gradient*gradient
		p.values[i] -= rate * (p.mean[i]/(float32(math.Sqrt(float64(p.square[i])))+p.floor) + p.decay*p.values[i])
		p.gradient[i] = 0
	}
}

// learningLayer is a layer with its gradients.
type learningLayer struct {
	*salience.Layer
	weights, bias *parameters
}

// learn adds the gradient for the given inputs, where blame is the loss's
// gradient by the outputs. It adds the gradient by the inputs to passed, unless that is nil.
func (l learningLayer) learn(inputs, blame, passed []float32) {
	columns, byOutput := l.Weights.Cols, salience.Matrix(blame, len(l.Bias))
	blas32.Gemm(blas.Trans, blas.NoTrans, 1, byOutput, salience.Matrix(inputs, columns), 1, salience.Matrix(l.weights.gradient, columns))
	for row := range byOutput.Rows {
		addScaled(l.bias.gradient, 1, blame[row*len(l.Bias):])
	}
	if passed != nil {
		blas32.Gemm(blas.NoTrans, blas.NoTrans, 1, byOutput, l.Weights, 1, salience.Matrix(passed, columns))
	}
}

// addScaled adds scale × the start of source to all of sum.
func addScaled(sum []float32, scale float32, source []float32) {
	blas32.Implementation().Saxpy(len(sum), scale, source, 1, sum, 1)
}
