package salience

import (
	"math"
	"sync"
)

// Chances holds the probability of each of the network's outputs.
type Chances [Outputs]float32

func chancesOf(logOdds []float32, s statement) (chances Chances) {
	for output := range chances {
		chances[output] = Chance(logOdds[output])
	}
	s.amend(&chances)
	return chances
}

// How worth trades a line's chances against its words. Tuned by cross-validation.
const (
	outcomeWeight = 1.15
	lengthPower   = 0.125
)

func (c *Chances) settles() float32 { return min(c[Decides]+c[Assigns], 1) }

// worth is what a line is expected to give a summary, against the words that it
// costs. Novelty is the share of its outcome that no stronger line has stated.
func (c *Chances) worth(words int32, novelty float32) float64 {
	outcome := c.settles() + 2*c[Alone] // an outcome that few lines state is easily missed
	return float64(c[InSummary]+outcomeWeight*outcome*novelty) * lengthDiscount(words)
}

var shortDiscounts = sync.OnceValue(func() (discounts []float64) {
	for words := range longestLine {
		discounts = append(discounts, math.Pow(float64(words+1), -lengthPower))
	}
	return discounts
})

func lengthDiscount(words int32) float64 {
	if words < longestLine {
		return shortDiscounts()[words]
	}
	return math.Pow(float64(words+1), -lengthPower)
}
