package evaluate

import (
	"cmp"
	"slices"

	"talkzones/model"
)

// nearBoundaries is how many utterances apart two people's boundaries may lie
// and still be taken for the same one, placed differently.
const nearBoundaries = 5

// Subject is what a dispute is about.
type Subject string

// The subjects.
const (
	AboutBoundary Subject = "boundary"
	AboutKind     Subject = "kind"
	AboutSummary  Subject = "summary line"
)

// Dispute is a place where annotators differ.
type Dispute struct {
	About       Subject
	First, Last int // utterances, inclusive
}

// Reconcile splits several people's marks into what they all share and, in
// meeting order, what they dispute. Someone who marked no summary line at all
// has no say on the summary.
func Reconcile(marks []*model.Result) (shared model.Annotation, disputes []Dispute) {
	summarizers := slices.DeleteFunc(slices.Clone(marks), func(r *model.Result) bool { return len(r.Summary) == 0 })
	open := -1 // the last boundary dispute
	for u := range marks[0].Selected {
		kinds := make([]model.ZoneKind, 0, 8)
		for _, r := range marks {
			if zone := &r.Zones[r.ZoneOf(u)]; zone.First == u {
				kinds = append(kinds, zone.Kind)
			}
		}
		switch {
		case len(kinds) == 0:
		case len(kinds) == len(marks) && len(slices.Compact(kinds)) == 1:
			shared.Zones = append(shared.Zones, model.MarkedZone{First: u, Kind: kinds[0]})
		case len(kinds) == len(marks):
			shared.Zones = append(shared.Zones, model.MarkedZone{First: u})
			disputes = append(disputes, Dispute{AboutKind, u, u})
		case open >= 0 && u-disputes[open].First <= nearBoundaries:
			disputes[open].Last = u
		default:
			open, disputes = len(disputes), append(disputes, Dispute{AboutBoundary, u, u})
		}
		chose := func(r *model.Result) bool { return r.Selected[u] }
		switch {
		case !slices.ContainsFunc(summarizers, chose):
		case slices.ContainsFunc(summarizers, func(r *model.Result) bool { return !chose(r) }):
			disputes = append(disputes, Dispute{AboutSummary, u, u})
		default:
			shared.Summary = append(shared.Summary, u)
		}
	}
	return shared, disputes
}

// Settle returns the annotation with the dispute decided as in the chosen marks.
func (d Dispute) Settle(a model.Annotation, chosen *model.Result) model.Annotation {
	if d.About == AboutSummary {
		if _, marked := slices.BinarySearch(a.Summary, d.First); marked != chosen.Selected[d.First] {
			return a.ToggleSummary(d.First)
		}
		return a
	}
	within := func(first int) bool { return first >= d.First && first <= d.Last }
	a.Zones = slices.DeleteFunc(slices.Clone(a.Zones), func(zone model.MarkedZone) bool { return within(zone.First) })
	for _, zone := range chosen.Zones {
		if within(zone.First) {
			a.Zones = append(a.Zones, model.MarkedZone{First: zone.First, Kind: zone.Kind})
		}
	}
	slices.SortFunc(a.Zones, func(x, y model.MarkedZone) int { return cmp.Compare(x.First, y.First) })
	return a
}
