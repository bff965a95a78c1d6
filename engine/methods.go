package engine

import (
	"context"

	"talkzones/engine/rank"
	"talkzones/engine/terms"
	"talkzones/engine/zones"
	"talkzones/model"
)

// rankers holds the methods that need no model.
var rankers = map[model.Method]func(context.Context, *terms.Index) (rank.Ranker, error){
	model.MethodPaper:       rank.Paper,
	model.MethodClusterRank: rank.ClusterRank,
	model.MethodMRRW:        rank.MRRW,
	model.MethodLongest:     rank.Longest,
}

func (p *prepared) newRanker(ctx context.Context, x *terms.Index, method model.Method) (rank.Ranker, error) {
	if method == model.MethodLearned {
		return rank.Learned(ctx, x, p.model)
	}
	return rankers[method](ctx, x)
}

type segmenter struct {
	cut    func(context.Context, *terms.Index, model.Settings) ([]int, error)
	counts model.Quantity
}

var segmenters = map[model.Segmenter]segmenter{
	model.SegmenterMerge:   {zones.Merge, model.InUtterances},
	model.SegmenterOptimal: {zones.Optimal, model.InWords},
}
