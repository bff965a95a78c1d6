package rank

import (
	"cmp"
	"context"
	"slices"

	"talkzones/engine/terms"
	"talkzones/engine/zones"
	"talkzones/model"
)

// Paper ranks by the paper's Equation 3: score(U) = cosine(U, S) + ω × P(S).
func Paper(context.Context, *terms.Index) (Ranker, error) {
	return func(_ context.Context, g *zones.Graph, zoneScores []float64) (*Ranking, error) {
		cosines := g.Cosines()
		explain := func(utterance int) []model.Reason { return sharedTerms(g, utterance, cosines[utterance]) }
		return &Ranking{Salience: cosines, ZoneWeights: zoneScores, Explain: explain}, nil
	}, nil
}

// sharedTerms shares out an utterance's salience among its terms, by how much
// each adds to the cosine with its zone.
func sharedTerms(g *zones.Graph, utterance int, salience float64) []model.Reason {
	after, _ := slices.BinarySearch(g.Starts, utterance+1)
	said, counts := g.Index.Counts.Row(utterance)
	weights := make(map[int32]float64, len(said))
	for i, term := range said {
		weights[term] = counts[i] * g.IDF[term]
	}
	var reasons []model.Reason
	total := 0.0
	zoneTerms, zoneWeights := g.Unit.Row(after - 1)
	for i, term := range zoneTerms {
		if product := weights[term] * zoneWeights[i]; product > 0 {
			reasons = append(reasons, model.Reason{Label: g.Index.Labels[term], Effect: product})
			total += product
		}
	}
	for i := range reasons {
		reasons[i].Effect *= salience / total
	}
	slices.SortStableFunc(reasons, func(a, b model.Reason) int { return cmp.Compare(b.Effect, a.Effect) })
	return reasons
}
