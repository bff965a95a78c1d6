package records

import (
	"talkzones/model/read/draft"
	"talkzones/model/read/stamp"
)

func isAssemblyAI(root members) bool {
	return (root.has("audio_url") || root.has("acoustic_model")) && (root.has("utterances") || root.has("words"))
}

// readAssemblyAI falls back on the words, since utterances come only with speaker labels.
func readAssemblyAI(root members) (*draft.Draft, error) {
	fields := spoken("text")
	d := fields.utterances(root.get("utterances"))
	if len(d.Utterances) == 0 {
		run := draft.Run{Draft: d}
		words := fields.utterances(root.get("words")).Utterances
		stamp.Scale(words, 0.001)
		for _, word := range words {
			run.Word(word)
		}
		run.Close()
		return d, nil
	}
	stamp.Scale(d.Utterances, 0.001)
	return d, nil
}
