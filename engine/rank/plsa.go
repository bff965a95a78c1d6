package rank

import (
	"context"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"talkzones/engine/terms"
)

// fitTopics fits probabilistic latent semantic analysis by EM from a fixed
// seed, and returns P(topic | row). An empty row gets all zeros.
func fitTopics(ctx context.Context, counts terms.Vectors, topics, rounds int) (*mat.Dense, error) {
	random := rand.New(rand.NewPCG(1, 2))
	seeded := func(rows int) *mat.Dense {
		values := make([]float64, rows*topics)
		for i := range values {
			values[i] = 1 + random.Float64()
		}
		return mat.NewDense(rows, topics, values)
	}
	ofRow, ofTerm := seeded(counts.Rows()), seeded(counts.Columns)
	nextOfTerm := mat.NewDense(counts.Columns, topics, nil)
	posterior, nextOfRow, totals := make([]float64, topics), make([]float64, topics), make([]float64, topics)
	for range rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		nextOfTerm.Zero()
		clear(totals)
		for row := range counts.Rows() {
			clear(nextOfRow)
			said, times := counts.Row(row)
			for i, term := range said {
				floats.MulTo(posterior, ofRow.RawRowView(row), ofTerm.RawRowView(int(term)))
				scale := ratio(times[i], floats.Sum(posterior))
				floats.AddScaled(nextOfRow, scale, posterior)
				floats.AddScaled(nextOfTerm.RawRowView(int(term)), scale, posterior)
			}
			floats.Add(totals, nextOfRow)
			floats.ScaleTo(ofRow.RawRowView(row), ratio(1, floats.Sum(nextOfRow)), nextOfRow)
		}
		ofTerm.Apply(func(_, topic int, count float64) float64 { return ratio(count, totals[topic]) }, nextOfTerm)
	}
	return ofRow, nil
}

// ratio divides, and gives 0 where there is nothing to divide by.
func ratio(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return part / whole
}
