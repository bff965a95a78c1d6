package evaluate

import (
	"testing"

	"talkzones/model"
	"talkzones/model/modeltest"
	"talkzones/model/read"
)

func corpus(t *testing.T, folders ...string) (meetings []*model.Transcript) {
	t.Helper()
	for _, folder := range folders {
		entries, err := read.Find(modeltest.Corpus(t, folder), nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range entries {
			meeting, err := entry.Load(read.Options{})
			if err != nil {
				t.Fatal(err)
			}
			meetings = append(meetings, meeting)
		}
	}
	return meetings
}

func defaults(method model.Method) model.Settings {
	s := model.DefaultSettings()
	s.Method = method
	return s
}

// The figures of docs/evaluation.md, in %. When a method improves, raise its row.
func TestCorpusFiguresDoNotFall(t *testing.T) {
	const slack = 0.15 // other processors round a little differently
	summaries := []Metric{F, Rouge2F, ShortPrecision, Outcomes}
	for _, set := range []struct {
		folder  string
		metrics []Metric
		figures map[model.Method][]float64
	}{
		{"ami/test", summaries, map[model.Method][]float64{
			"learned": {55, 65, 70, 55}, "paper": {39.76, 54.75, 39.57, 15.04}, "clusterrank": {41.92, 56.98, 40.32, 28.32},
			"mrrw": {46.08, 61.34, 64.80, 15.93}, "longest": {41.79, 60.33, 63.87, 12.39},
		}},
		{"icsi/test", summaries[:2], map[model.Method][]float64{
			"learned": {30, 45}, "paper": {17.02, 32.83}, "clusterrank": {19.99, 36.86}, "mrrw": {24.87, 43.23}, "longest": {22.60, 43.10},
		}},
		{"zones", []Metric{Pk}, map[model.Method][]float64{"learned": {12}, "paper": {41.9}}},
	} {
		bench := Bench{Meetings: corpus(t, set.folder)}
		for method, figures := range set.figures {
			trials, err := bench.Run(t.Context(), []model.Settings{defaults(method)})
			if err != nil {
				t.Fatal(err)
			}
			for i, metric := range set.metrics {
				got, _ := metric.Mean(trials[0]...)
				if got *= 100; metric.Better(figures[i], got) && max(got-figures[i], figures[i]-got) > slack {
					t.Errorf("%s, %s: %s is %.2f, and was %.2f", set.folder, method, metric.Label, got, figures[i])
				}
			}
		}
	}
}
