package records

import (
	"iter"

	"github.com/tidwall/gjson"

	"talkzones/model"
	"talkzones/model/read/draft"
	"talkzones/model/read/stamp"
)

// each visits the items of a JSON array.
func each(list gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if list.IsArray() {
			list.ForEach(func(_, item gjson.Result) bool { return yield(item) })
		}
	}
}

// utterance reads an object whose keys are known and whose times are plain numbers.
func (s *schema) utterance(object gjson.Result) model.Utterance {
	r := s.pick(object)
	return model.Utterance{
		Speaker: r[speakerRole], Text: r[textRole],
		Start: stamp.Seconds(r[startRole]), End: stamp.Seconds(r[endRole]),
	}
}

// utterances reads a list of such objects.
func (s *schema) utterances(list gjson.Result) *draft.Draft {
	d := &draft.Draft{}
	for object := range each(list) {
		d.Add(s.utterance(object))
	}
	return d
}

// spoken is the schema of a recognizer that calls its times "start" and "end".
func spoken(textKey string) *schema {
	return &schema{textRole: textKey, speakerRole: "speaker", startRole: "start", endRole: "end"}
}

func isFilled(list gjson.Result) bool {
	for range each(list) {
		return true
	}
	return false
}
