package evaluate

import (
	"testing"

	"talkzones/model"
	"talkzones/model/modeltest"
)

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
			"learned": {56.63, 66.94, 71.12, 63.72}, "paper": {39.76, 54.75, 39.57, 15.04}, "clusterrank": {41.92, 56.98, 40.32, 28.32},
			"mrrw": {46.08, 61.34, 64.80, 15.93}, "longest": {41.79, 60.33, 63.87, 12.39},
		}},
		{"icsi/test", summaries[:2], map[model.Method][]float64{
			"learned": {32.07, 47.17}, "paper": {17.02, 32.83}, "clusterrank": {19.99, 36.86}, "mrrw": {24.87, 43.23}, "longest": {22.60, 43.10},
		}},
		{"zones", []Metric{Pk}, map[model.Method][]float64{"learned": {9.9}, "paper": {41.9}}},
	} {
		bench := Bench{Meetings: modeltest.Meetings(t, set.folder)}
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
