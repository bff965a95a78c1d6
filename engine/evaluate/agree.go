package evaluate

import (
	"talkzones/engine/metrics"
	"talkzones/model"
)

// Figure is a value, or the reason in words why there is none.
type Figure struct {
	Value     float64
	Undefined string
}

// Agreement compares two people's zones and summaries, or a person's and the engine's.
type Agreement struct {
	// Pk and WindowDiff take their window from the first of the two.
	Pk, WindowDiff, Similarity Figure
	// Cohen's kappa over utterances: on the kind of their zone, and on being in the summary.
	KindKappa, SummaryKappa Figure
}

// Agree compares two results of one transcript.
func Agree(a, b *model.Result) Agreement {
	compared := metrics.CompareZones(a.ZoneStarts(), b.ZoneStarts(), len(a.Selected))
	agreement := Agreement{
		Pk:           Figure{Value: compared.Pk},
		WindowDiff:   Figure{Value: compared.WindowDiff},
		Similarity:   Figure{Value: compared.Similarity},
		KindKappa:    kappa(inMonologue(a), inMonologue(b), "both gave the whole meeting one and the same kind"),
		SummaryKappa: kappa(a.Selected, b.Selected, "both put every line in the summary"),
	}
	if !compared.Windowed {
		agreement.Pk.Undefined = "the meeting is no longer than the comparison window"
		agreement.WindowDiff.Undefined = agreement.Pk.Undefined
	}
	if len(a.Summary)+len(b.Summary) == 0 {
		agreement.SummaryKappa.Undefined = "neither marked a summary line"
	}
	return agreement
}

func kappa(a, b []bool, whyUndefined string) Figure {
	if value, defined := metrics.Kappa(a, b); defined {
		return Figure{Value: value}
	}
	return Figure{Undefined: whyUndefined}
}

func inMonologue(r *model.Result) []bool {
	labels := make([]bool, len(r.Selected))
	for _, zone := range r.Zones {
		for u := zone.First; u <= zone.Last; u++ {
			labels[u] = zone.Kind == model.Monologue
		}
	}
	return labels
}
