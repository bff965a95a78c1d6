package rank

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"talkzones/engine/terms"
	"talkzones/model"
)

// What Chen and Metze (2012) leave open, chosen on the training meetings.
const (
	plsaTopics = 16
	plsaRounds = 5
	// ltsSmoothing keeps a term that only one topic uses from being infinitely significant.
	ltsSmoothing = 1.0
)

const (
	mrrwAlpha   = 0.9 // theirs
	mrrwEpsilon = 1e-6
	mrrwRounds  = 100
)

// MRRW is the paper's second baseline, the two-layer mutually reinforced random
// walk with within- and between-layer propagation:
//
//	F_U = (1−α) F_U⁰ + α L_UUᵀ L_US F_S
//	F_S = (1−α) F_S⁰ + α L_SSᵀ L_SU F_U
//
// Each L is a product of thin matrices, so none is ever built.
func MRRW(ctx context.Context, x *terms.Index) (Ranker, error) {
	prior, scores := make([]float64, x.Len()), make([]float64, x.Len())
	if x.Counts.Columns > 0 {
		var err error
		if prior, scores, err = reinforce(ctx, x); err != nil {
			return nil, err
		}
	}
	// An average utterance counts 1, which reads better on screen.
	floats.Scale(float64(x.Len()), scores)
	floats.Scale(float64(x.Len())*(1-mrrwAlpha), prior)
	explain := func(u int) []model.Reason {
		return []model.Reason{
			{Label: "topics shared with other lines", Effect: scores[u] - prior[u]},
			{Label: "likeness to the whole meeting", Effect: prior[u]},
		}
	}
	return ignoringZones(&Ranking{Salience: scores, Explain: explain}), nil
}

func reinforce(ctx context.Context, x *terms.Index) (prior, scores []float64, err error) {
	withinUtterances, err := topicalEdges(ctx, x.Counts)
	if err != nil {
		return nil, nil, err
	}
	idf := x.Counts.LogIDF()
	utterances, speakers := x.Counts.Unit(idf), x.BySpeaker().Unit(idf)
	fromSpeakers, fromUtterances := cosineEdges(utterances, speakers), cosineEdges(speakers, utterances)
	withinSpeakers := speakerEdges(speakers)

	prior = toSumOne(products(utterances, x.Counts.Pool([]int{0}).Unit(idf), ones(1)))
	speakerPrior := toSumOne(ones(len(x.Speakers)))
	scores, speakerScores := prior, speakerPrior
	for change, round := 1.0, 0; change >= mrrwEpsilon && round < mrrwRounds && ctx.Err() == nil; round++ {
		next := blend(prior, withinUtterances(fromSpeakers(speakerScores)))
		nextSpeakers := blend(speakerPrior, withinSpeakers(fromUtterances(scores)))
		change = floats.Distance(next, scores, 1) + floats.Distance(nextSpeakers, speakerScores, 1)
		scores, speakerScores = next, nextSpeakers
	}
	return prior, scores, ctx.Err()
}

// edges multiplies scores by one of the walk's matrices.
type edges func(scores []float64) []float64

// cosineEdges is L_US or L_SU: cosines between two layers, rows normalized.
func cosineEdges(to, from terms.Vectors) edges {
	rowSums := products(to, from, ones(from.Rows()))
	return func(scores []float64) []float64 { return divided(products(to, from, scores), rowSums) }
}

// speakerEdges is L_SSᵀ: cosines between different speakers.
func speakerEdges(speakers terms.Vectors) edges {
	scratch := make([]float64, speakers.Columns)
	cosines := func(scores []float64) []float64 {
		received := make([]float64, len(scores))
		speakers.FromOthers(received, scores, scratch)
		return received
	}
	rowSums := cosines(ones(speakers.Rows()))
	return func(scores []float64) []float64 { return cosines(divided(scores, rowSums)) }
}

// topicalEdges is L_UUᵀ, where L_UU(i, j) = Σ_{w∈j} Σ_k LTS_w(k) P(k|i) and
// LTS_w(k) = Σ_d n(w,d) P(k|d) / Σ_d n(w,d) (1 − P(k|d)).
func topicalEdges(ctx context.Context, counts terms.Vectors) (edges, error) {
	topicsOf, err := fitTopics(ctx, counts, plsaTopics, plsaRounds)
	if err != nil {
		return nil, err
	}
	significance := mat.NewDense(counts.Columns, plsaTopics, nil)
	for row := range counts.Rows() {
		said, repeats := counts.Row(row)
		for i, term := range said {
			floats.AddScaled(significance.RawRowView(int(term)), repeats[i], topicsOf.RawRowView(row))
		}
	}
	mentions := make([]float64, counts.Columns)
	counts.Mix(mentions, ones(counts.Rows()))
	significance.Apply(func(term, _ int, inTopic float64) float64 {
		return inTopic / (mentions[term] - inTopic + ltsSmoothing)
	}, significance)

	rowSums := times(topicsOf, times(significance.T(), mentions))
	return func(scores []float64) []float64 {
		byTerm := times(significance, times(topicsOf.T(), divided(scores, rowSums)))
		return dots(counts, byTerm)
	}, nil
}

func times(m mat.Matrix, vector []float64) []float64 {
	var product mat.VecDense
	product.MulVec(m, mat.NewVecDense(len(vector), vector))
	return product.RawVector().Data
}

// products gives Σ_j (to row i · from row j) × weights[j] for each i.
func products(to, from terms.Vectors, weights []float64) []float64 {
	mixed := make([]float64, from.Columns)
	from.Mix(mixed, weights)
	return dots(to, mixed)
}

func dots(v terms.Vectors, byTerm []float64) []float64 {
	result := make([]float64, v.Rows())
	for row := range result {
		result[row] = v.Dot(row, byTerm)
	}
	return result
}

func blend(prior, walked []float64) []float64 {
	floats.Scale(mrrwAlpha, toSumOne(walked))
	floats.AddScaled(walked, 1-mrrwAlpha, prior)
	return walked
}

func divided(parts, wholes []float64) []float64 {
	result := make([]float64, len(parts))
	for i := range result {
		result[i] = ratio(parts[i], wholes[i])
	}
	return result
}

func toSumOne(values []float64) []float64 {
	floats.Scale(ratio(1, floats.Sum(values)), values)
	return values
}

func ones(n int) []float64 { return slices.Repeat([]float64{1}, n) }
