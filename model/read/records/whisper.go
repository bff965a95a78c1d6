package records

import (
	"talkzones/model/read/draft"
)

func isWhisper(root members) bool {
	first := root.get("segments").Get("0")
	return root.has("word_segments") && first.Exists() || first.Get("avg_logprob").Exists()
}

// readWhisper gives a whole segment to the segment's speaker. WhisperX labels
// single words too, but those flicker at the edges of a turn.
func readWhisper(root members) (*draft.Draft, error) {
	d, segments := &draft.Draft{}, spoken("text")
	for segment := range each(root.get("segments")) {
		u := segments.utterance(segment)
		if u.Speaker == "" {
			u.Speaker = scalar(segment.Get("words.#.speaker|0"))
		}
		d.Add(u)
	}
	return d, nil
}
