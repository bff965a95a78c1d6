package terms

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Vectors is a sparse matrix with a column a term, stored row after row.
type Vectors struct {
	Columns int
	ends    []int32 // row r spans ends[r] to ends[r+1]
	terms   []int32
	values  []float64
}

// Rows gives the number of rows.
func (v Vectors) Rows() int { return len(v.ends) - 1 }

// Row gives a row's terms, each once, and their values.
func (v *Vectors) Row(row int) (terms []int32, values []float64) { return v.Span(row, row+1) }

// Span gives the entries of the rows from first up to end, where terms may repeat.
func (v *Vectors) Span(first, end int) (terms []int32, values []float64) {
	from, to := v.ends[first], v.ends[end]
	return v.terms[from:to], v.values[from:to]
}

// Pool sums runs of rows. Each run begins at one of the ascending starts.
func (v Vectors) Pool(starts []int) Vectors {
	rows := newRowBuilder(v.Columns, len(starts), min(len(v.terms), len(starts)*v.Columns))
	for run, first := range starts {
		end := v.Rows()
		if run+1 < len(starts) {
			end = starts[run+1]
		}
		rows.addAll(v.Span(first, end))
		rows.endRow()
	}
	return rows.vectors
}

// Spread counts, for each term, the rows that hold it.
func (v Vectors) Spread() []float64 {
	spread := make([]float64, v.Columns)
	for _, term := range v.terms {
		spread[term]++
	}
	return spread
}

// LogIDF gives the textbook weight of each term, ln(1 + rows / rows holding it).
func (v Vectors) LogIDF() []float64 {
	weights := v.Spread()
	for term, spread := range weights {
		weights[term] = math.Log1p(float64(v.Rows()) / max(spread, 1))
	}
	return weights
}

// Unit weighs each term and scales each row to length 1. Empty rows stay empty.
func (v Vectors) Unit(weights []float64) Vectors {
	v.values = slices.Clone(v.values)
	for row := range v.Rows() {
		terms, values := v.Row(row)
		if len(terms) == 0 {
			continue
		}
		for i, term := range terms {
			values[i] *= weights[term]
		}
		floats.Scale(1/math.Sqrt(floats.Dot(values, values)), values)
	}
	return v
}

// Dot multiplies a row by a vector that has an entry a term.
func (v Vectors) Dot(row int, byTerm []float64) float64 {
	terms, values := v.Row(row)
	sum := 0.0
	for i, term := range terms {
		sum += values[i] * byTerm[term]
	}
	return sum
}

// Mix sets byTerm to the sum of the rows, each scaled by its entry in byRow.
func (v Vectors) Mix(byTerm, byRow []float64) {
	clear(byTerm)
	for row, scale := range byRow {
		terms, values := v.Row(row)
		for i, term := range terms {
			byTerm[term] += scale * values[i]
		}
	}
}

// FromOthers sets into[u] = Σ over rows v ≠ u of (row u · row v) × byRow[v],
// without building the matrix of products. scratch has an entry a term.
func (v Vectors) FromOthers(into, byRow, scratch []float64) {
	v.Mix(scratch, byRow)
	for row, scale := range byRow {
		terms, values := v.Row(row)
		sum := 0.0
		for i, term := range terms {
			// The conversion forbids a fused multiply-add, so a term of this row alone cancels exactly.
			sum += values[i] * (scratch[term] - float64(scale*values[i]))
		}
		into[row] = sum
	}
}

// rowBuilder adds up one row at a time.
type rowBuilder struct {
	vectors Vectors
	slots   []int32 // where each term was last stored, plus one
}

func newRowBuilder(columns, rows, entries int) *rowBuilder {
	return &rowBuilder{
		slots: make([]int32, columns),
		vectors: Vectors{
			Columns: columns,
			ends:    make([]int32, 1, rows+1),
			terms:   make([]int32, 0, entries),
			values:  make([]float64, 0, entries),
		},
	}
}

func (b *rowBuilder) add(term int32, value float64) {
	v := &b.vectors
	if slot := b.slots[term]; slot > v.ends[len(v.ends)-1] {
		v.values[slot-1] += value
		return
	}
	v.terms, v.values = append(v.terms, term), append(v.values, value)
	b.slots[term] = int32(len(v.terms))
}

func (b *rowBuilder) addAll(terms []int32, values []float64) {
	for i, term := range terms {
		b.add(term, values[i])
	}
}

func (b *rowBuilder) endRow() {
	b.vectors.ends = append(b.vectors.ends, int32(len(b.vectors.terms)))
}
