package salience

import (
	"math"

	"talkzones/model"
)

// Chances holds the probability of each of the network's outputs.
type Chances [Outputs]float32

func chancesOf(logOdds []float32) (chances Chances) {
	for output := range chances {
		chances[output] = Chance(logOdds[output])
	}
	return chances
}

// Worth is a line's salience: what it is expected to give a summary, against
// the words that it costs. It lies mostly between 0 and 1.
func (c *Chances) Worth(words int32) float64 {
	return float64(c[InSummary]+1.5*(c[Decides]+c[Assigns])) / math.Sqrt(math.Sqrt(float64(words+1)))
}

// Outcome tells whether the line is likely a decision or an action.
func (c *Chances) Outcome() model.Outcome {
	const likely = 0.3
	switch {
	case c[Decides]+c[Assigns] < likely:
		return model.NoOutcome
	case c[Assigns] > c[Decides]:
		return model.Action
	}
	return model.Decision
}
