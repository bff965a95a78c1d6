package engine_test

import (
	"fmt"
	"testing"

	"talkzones/engine"
	"talkzones/model"
	"talkzones/model/modeltest"
)

// BenchmarkRerun moves a slider back and forth, far enough to change the zones each time.
func BenchmarkRerun(b *testing.B) {
	meeting := modeltest.Meetings(b, "icsi/train/Buw001.tsv")[0] // the longest
	for _, method := range []model.Method{model.MethodLearned, model.MethodPaper} {
		for _, spec := range []*model.Spec{model.OmegaSpec, model.LengthSpec, model.ThresholdSpec, model.WindowSpec} {
			b.Run(string(method)+"/"+spec.Name, func(b *testing.B) {
				session, ends := engine.NewSession(meeting), [2]model.Settings{settingsFor(method)}
				ends[1] = spec.Step(spec.Step(ends[0], +1), +1)
				if _, err := session.Run(b.Context(), ends[1]); err != nil {
					b.Fatal(err)
				}
				for i := 0; b.Loop(); i++ {
					if _, err := session.Run(b.Context(), ends[i%2]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkWholeRun goes from a transcript to a summary, on ordinary and awkward shapes.
func BenchmarkWholeRun(b *testing.B) {
	for _, shape := range []struct {
		name                 string
		utterances, speakers int
		adjust               func(*model.Settings)
	}{
		{"", 2_000, 6, nil}, {"", 20_000, 6, nil}, {"", 200_000, 6, nil},
		{" one speaker", 200_000, 1, nil}, {" 200 speakers", 200_000, 200, nil},
		{" TH=0 T=1", 200_000, 6, func(s *model.Settings) { s.Threshold, s.Window = 0, 1 }},
	} {
		for _, method := range model.Methods {
			b.Run(fmt.Sprint(shape.utterances, shape.name, "/", method), func(b *testing.B) {
				meeting, s := modeltest.Random(1, shape.utterances, shape.speakers), settingsFor(method)
				if shape.adjust != nil {
					shape.adjust(&s)
				}
				b.ReportAllocs()
				for b.Loop() {
					run(b, meeting, s)
				}
			})
		}
	}
}
