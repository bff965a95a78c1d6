package rank

import (
	"container/heap"
	"context"
	"math"

	"talkzones/engine/terms"
	"talkzones/engine/zones"
	"talkzones/model"
)

// What Garg et al. (2009) leave open, chosen on the training meetings.
const (
	clusterThreshold = 0.05 // the cosine above which neighbouring blocks merge
	widestBlock      = 5    // clusters on each side of a gap
)

const (
	largestCluster = 200 // utterances; keeps the cost linear
	clusterDamping = 0.15
	clusterEpsilon = 1e-4
)

// ClusterRank is the paper's first baseline. It clusters similar neighbouring
// utterances, runs PageRank over the clusters, and scores an utterance by its
// cosine to its cluster times the cluster's rank.
func ClusterRank(ctx context.Context, x *terms.Index) (Ranker, error) {
	starts, err := cluster(ctx, x)
	if err != nil {
		return nil, err
	}
	g := zones.NewGraph(x, starts)
	ranks, err := g.Walk(ctx, clusterDamping, clusterEpsilon)
	if err != nil {
		return nil, err
	}
	salience := g.Cosines()
	for c, rank := range ranks {
		for u, end := g.Span(c); u < end; u++ {
			salience[u] *= rank * float64(len(ranks)) // an average cluster counts 1, which reads better on screen
		}
	}
	explain := func(u int) []model.Reason { return sharedTerms(g, u, salience[u]) }
	return ignoringZones(&Ranking{Salience: salience, Explain: explain}), nil
}

// clusters is a linked list of runs of utterances, each known by its first one.
type clusters struct {
	counts      terms.Vectors
	idf         []float64
	next, prev  []int
	offers      []offer // by the gap before each cluster
	queue       candidates
	left, right []float64
}

// offer is the merge that a gap proposes: all utterances from first up to end.
type offer struct {
	priority   float64 // 0 for none; a narrower window always comes first
	first, end int
}

func cluster(ctx context.Context, x *terms.Index) ([]int, error) {
	n := x.Len()
	c := clusters{
		counts: x.Counts, idf: x.Counts.LogIDF(),
		next: make([]int, n+1), prev: make([]int, n+1), offers: make([]offer, n+1),
		left: make([]float64, x.Counts.Columns), right: make([]float64, x.Counts.Columns),
	}
	for u := range n + 1 {
		c.next[u], c.prev[u] = min(u+1, n), max(u-1, 0)
	}
	for gap := range n {
		c.review(gap)
	}
	for len(c.queue) > 0 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		top := c.queue[0]
		heap.Pop(&c.queue)
		if best := c.offers[top.utterance]; best.priority == top.score {
			c.merge(best)
		}
	}
	var starts []int
	for u := 0; u < n; u = c.next[u] {
		starts = append(starts, u)
	}
	return starts, nil
}

func (c *clusters) merge(o offer) {
	for gap := c.next[o.first]; gap < o.end; gap = c.next[gap] {
		c.offers[gap] = offer{}
	}
	c.next[o.first], c.prev[o.end] = o.end, o.first
	for before, after, i := o.first, o.end, 0; i < widestBlock; i++ {
		c.review(before)
		c.review(after)
		before, after = c.prev[before], c.next[after]
	}
}

// review finds the narrowest window in which the two sides of a gap are alike.
func (c *clusters) review(gap int) {
	c.offers[gap] = offer{}
	first, end := gap, gap
	for window := range widestBlock {
		first, end = c.prev[first], c.next[end]
		if end-first > largestCluster {
			return
		}
		if cosine := c.cosine(first, gap, end); cosine > clusterThreshold {
			c.offers[gap] = offer{float64(2*(widestBlock-window)) + cosine, first, end}
			heap.Push(&c.queue, candidate{c.offers[gap].priority, gap})
			return
		}
	}
}

func (c *clusters) cosine(first, gap, end int) float64 {
	add := func(side []float64, first, end int) {
		said, counts := c.counts.Span(first, end)
		for i, term := range said {
			side[term] += counts[i] * c.idf[term]
		}
	}
	add(c.left, first, gap)
	add(c.right, gap, end)
	var dot, leftSquare, rightSquare float64
	said, _ := c.counts.Span(first, end)
	for _, term := range said {
		l, r := c.left[term], c.right[term]
		dot, leftSquare, rightSquare = dot+l*r, leftSquare+l*l, rightSquare+r*r
		c.left[term], c.right[term] = 0, 0
	}
	if dot == 0 {
		return 0
	}
	return dot / math.Sqrt(leftSquare*rightSquare)
}
