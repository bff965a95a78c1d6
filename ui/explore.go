package ui

import (
	"fmt"
	"slices"

	"talkzones/engine/minutes"
	"talkzones/model"
	"talkzones/ui/draw"
)

// explore is the main view: the timeline, the zones, the transcript and the sliders.
type explore struct{ *App }

func (e *explore) tab() int { return exploreTab }

func (e *explore) actions() []action {
	reference := e.meeting.transcript.Reference
	return slices.Concat(e.sliderActions(), e.sceneOf(e.shown.Result).movements(), []action{
		e.methodAction(), // ahead of s, so that a narrow footer keeps it
		bind("s", "show only the summary, or everything", e.switchSummaryOnly).inFooter("summary"),
		bind("x", "hide or show the reference", func() { e.reader.blind = !e.reader.blind }).when(reference.HasSummary() || reference.HasZones()),
	}, e.browsingActions())
}

func (e *explore) switchSummaryOnly() {
	if e.reader.summaryOnly = !e.reader.summaryOnly; e.reader.summaryOnly && !e.shown.Selected[e.reader.cursor] {
		e.sceneOf(e.shown.Result).stepSummary(+1)
	}
}

func (e *explore) draw(width, height int) draw.Block {
	return e.withSliders(width, height, func(width, height int) draw.Block {
		var comparison draw.Block
		if e.pinned != nil && height > heightForPanes {
			comparison = draw.Block{e.pinRow(width)}
		}
		return append(e.engineScene(width).draw(width, height-len(comparison)), comparison...)
	})
}

// engineScene is the engine's result beside the reference and the pinned result.
func (a *App) engineScene(width int) scene {
	s := a.sceneOf(a.shown.Result)
	s.baseline = a.previous
	if a.pinned != nil {
		s.baseline, s.rulers = a.pinned.Result, []ruler{{"pinned", a.pinned.Zones}}
	}
	if !a.reader.blind {
		if a.meeting.reference != nil {
			s.rulers = append(s.rulers, ruler{"ref", a.meeting.reference})
		}
		if a.shown.scores.HasSummary {
			s.truth = a.meeting.transcript.Reference.Summary
		}
		s.aside = draw.NewRow(width).Put("", a.liveScores(a.shown))
	}
	s.caption = s.why(width - 4)
	return s
}

func (a *App) liveScores(of *analysis) string {
	var parts []string
	if scores := of.scores; scores.HasSummary && !a.reader.blind {
		name := "ROUGE-2"
		if a.width < 100 {
			name = "R2"
		}
		parts = append(parts, fmt.Sprintf("F %.1f", 100*scores.Selection.F), fmt.Sprintf("%s %.1f", name, 100*scores.Rouge2.F))
	}
	if of.scores.HasZones && !a.reader.blind {
		parts = append(parts, fmt.Sprintf("Pk %.2f", of.scores.Zones.Pk))
	}
	return minutes.Dotted(parts...)
}

// pinRow says how the pinned result differs in its settings, and how it scored.
func (a *App) pinRow(width int) *draw.Row {
	var parts []string
	for _, spec := range model.Specs {
		if value := spec.Get(a.pinned.Settings); value != spec.Get(a.shown.Settings) {
			parts = append(parts, spec.Label+" "+value)
		}
	}
	if parts == nil {
		parts = []string{"change a setting to compare"}
	}
	parts = append(parts, minutes.Counted(len(a.pinned.Zones), "zone"), a.liveScores(a.pinned))
	return draw.NewRow(width).Put(a.theme.Accent, "  pinned ").Put("", minutes.Dotted(parts...))
}

// explanation is kept for the line under the cursor, since its rank takes a pass to find.
type explanation struct {
	result          *model.Result
	utterance, rank int
	reasons         []model.Reason
}

// why explains the score of the line under the cursor.
func (s scene) why(width int) *draw.Row {
	t, r, u := s.theme, s.result, s.reader.cursor
	known := &s.reader.explained
	if known.result != r || known.utterance != u {
		*known = explanation{r, u, r.Rank(u), r.Explain(u)}
	}
	row := draw.NewRow(width).Put("", fmt.Sprintf("rank %d", known.rank))
	if width >= 90 {
		row.Put(t.Dim, fmt.Sprintf(" of %d", len(r.Scores)))
	}
	row.Put(t.Dim, " · ").Put(t.Strong, fmt.Sprintf("%.2f", r.Scores[u]))
	if width >= 50 && model.OmegaSpec.Applies(r.Settings) {
		row.Put(t.Dim, fmt.Sprintf(" = %.2f + ω × %.2f", r.Salience[u], r.Zones[r.ZoneOf(u)].Weight))
	}
	if outcome := r.OutcomeOf(u); outcome != model.NoOutcome {
		row.Put(t.Dim, " · ").Put(t.Accent, "likely "+outcome.String())
	}
	reasons := known.reasons
	if len(reasons) == 0 {
		return row.Put(t.Dim, " · nothing in it stands out")
	}
	row.Put(t.Dim, " ·")
	for _, reason := range reasons {
		ink, arrow := t.Good, " ↑ "
		if reason.Effect == 0 {
			arrow = " "
		} else if reason.Effect < 0 {
			ink, arrow = t.Bad, " ↓ "
		}
		if draw.Width(reason.Label)+3 > row.Left() && reason != reasons[0] {
			break
		}
		row.Put(ink, arrow).Put("", reason.Label)
	}
	return row
}
