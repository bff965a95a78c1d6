package records

import (
	"strconv"

	"talkzones/model/read/draft"
)

func isDeepgram(root members) bool { return root.get("results").Get("channels").IsArray() }

// readDeepgram prefers utterances, which are optional, to words.
func readDeepgram(root members) (*draft.Draft, error) {
	results := root.child("results")
	channels := results.get("channels").Array()
	// Speakers are numbered within each channel, so with several the channel is part of the name.
	name := func(channel int, speaker string) string {
		if len(channels) == 1 {
			return speaker
		}
		if speaker == "" || speaker == "0" {
			return strconv.Itoa(channel)
		}
		return strconv.Itoa(channel) + "." + speaker
	}
	run := draft.Run{Draft: &draft.Draft{}}
	if utterances := results.get("utterances"); isFilled(utterances) {
		fields := spoken("transcript")
		for object := range each(utterances) {
			u := fields.utterance(object)
			u.Speaker = name(int(object.Get("channel").Int()), u.Speaker)
			run.Draft.Add(u)
		}
		return run.Draft, nil
	}
	fields := spoken("punctuated_word")
	for number, channel := range channels {
		for object := range each(channel.Get("alternatives.0.words")) {
			word := fields.utterance(object)
			if word.Speaker = name(number, word.Speaker); word.Text == "" {
				word.Text = object.Get("word").Str
			}
			run.Word(word)
		}
		run.Close()
	}
	return run.Draft, nil
}
