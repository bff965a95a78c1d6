// Package salience is the learned ranker's model: the measures of a line, the
// small network that weighs them, and the file that holds its weights.
package salience

import "talkzones/model"

// Model is a trained ranker. It is read-only, so goroutines may share it.
type Model struct {
	Credit     string         // whose data it was trained on
	Language   model.Language // of the cues
	Vocabulary *Vocabulary
	Vectors    Vectors  // of the cues
	Cued       *Network // for meetings in Language
	Plain      *Network // for all others; it has no cues
}
