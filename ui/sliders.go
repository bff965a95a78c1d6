package ui

import (
	"fmt"
	"strconv"

	"talkzones/model"
	"talkzones/ui/draw"
)

var sliderSpecs = []*model.Spec{model.ThresholdSpec, model.WindowSpec, model.OmegaSpec, model.LengthSpec}

func (a *App) focused() *model.Spec { return sliderSpecs[a.slider] }

// The sliders are always live: the arrow keys move the one that has the focus.
func (a *App) sliderActions() []action {
	return append([]action{a.adjustAction()}, a.focusActions()...)
}

func (a *App) adjustAction() action {
	return twoWay("←→", "adjust the slider; also - and +", a.adjustSlider, keys("left", "-", "h"), keys("right", "+", "l")).inFooter("adjust")
}

func (a *App) focusActions() []action {
	return []action{
		twoWay("tab", "next slider; shift+tab goes back", a.stepFocus, keys("shift+tab"), keys("tab")).inFooter("slider"),
		bind("=", "type the slider's value", func() { a.typeValue(a.focused()) }),
	}
}

func (a *App) adjustSlider(direction int) { a.apply(a.focused().Step(a.settings, direction)) }

func (a *App) stepFocus(direction int) {
	a.slider = (a.slider + direction + len(sliderSpecs)) % len(sliderSpecs)
}

func (a *App) typeValue(spec *model.Spec) {
	a.askFor(prompt{label: spec.Label + " =", hint: "now " + spec.Get(a.settings) + " · " + spec.Range, submit: func(typed string) error {
		if typed == "" {
			return nil
		}
		settings := a.settings
		if err := spec.Set(&settings, typed); err != nil {
			return err
		}
		a.apply(settings)
		return nil
	}}, "")
}

// withSliders draws a view above the sliders and the focused one's meaning.
func (a *App) withSliders(width, height int, above func(width, height int) draw.Block) draw.Block {
	var rows draw.Block
	if height >= 5 {
		rows = append(rows, a.sliderRow(width))
	}
	if height >= 14 {
		rows = append(rows, draw.NewRow(width).Space(2).Put(a.theme.Dim, a.meaning(a.focused())))
	}
	height -= len(rows)
	return append(above(width, height).Fit(width, height), rows...)
}

func (a *App) meaning(spec *model.Spec) string {
	if !spec.Applies(a.settings) {
		return fmt.Sprintf("%s has no effect with the %s method and the %s segmenter", spec.Label, a.settings.Method, a.settings.EffectiveSegmenter())
	}
	return spec.Meaning
}

func (a *App) sliderRow(width int) *draw.Row {
	const valueWidth, shortestTrack, longestTrack = 5, 3, 28
	fixed := func(spec *model.Spec) int { return draw.Width(spec.Label) + valueWidth + 4 }
	room := width
	for _, spec := range sliderSpecs {
		room -= fixed(spec)
	}
	track, alone := min(room/len(sliderSpecs), longestTrack), false
	if track < shortestTrack {
		track, alone = min(max(width-fixed(a.focused()), shortestTrack), longestTrack), true
	}
	row := draw.NewRow(width)
	for i, spec := range sliderSpecs {
		if alone && i != a.slider {
			continue
		}
		marker, ink := "  ", draw.Ink("")
		if !spec.Applies(a.settings) {
			ink = a.theme.Faint
		}
		if i == a.slider {
			marker, ink = " ▸", a.theme.Accent
		}
		from := row.Used()
		row.Put(ink, marker+spec.Label+" ").Clickable(from, func() { a.slider = i })
		from = row.Used()
		row.Track(ink, a.theme.Faint, spec.Position(a.settings), track).Draggable(from, func(offset int) {
			a.slider = i
			a.apply(spec.Slide(a.settings, float64(offset)/float64(track-1)))
		})
		from = row.Used()
		row.Put(ink, fmt.Sprintf(" %-*s", valueWidth, sliderValue(spec, a.settings))).Clickable(from, func() {
			a.slider = i
			a.typeValue(spec)
		})
	}
	return row
}

// sliderValue gives TH and ω two decimals, so that they do not jitter as they move.
func sliderValue(spec *model.Spec, settings model.Settings) string {
	text := spec.Get(settings)
	if value, err := strconv.ParseFloat(text, 64); err == nil && spec != model.WindowSpec {
		if padded := strconv.FormatFloat(value, 'f', 2, 64); len(padded) >= len(text) && value >= 0.01 || value == 0 {
			return padded
		}
	}
	return text
}
