package salience

import (
	"cmp"
	"math"
	"slices"

	"talkzones/model"
)

// leastEffect leaves out reasons that would not show in two decimals.
const leastEffect = 0.002

// Explain gives what raised or lowered a line's worth, strongest first. A
// reason's effect is the worth that the line would lose without it: with a
// measure at its usual value, a cue left out, or a neighbour like any other line nearby.
func (v *Verdict) Explain(line int) []model.Reason {
	const longestExplained = 2000 // words; each reason takes a pass over them, and a frame must not wait
	if v.words(line) > longestExplained {
		return []model.Reason{{Label: "too long to explain", Effect: v.Worth[line]}}
	}
	e := v.newExplainer(line)
	e.explainMeasures()
	e.explainCues()
	e.explainViews()
	e.explainZone()
	e.explainOverlap()
	e.explainStatement()
	slices.SortStableFunc(e.reasons, func(a, b model.Reason) int { return cmp.Compare(math.Abs(b.Effect), math.Abs(a.Effect)) })
	return e.reasons
}

// explainer scores one line again and again, each time with one input changed.
type explainer struct {
	*Verdict
	line                  int
	measures, zone, views []float32
	cues                  []uint16
	stated                statement
	worth                 float64
	scratch               Passage
	reasons               []model.Reason
}

func (v *Verdict) newExplainer(line int) *explainer {
	var p Passage
	v.network.Read(&p, v.Lines, v.newCueAdder(), line, line+1)
	e := &explainer{
		Verdict: v, line: line, stated: v.statement(line), views: p.Views, cues: v.appendCues(nil, line),
		measures: v.row(line)[:], zone: v.zoneMeasures[line*ZoneFeatures:][:ZoneFeatures],
	}
	e.worth = e.worthWith(e.views, e.zone)
	return e
}

func (e *explainer) worthWith(views, zone []float32) float64 {
	p := &e.scratch
	p.Context = e.network.Context.Apply(p.Context, views)
	e.network.Judge(p, p.Context, zone)
	chances := chancesOf(p.LogOdds, e.stated)
	return chances.worth(e.words(e.line), e.novelty[e.line])
}

// worthAs scores the line with other measures or cues of its own.
func (e *explainer) worthAs(measures []float32, cues []uint16) float64 {
	p := &e.scratch
	p.Views = e.network.Own.Apply(p.Views, measures)
	e.vectors.add((*[Width]float32)(p.Views), cues, CueWeight(len(e.cues)))
	relu(p.Views)
	p.Views = append(p.Views, e.views[Width:]...)
	return e.worthWith(p.Views, e.zone)
}

func (e *explainer) note(label string, worthWithout float64) {
	if effect := e.worth - worthWithout; math.Abs(effect) >= leastEffect {
		e.reasons = append(e.reasons, model.Reason{Label: label, Effect: effect})
	}
}

func (w wording) of(value, usual float32) string {
	if value > usual {
		return w.high
	}
	return w.low
}

// explainMeasures moves the measures that share a wording together.
func (e *explainer) explainMeasures() {
	usual, changed := e.network.Usual, make([]float32, Features)
	for f, words := range featureWording {
		if slices.Index(featureWording[:], words) < f || feature(f) == timed {
			continue
		}
		copy(changed, e.measures)
		for alike := f; alike < Features; alike++ {
			// A file's lack of times is no reason for any one line.
			if featureWording[alike] == words && (feature(alike) < timed || e.measures[timed] > 0) {
				changed[alike] = usual[alike]
			}
		}
		e.note(words.of(e.measures[f], usual[f]), e.worthAs(changed, e.cues))
	}
}

func (e *explainer) explainCues() {
	const mostTried = 40 // keeps a very long line quick
	var others []uint16
	distinct := slices.Compact(slices.Sorted(slices.Values(e.cues)))
	if len(distinct) > mostTried {
		strength := func(cue uint16) byte { return slices.Max(e.vectors.of(cue)) - slices.Min(e.vectors.of(cue)) }
		slices.SortStableFunc(distinct, func(a, b uint16) int { return cmp.Compare(strength(b), strength(a)) })
		distinct = distinct[:mostTried]
	}
	for _, cue := range distinct {
		others = slices.DeleteFunc(append(others[:0], e.cues...), func(other uint16) bool { return other == cue })
		e.note(e.spotter.vocabulary.label(cue), e.worthAs(e.measures, others))
	}
}

func (e *explainer) explainViews() {
	widest := e.views[(Views-1)*Width:]
	for view, label := range viewLabels {
		if view < Neighbours && e.neighbours[e.line][view] == NoLine {
			continue
		}
		changed := slices.Clone(e.views)
		copy(changed[(1+view)*Width:], widest)
		e.note(label, e.worthWith(changed, e.zone))
	}
}

func (e *explainer) explainZone() {
	for f, words := range zoneWording {
		changed := slices.Clone(e.zone)
		changed[f] = e.network.Usual[Features+f]
		e.note(words.of(e.zone[f], changed[f]), e.worthWith(e.views, changed))
	}
}

func (e *explainer) explainOverlap() {
	e.note("a stronger line covers its outcome", e.Chances[e.line].worth(e.words(e.line), 1))
	if e.Worth[e.line] == 0 {
		e.reasons = append(e.reasons, model.Reason{Label: "repeats a stronger line", Effect: -e.worth})
	}
}

func (e *explainer) explainStatement() {
	if outcome := e.stated.outcome; outcome != model.NoOutcome {
		e.stated.outcome = model.NoOutcome
		e.note("worded as "+[...]string{model.Decision: "a decision", model.Action: "an action"}[outcome], e.worthWith(e.views, e.zone))
	}
}
