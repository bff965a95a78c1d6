package ui

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"talkzones/engine/evaluate"
	"talkzones/model"
	"talkzones/ui/draw"
)

// tune shows the meeting at a ladder of thresholds, and beside it a TH × ω heat
// map of the score where there is a reference summary.
type tune struct {
	*App
	asked       sweepKey
	sweep       *evaluate.Sweep // nil until the first lands
	swept       *meeting
	row, column int
	metric      int // in heatMetrics
}

// sweepKey is what a sweep depends on: everything but TH and ω.
type sweepKey struct {
	meeting  *meeting
	settings model.Settings
}

var heatMetrics = []evaluate.Metric{evaluate.F, evaluate.Rouge2F, evaluate.Precision, evaluate.Recall}

func newTune(a *App) *tune {
	return &tune{App: a, row: nearest(evaluate.ThresholdGrid, a.settings.Threshold), column: nearest(evaluate.OmegaGrid, a.settings.Omega)}
}

func nearest(values []float64, target float64) (best int) {
	for i, value := range values {
		if math.Abs(value-target) < math.Abs(values[best]-target) {
			best = i
		}
	}
	return best
}

func (v *tune) tab() int { return tuneTab }

// follow sweeps again when the meeting, or a setting other than TH and ω, has changed.
func (v *tune) follow() {
	key := sweepKey{v.meeting, v.settings}
	key.settings.Threshold, key.settings.Omega = 0, 0
	if key == v.asked {
		return
	}
	v.asked = key
	m := key.meeting
	start(v.App, &v.viewing, "sweeping", func(ctx context.Context) (*evaluate.Sweep, error) {
		return m.scorer.Sweep(ctx, m.session.Fork(), key.settings)
	}, func(sweep *evaluate.Sweep, err error) {
		if v.sweep, v.swept = sweep, m; err != nil {
			v.fail(err)
		}
	})
}

func (v *tune) ready() bool   { return v.sweep != nil && v.swept == v.meeting }
func (v *tune) hasHeat() bool { return v.shown.scores.HasSummary }

func (v *tune) actions() []action {
	move := func(at *int, count int) func(int) { return func(d int) { *at = min(max(*at+d, 0), count-1) } }
	return slices.Concat([]action{
		twoWay("↑↓", "choose a threshold", move(&v.row, len(evaluate.ThresholdGrid)), keys("up", "k"), keys("down", "j")).inFooter("TH"),
		twoWay("←→", "choose an ω in the heat map", move(&v.column, len(evaluate.OmegaGrid)), keys("left", "h"), keys("right", "l")).inFooter("ω").when(v.hasHeat()),
		bind("enter", "apply the chosen row or cell", v.applyChoice, "enter", " ").inFooter("apply"),
		bind("f", "next metric for the heat map", func() { v.metric = (v.metric + 1) % len(heatMetrics) }).inFooter("metric").when(v.hasHeat()),
		twoWay("- +", "adjust the slider", v.adjustSlider, keys("-"), keys("+")).inFooter("adjust").when(v.hasHeat()),
		v.adjustAction().when(!v.hasHeat()),
	}, v.focusActions(), []action{v.methodAction()}, v.browsingActions())
}

func (v *tune) applyChoice() {
	settings := v.settings
	if settings.Threshold = evaluate.ThresholdGrid[v.row]; v.hasHeat() {
		settings.Omega = evaluate.OmegaGrid[v.column]
	}
	v.apply(settings)
}

func (v *tune) draw(width, height int) draw.Block {
	return v.withSliders(width, height, func(width, height int) draw.Block {
		pane := draw.Pane{Width: width - 2, Title: draw.NewRow(width-4).Put(v.theme.Strong, "Zones at each threshold")}
		var caption *draw.Row
		if v.ready() {
			pane.Rows, caption = v.table(width-2, height-2), v.choice(width-4)
		}
		if v.hasHeat() {
			pane.Aside = draw.NewRow(width).Put(v.theme.Strong, heatMetrics[v.metric].Label+" by TH × ω").Put(v.theme.Dim, " at length "+v.settings.Length.String())
		}
		// A tall window also shows what the applied setting gives.
		if spare := height - len(pane.Rows) - 2; v.ready() && spare >= heightForPanes {
			return append(v.theme.Box(width, height-spare, caption, pane), v.engineScene(width).panes(width, spare)...)
		}
		return v.theme.Box(width, height, caption, pane)
	})
}

// tuneLayout is the widths of the ladder and what stands to its right.
type tuneLayout struct {
	axis
	width, cell int // cell is 0 when there is no heat map
	pk          bool
}

func (v *tune) layout(width int) tuneLayout {
	l := tuneLayout{width: width, pk: v.shown.scores.HasZones && width >= 90}
	side := len(" zones")
	if l.pk {
		side += len(" 0.00")
	}
	if v.hasHeat() && width >= 60 {
		l.cell = 3
		if width >= 110 {
			l.cell = 5
		}
		side += 1 + l.cell*len(evaluate.OmegaGrid)
	}
	l.axis = v.sceneOf(v.shown.Result).axis(width - side)
	return l
}

func (v *tune) table(width, height int) draw.Block {
	l, t := v.layout(width), v.theme
	s := v.sceneOf(v.shown.Result)
	var below draw.Block
	if v.meeting.named {
		below = append(below, s.track(width, l.axis, t.Dim, "stable", v.stabilityCell(l.axis)))
	}
	if v.meeting.reference != nil {
		below = append(below, s.track(width, l.axis, t.Dim, "ref", v.rulerCell(l.axis, v.meeting.reference)).Put("", fmt.Sprintf("%6d", len(v.meeting.reference))))
	}
	rungs := len(v.sweep.Rungs)
	if height < rungs+len(below)+1 {
		below = nil
	}
	rows := s.laneRows(width, l.axis, height-rungs-len(below)-1, false)
	if len(rows) < 2 && len(s.result.Speakers) > 1 {
		rows = nil
	}
	rows = append(rows, v.headings(l))
	room := min(height-len(rows), rungs)
	rows = append(rows, draw.Around(rungs, v.row, room/2, room, 0, func(i int) draw.Block { return draw.Block{v.rung(l, i)} })...)
	hint := draw.NewRow(width).Space(1).Put(t.Dim, "Trust a boundary that runs down many rows. ● marks the current TH.")
	return append(append(rows, below...), hint)
}

func (v *tune) headings(l tuneLayout) *draw.Row {
	row := draw.NewRow(l.width).Field(v.theme.Dim, "  TH", l.margin+l.columns).Put(v.theme.Dim, " zones")
	if l.pk {
		row.Put(v.theme.Dim, "   Pk")
	}
	row.Space(1)
	for _, omega := range evaluate.OmegaGrid[:min(l.cell, 1)*len(evaluate.OmegaGrid)] {
		label := fmt.Sprint(omega)
		if l.cell < 5 {
			label = strings.NewReplacer("0.25", "¼", "0.5", "½", "0.", ".").Replace(label)
		}
		row.Put(v.theme.Dim, fmt.Sprintf("%*s", l.cell, label))
	}
	return row
}

func (v *tune) rung(l tuneLayout, i int) *draw.Row {
	rung, chosen := v.sweep.Rungs[i], i == v.row
	row := cursorRow(v.theme, l.width, chosen).Put("", fmt.Sprintf(" %.2f", rung.Threshold))
	if rung.Threshold == v.settings.Threshold {
		row.Repeat(v.theme.Accent, "●", 1)
	}
	row.PadTo(l.margin).Cells(l.columns, v.rulerCell(l.axis, rung.Zones)).Put("", fmt.Sprintf("%6d", len(rung.Zones)))
	if l.pk {
		row.Put("", fmt.Sprintf(" %.2f", rung.Scores[0].Zones.Pk))
	}
	row.Clickable(0, func() {
		v.row, v.column = i, nearest(evaluate.OmegaGrid, v.settings.Omega)
		settings := v.settings
		settings.Threshold = rung.Threshold
		v.apply(settings)
	}).Space(1)
	if l.cell > 0 {
		v.heatCells(row, l.cell, i)
	}
	return row
}

// stabilityCell shows at how many thresholds a column holds a boundary.
func (v *tune) stabilityCell(x axis) func(int) (draw.Ink, string) {
	return func(column int) (draw.Ink, string) {
		votes := 0.0
		for _, rung := range v.sweep.Rungs {
			if _, begins := x.zoneAt(rung.Zones, column); begins {
				votes++
			}
		}
		return v.theme.Accent, draw.Level(votes / float64(len(v.sweep.Rungs)))
	}
}
