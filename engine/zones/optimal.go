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
	openStarts   = 64
	latestStarts = 36
	guidePrice   = 1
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

// boundaryPrice is in nats. It starts below 0, since the model's own costs
// already stand against a boundary, and steepens so that the top of TH's range
// leaves few zones.
func boundaryPrice(threshold float64) float64 {
	return -8.75 + 22*threshold + 2*threshold*threshold*threshold
}

// opening is a place where the open zone may have begun.
type opening struct {
	first   int32
	talk    int32   // everyone's since then
	voices  float64 // Σ over speakers of floor.ofSpeaker[their talk since then]
	before  float64 // the best score of what came before, less the boundary's cost
	guiding float64 // the same at guidePrice
}

// programme is the dynamic programme, part of the way through a meeting.
type programme struct {
	*floor
	open        []opening
	spoken      [][openStarts]int32 // by speaker and opening
	best, guide []float64           // the best score of the first n utterances, at each price
	lastStart   []int32             // where the last zone of that best begins
	leader      int                 // the opening that was best a moment ago
	weakest     int                 // the one to give up next
}

func (f *floor) cut(ctx context.Context, shortest int, price float64) ([]int, error) {
	n := len(f.talk)
	p := programme{
		floor: f, open: make([]opening, 0, openStarts), spoken: make([][openStarts]int32, f.speakers),
		best: make([]float64, n+1), guide: make([]float64, n+1), lastStart: make([]int32, n+1),
	}
	window := f.newTally()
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
			p.admit(first, window, price)
		}
		window.add(u, 1)
		if first >= 0 {
			p.extend(u, int32(first-latestStarts))
		}
	}
	var starts []int
	for end := n; end > 0; end = int(p.lastStart[end]) {
		starts = append(starts, int(p.lastStart[end]))
	}
	slices.Reverse(starts)
	return starts, nil
}

// admit opens a zone at first, given the talk since then.
func (p *programme) admit(first int, since *tally, price float64) {
	slot := p.weakest
	if len(p.open) < openStarts {
		slot, p.open = len(p.open), append(p.open, opening{})
	}
	sameness := p.sameness(first)
	p.open[slot] = opening{int32(first), since.talk, since.voices, p.best[first] - price - sameness, p.guide[first] - guidePrice - sameness}
	for speaker, talk := range since.spoken {
		p.spoken[speaker][slot] = talk
	}
}

// extend adds an utterance to every open zone and notes the best that ends with it.
// Only an opening up to lastOld can become the weakest, and never the meeting's start.
func (p *programme) extend(utterance int, lastOld int32) {
	talk, own, end := p.talk[utterance], &p.spoken[p.speakerOf[utterance]], utterance+1
	ofSpeaker, ofZone := p.ofSpeaker, p.ofZone
	topGuide, lowGuide := math.Inf(-1), math.Inf(1)
	var bounds [openStarts]float64
	for slot := range p.open {
		o := &p.open[slot]
		o.voices += ofSpeaker[own[slot]+talk] - ofSpeaker[own[slot]]
		own[slot] += talk
		o.talk += talk
		fit := o.voices - ofZone[o.talk] - brevity(end-int(o.first))
		bounds[slot] = o.before + fit
		guided := o.guiding + fit
		if guided > topGuide {
			topGuide = guided
		}
		if guided < lowGuide && o.first <= lastOld && slot > 0 {
			lowGuide, p.weakest = guided, slot
		}
	}
	// Drift is the costly term and only ever lowers a score, so most openings never need it.
	top := bounds[p.leader] - p.drift(int(p.open[p.leader].first), end)
	for slot, bound := range bounds[:len(p.open)] {
		if bound > top && slot != p.leader {
			if score := bound - p.drift(int(p.open[slot].first), end); score > top {
				top, p.leader = score, slot
			}
		}
	}
	p.best[end], p.guide[end], p.lastStart[end] = top, topGuide, p.open[p.leader].first
}
