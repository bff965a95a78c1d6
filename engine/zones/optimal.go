package zones

import (
	"context"
	"math"
	"slices"

	"talkzones/engine/terms"
	"talkzones/model"
)

// The programme weighs a bounded number of starts for the zone that is open:
// the latest ones, and the older ones that fit best at guidePrice. That choice
// does not depend on TH, so every TH picks its best from the same family of
// segmentations, and a higher price can never buy more boundaries.
const (
	openStarts   = 96
	latestStarts = 48
	guidePrice   = 16
)

// checkEvery is how many utterances pass between looks at the context.
const checkEvery = 4096

// Optimal finds the zones that best explain who speaks, less a price for each
// boundary, in time linear in the utterances. T is the shortest zone and TH
// sets the price. It returns the first utterance of each zone.
func Optimal(ctx context.Context, x *terms.Index, s model.Settings) ([]int, error) {
	if len(x.Speakers) < 2 || x.Len() < 2*s.Window {
		return []int{0}, nil
	}
	return newFloor(x).cut(ctx, s.Window, boundaryPrice(s.Threshold))
}

// boundaryPrice is in nats. It steepens so that the top of TH's range leaves few zones.
func boundaryPrice(threshold float64) float64 {
	return 7*threshold + 12*threshold*threshold*threshold + tieTolerance
}

// opening is a place where the open zone may have begun.
type opening struct {
	first   int32
	talk    int32   // everyone's since then
	voices  float64 // Σ over speakers of floor.ofSpeaker[their talk since then]
	before  float64 // the best score of what came before, less the price
	guiding float64 // the same at guidePrice
}

func (f *floor) cut(ctx context.Context, shortest int, price float64) ([]int, error) {
	n := len(f.talk)
	best, guide, lastStart := make([]float64, n+1), make([]float64, n+1), make([]int32, n+1)
	open := make([]opening, 0, openStarts)
	spoken := make([][openStarts]int32, f.speakers) // by speaker and opening
	window := f.newTally()                          // the shortest zone that ends here
	weakest := 0
	for u := range n {
		if u%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// A start comes into play once its zone would be long enough.
		first := u + 1 - shortest
		if first > 0 {
			window.add(first-1, -1)
		}
		if first == 0 || first >= shortest {
			slot := weakest
			if len(open) < openStarts {
				slot, open = len(open), append(open, opening{})
			}
			open[slot] = opening{int32(first), window.talk, window.voices, best[first] - price, guide[first] - guidePrice}
			for speaker, talk := range window.spoken {
				spoken[speaker][slot] = talk
			}
		}
		window.add(u, 1)

		talk, own := f.talk[u], spoken[f.speakerOf[u]][:len(open)]
		top, topGuide, lowGuide := math.Inf(-1), math.Inf(-1), math.Inf(1)
		for slot := range open {
			o := &open[slot]
			o.voices += f.ofSpeaker[own[slot]+talk] - f.ofSpeaker[own[slot]]
			own[slot] += talk
			o.talk += talk
			fit := o.voices - f.ofZone[o.talk]
			if score := o.before + fit; score > top {
				top, lastStart[u+1] = score, o.first
			}
			guided := o.guiding + fit
			if guided > topGuide {
				topGuide = guided
			}
			if guided < lowGuide && int(o.first) <= first-latestStarts && slot > 0 {
				lowGuide, weakest = guided, slot
			}
		}
		best[u+1], guide[u+1] = top, topGuide
	}
	var starts []int
	for end := n; end > 0; end = int(lastStart[end]) {
		starts = append(starts, int(lastStart[end]))
	}
	slices.Reverse(starts)
	return starts, nil
}
