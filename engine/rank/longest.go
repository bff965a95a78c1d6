package rank

import (
	"context"

	"talkzones/engine/terms"
	"talkzones/model"
)

// Longest ranks by the number of words: the baseline that is hard to beat.
func Longest(_ context.Context, x *terms.Index) (Ranker, error) {
	words := make([]float64, x.Len())
	for u, count := range x.Words {
		words[u] = float64(count)
	}
	explain := func(u int) []model.Reason { return []model.Reason{{Label: "its number of words", Effect: words[u]}} }
	return ignoringZones(&Ranking{Salience: words, Explain: explain}), nil
}
