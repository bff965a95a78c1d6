package export_test

import (
	"testing"

	"talkzones/model/read"
)

func TestTiersReadBackToTheSameSpeechAndZones(t *testing.T) {
	for name, doc := range awkward(t) {
		for _, f := range []string{"eaf", "textgrid"} {
			t.Run(name+"/"+f, func(t *testing.T) {
				back, err := read.FromBytes("talk"+format(t, f).Extension, []byte(written(t, f, doc))).Load(read.Options{})
				must(t, err)
				if got, want := len(back.Utterances), len(doc.Transcript.Utterances); got != want {
					t.Fatalf("%d utterances, want %d: %v", got, want, back.Utterances)
				}
				for i, u := range doc.Transcript.Utterances {
					if name != "sample" && name != "overlap" { // the others need stand-in times
						u.Start, u.End = back.Utterances[i].Start, back.Utterances[i].End
					}
					equal(t, back.Utterances[i], u)
				}
				equal(t, back.Reference.Zones, doc.Result.ZoneStarts())
				equal(t, back.Reference.Summary, doc.Result.Selected)
			})
		}
	}
}
