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
	openStarts   = 40
	latestStarts = 22
	guidePrice   = 1
)

// checkEvery is how many turns pass between looks at the context.
const checkEvery = 4096

// Optimal finds the zones that best explain who speaks, less a price for each
// boundary, in time linear in the utterances. T is the shortest zone and TH
// sets the price. Zones begin only where the speaker changes. It returns the first
// utterance of each zone.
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
	return -8.35 + 22*threshold + 2*threshold*threshold*threshold
}

// programme is the dynamic programme, part of the way through a meeting. It
// counts in turns. Its arrays hold a slot for each place where the open zone
// may have begun.
type programme struct {
	*floor
	open    int                 // slots in use
	turn    [openStarts]int32   // the zone's first turn
	first   [openStarts]int32   // and its first utterance
	talk    [openStarts]int32   // everyone's since then
	spoken  [][openStarts]int32 // each speaker's
	voices  [openStarts]float64 // Σ over speakers of floor.ofSpeaker[spoken]
	before  [openStarts]float64 // the best score of what came before, less the boundary's cost
	guiding [openStarts]float64 // the same at guidePrice
	fit     [openStarts]float64 // the zone's own score, before drift; huge until known
	leader  int                 // the slot that was best a moment ago

	best, guide []float64 // the best score of the first n turns, at each price
	lastStart   []int32   // the turn at which the last zone of that best begins
}

func (f *floor) cut(ctx context.Context, shortest int, price float64) ([]int, error) {
	n := len(f.turns) - 1
	p := &programme{
		floor: f, spoken: make([][openStarts]int32, f.speakers),
		best: make([]float64, n+1), guide: make([]float64, n+1), lastStart: make([]int32, n+1),
	}
	waiting, since := 0, f.newTally() // the first turn that is not yet a start, and the talk since
	for turn := range n {
		if turn%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// A start comes into play once its zone would be long enough.
		for ; waiting <= turn && int(f.turns[turn+1].first-f.turns[waiting].first) >= shortest; waiting++ {
			if waiting == 0 || int(f.turns[waiting].first) >= shortest {
				p.admit(waiting, since, price)
			}
			if waiting < turn {
				since.add(waiting, -1)
			}
		}
		if waiting <= turn {
			since.add(turn, 1)
		}
		if p.open > 0 {
			p.extend(turn)
			p.close(turn + 1)
		}
	}
	var starts []int
	for end := n; end > 0; end = int(p.lastStart[end]) {
		starts = append(starts, int(f.turns[p.lastStart[end]].first))
	}
	slices.Reverse(starts)
	return starts, nil
}

// admit opens a zone at a turn, given the talk since then.
func (p *programme) admit(turn int, since *tally, price float64) {
	slot := p.open
	if slot < openStarts {
		p.open++
	} else {
		slot = p.weakest(int32(turn - latestStarts))
	}
	first := p.turns[turn].first
	sameness := p.sameness(first)
	p.turn[slot], p.first[slot], p.talk[slot], p.voices[slot] = int32(turn), first, since.talk, since.voices
	p.before[slot], p.guiding[slot], p.fit[slot] = p.best[turn]-price-sameness, p.guide[turn]-guidePrice-sameness, math.MaxFloat64
	for speaker, talk := range since.spoken {
		p.spoken[speaker][slot] = talk
	}
}

// weakest picks the slot to give up, among those up to a turn. The first slot
// is the meeting's start, which stays so that one zone is always possible.
func (p *programme) weakest(lastOld int32) (weakest int) {
	lowest := math.Inf(1)
	for slot := 1; slot < openStarts; slot++ {
		if guided := p.guiding[slot] + p.fit[slot]; guided < lowest && p.turn[slot] <= lastOld {
			lowest, weakest = guided, slot
		}
	}
	return weakest
}

// extend adds a turn to every open zone.
func (p *programme) extend(turn int) {
	talk, own, end := p.turns[turn].talk, &p.spoken[p.turns[turn].speaker], p.turns[turn+1].first
	ofSpeaker, ofZone := p.ofSpeaker, p.ofZone
	for slot := range min(p.open, openStarts) {
		p.voices[slot] += ofSpeaker[own[slot]+talk] - ofSpeaker[own[slot]]
		own[slot] += talk
		p.talk[slot] += talk
		p.fit[slot] = p.voices[slot] - ofZone[p.talk[slot]] - brevity(end-p.first[slot])
	}
}

// close notes the best zone that ends before a turn. Drift is the costly term
// and only ever lowers a score, so most slots never need it.
func (p *programme) close(turn int) {
	end, previous := p.turns[turn].first, p.leader
	top := p.before[previous] + p.fit[previous] - p.drift(p.first[previous], end)
	topGuide := p.guiding[previous] + p.fit[previous]
	for slot := range min(p.open, openStarts) {
		if guided := p.guiding[slot] + p.fit[slot]; guided > topGuide {
			topGuide = guided
		}
		if bound := p.before[slot] + p.fit[slot]; bound > top && slot != previous {
			if score := bound - p.drift(p.first[slot], end); score > top {
				top, p.leader = score, slot
			}
		}
	}
	p.best[turn], p.guide[turn], p.lastStart[turn] = top, topGuide, p.turn[p.leader]
}
