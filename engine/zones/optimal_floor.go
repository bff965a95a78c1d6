package zones

import (
	"math"
	"slices"

	"talkzones/engine/terms"
)

const (
	longestTalk   = 14 // words; a longer utterance says no more about who holds the floor
	talkPerDraw   = 8  // words come in runs, so they are not each a draw of the speaker
	concentration = 2  // A, the weight of the prior in draws
)

// mostSpeakers bounds the work for each utterance. A larger cast shares seats.
const mostSpeakers = 256

// floor is the Dirichlet-multinomial model of who holds the floor. A zone in
// which speaker s has c_s of N draws has the log likelihood
//
//	Σ_s ln Γ(α + c_s)/Γ(α) − ln Γ(A + N)/Γ(A), where α = A / speakers.
type floor struct {
	speakers          int
	speakerOf, talk   []int32   // by utterance
	ofSpeaker, ofZone []float64 // the two terms, by amount of talk
}

func newFloor(x *terms.Index) *floor {
	f := &floor{speakers: min(len(x.Speakers), mostSpeakers), speakerOf: make([]int32, x.Len()), talk: make([]int32, x.Len())}
	spoken, total := make([]int32, f.speakers), int32(0)
	for u, speaker := range x.SpeakerOf {
		f.speakerOf[u], f.talk[u] = speaker%mostSpeakers, min(x.Words[u], longestTalk)
		spoken[f.speakerOf[u]] += f.talk[u]
		total += f.talk[u]
	}
	f.ofSpeaker = logRising(concentration/float64(f.speakers), slices.Max(spoken))
	f.ofZone = logRising(concentration, total)
	return f
}

// logRising tabulates ln Γ(prior + draws)/Γ(prior) for every amount of talk up to most.
func logRising(prior float64, most int32) []float64 {
	table := make([]float64, most+1)
	base, _ := math.Lgamma(prior)
	for talk := range table {
		value, _ := math.Lgamma(prior + float64(talk)/talkPerDraw)
		table[talk] = value - base
	}
	return table
}

// tally follows a stretch of utterances as its ends move.
type tally struct {
	floor  *floor
	spoken []int32 // by speaker
	talk   int32
	voices float64
}

func (f *floor) newTally() *tally { return &tally{floor: f, spoken: make([]int32, f.speakers)} }

// add takes an utterance in, or out when sign is −1.
func (t *tally) add(utterance int, sign int32) {
	f := t.floor
	talk, own := sign*f.talk[utterance], &t.spoken[f.speakerOf[utterance]]
	t.voices += f.ofSpeaker[*own+talk] - f.ofSpeaker[*own]
	*own += talk
	t.talk += talk
}
