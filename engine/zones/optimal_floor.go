package zones

import (
	"math"
	"slices"

	"talkzones/engine/terms"
)

const (
	longestTalk   = 8 // words; a longer utterance says no more about who holds the floor
	talkPerDraw   = 9 // words come in runs, so they are not each a draw of the speaker
	concentration = 2 // A, the weight of the prior in draws
)

// The costs beside the likelihood, in nats.
const (
	driftCost    = 4  // for each unit of L1 distance between a zone's halves
	brevityCost  = 2  // for each factor of e by which a zone is shorter than ampleZone
	samenessCost = 10 // for each unit by which a boundary's two sides are closer than clearChange
	clearChange  = 0.6
)

// Lengths in utterances.
const (
	ampleZone    = 60
	boundarySide = 16
)

// These bound the work for each utterance. In a larger cast some speakers count as one.
const (
	mostSpeakers = 256 // in the likelihood
	mostLanes    = 8   // in a distance
)

// floor is the model of who holds the floor. Its core is Dirichlet-multinomial:
// a zone in which speaker s has c_s of N draws has the log likelihood
//
//	Σ_s ln Γ(α + c_s)/Γ(α) − ln Γ(A + N)/Γ(A), where α = A / speakers.
type floor struct {
	speakers          int
	turns             []turn    // and one more, that begins at the meeting's end
	ofSpeaker, ofZone []float64 // the two terms, by amount of talk
	lanes             int
	wordsBefore       []int32 // for each utterance, each lane's words before it, then their total
}

// turn is a run of utterances by one speaker.
type turn struct{ first, speaker, talk int32 }

func newFloor(x *terms.Index) *floor {
	const leastCast = 4 // with fewer, the prior would be flat enough to split a monologue
	n := x.Len()
	f := &floor{speakers: min(len(x.Speakers), mostSpeakers), turns: make([]turn, 0, n+1)}
	f.lanes = min(f.speakers, mostLanes)
	f.wordsBefore = make([]int32, (n+1)*(f.lanes+1))
	spoken, total := make([]int32, f.speakers), int32(0)
	for u, speaker := range x.SpeakerOf {
		if u == 0 || speaker != x.SpeakerOf[u-1] {
			f.turns = append(f.turns, turn{first: int32(u), speaker: speaker % mostSpeakers})
		}
		talk := min(x.Words[u], longestTalk)
		f.turns[len(f.turns)-1].talk += talk
		spoken[speaker%mostSpeakers] += talk
		total += talk
		after := f.before(int32(u + 1))
		copy(after, f.before(int32(u)))
		after[speaker%mostLanes] += x.Words[u]
		after[f.lanes] += x.Words[u]
	}
	f.turns = append(f.turns, turn{first: int32(n)})
	f.ofSpeaker = logRising(concentration/float64(max(f.speakers, leastCast)), slices.Max(spoken))
	f.ofZone = logRising(concentration, total)
	return f
}

func (f *floor) before(utterance int32) []int32 {
	return f.wordsBefore[int(utterance)*(f.lanes+1):][:f.lanes+1]
}

// logRising tabulates ln Γ(prior + draws)/Γ(prior) for every amount of talk up to most.
func logRising(prior float64, most int32) []float64 {
	table := make([]float64, most+1)
	base, _ := math.Lgamma(prior)
	for talk := range table {
		if earlier := talk - talkPerDraw; earlier >= 0 {
			table[talk] = table[earlier] + math.Log(prior+float64(earlier)/talkPerDraw) // Γ(x + 1) = xΓ(x)
		} else {
			value, _ := math.Lgamma(prior + float64(talk)/talkPerDraw)
			table[talk] = value - base
		}
	}
	return table
}

// change is the L1 distance, from 0 to 2, between the speakers' shares of the
// words on the two sides of middle. A side with no words is 1 from anything.
func (f *floor) change(first, middle, end int32) float64 {
	a, b, c := f.before(first), f.before(middle), f.before(end)
	left, right := int64(b[f.lanes]-a[f.lanes]), int64(c[f.lanes]-b[f.lanes])
	if left == 0 || right == 0 {
		return 1
	}
	var sum int64
	for lane := range f.lanes {
		gap := int64(b[lane]-a[lane])*right - int64(c[lane]-b[lane])*left
		sum += max(gap, -gap)
	}
	return float64(sum) / float64(left*right)
}

// drift is the cost of a zone whose halves differ. The likelihood ignores order, so it cannot tell.
func (f *floor) drift(first, end int32) float64 {
	return driftCost * f.change(first, (first+end)/2, end)
}

// sameness is the cost of a boundary at which little changes.
func (f *floor) sameness(at int32) float64 {
	return samenessCost * max(clearChange-f.change(max(at-boundarySide, 0), at, min(at+boundarySide, f.turns[len(f.turns)-1].first)), 0)
}

// brevity is the cost of a short zone: a few utterances by one person are a turn, not yet a zone.
func brevity(utterances int32) float64 { return brevities[min(utterances, ampleZone)] }

var brevities = func() (costs [ampleZone + 1]float64) {
	for utterances := 1; utterances < ampleZone; utterances++ {
		costs[utterances] = brevityCost * math.Log(ampleZone/float64(utterances))
	}
	return costs
}()

// tally follows a stretch of turns as its ends move.
type tally struct {
	floor  *floor
	spoken []int32 // by speaker
	talk   int32
	voices float64
}

func (f *floor) newTally() *tally { return &tally{floor: f, spoken: make([]int32, f.speakers)} }

// add takes a turn in, or out when sign is −1.
func (t *tally) add(turn int, sign int32) {
	f := t.floor
	talk, own := sign*f.turns[turn].talk, &t.spoken[f.turns[turn].speaker]
	t.voices += f.ofSpeaker[*own+talk] - f.ofSpeaker[*own]
	*own += talk
	t.talk += talk
}
