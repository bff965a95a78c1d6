package ui

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"talkzones/engine/minutes"
	"talkzones/model"
	"talkzones/ui/draw"
)

// talk is a lesson that points at something in the Explore view.
type talk struct {
	*App
	heading string
	text    func() string
	live    bool                               // the sliders are shown, and move
	stage   func(width, height int) draw.Block // replaces the panes; may be nil
}

func (l *talk) caption() (string, string) { return l.heading, l.text() }

func (l *talk) actions() []action {
	s := l.sceneOf(l.shown.Result)
	return []action{l.adjustAction().when(l.live), s.lineAction(), s.zoneAction(), s.summaryAction().when(l.live)}
}

func (l *talk) draw(width, height int) draw.Block {
	s := l.engineScene(width)
	if !l.live {
		s.caption = nil
	}
	switch {
	case l.stage != nil:
		rows := s.timeline(width, timelineRoom(height))
		return append(rows, l.stage(width, height-len(rows))...)
	case l.live:
		return append(s.draw(width, height-1).Fit(width, height-1), l.sliderRow(width))
	}
	return s.draw(width, height)
}

func (t *tour) telling(heading, text string) *talk {
	return &talk{App: t.App, heading: heading, text: func() string { return text }}
}

func (t *tour) overview() lesson {
	return t.telling("What a zone is", fmt.Sprintf(
		"The lanes at the top are the whole meeting, one a speaker. A zone is a stretch in which the same people "+
			"talk in about the same proportions, whatever the topic. This meeting has %s; ★ marks its summary.",
		minutes.Counted(len(t.shown.Zones), "zone")))
}

// distribution gives each speaker's share of a zone's words.
func (a *App) distribution(zone *model.Zone) []float64 {
	shares := make([]float64, len(a.shown.Speakers))
	for _, share := range zone.Shares {
		shares[share.Speaker] = zone.Fraction(share, model.InWords)
	}
	return shares
}

// substance discounts a zone too short to make a convincing example.
func substance(zone *model.Zone) float64 {
	const convincing = 20
	return math.Sqrt(min(float64(zone.Total.Utterances)/convincing, 1))
}

// clearest moves the cursor to the zone that rates highest, among those of a kind if there are any.
func (t *tour) clearest(kind model.ZoneKind, rate func(shares []float64) float64) *model.Zone {
	zones := t.shown.Zones
	ratings := make([]float64, len(zones))
	for z := range zones {
		if ratings[z] = rate(t.distribution(&zones[z])) * substance(&zones[z]); zones[z].Kind != kind {
			ratings[z] -= math.MaxInt16
		}
	}
	zone := &zones[floats.MaxIdx(ratings)]
	t.moveTo(zone.First)
	return zone
}

func (t *tour) leader(zone *model.Zone) string {
	return fmt.Sprintf("%s has %.0f%% of the words", t.shown.VoiceNames(zone)[0], 100*floats.Max(t.distribution(zone)))
}

func (t *tour) monologue() lesson {
	zone, opening := t.clearest(model.Monologue, floats.Max), "The clearest monologue: "
	if zone.Kind != model.Monologue {
		opening = "This meeting has no monologue, and this zone comes nearest: "
	}
	return t.telling("A monologue", opening+t.leader(zone)+", so one bar towers over the rest. "+
		"Others may say “mm-hm” or ask a quick question; that does not end a monologue.")
}

func (t *tour) discussion() lesson {
	zone, opening := t.clearest(model.Discussion, stat.Entropy), "The clearest discussion"
	if zone.Kind != model.Discussion {
		opening = "This meeting has no discussion; the nearest thing"
	}
	return t.telling("A discussion", fmt.Sprintf(
		"%s (%s): %s, and nobody has more, so the bars are flat. When other people take up the talk, that is a "+
			"new zone, though both are discussions.", opening, t.sceneOf(t.shown.Result).who(zone, 40), t.leader(zone)))
}

// contrasts rates the boundary before each zone by how much who speaks changes there.
func (a *App) contrasts(zones []model.Zone) []float64 {
	ratings := make([]float64, len(zones))
	ratings[0] = -1
	for z := 1; z < len(zones); z++ {
		before, after := &zones[z-1], &zones[z]
		ratings[z] = floats.Distance(a.distribution(before), a.distribution(after), 1) * min(substance(before), substance(after))
	}
	return ratings
}

func (t *tour) boundary() lesson {
	zones := t.shown.Zones
	z := floats.MaxIdx(t.contrasts(zones))
	if z == 0 {
		return t.telling("A boundary", "A boundary lies where the bars change shape. At these settings who speaks never changes enough, so this meeting has none.")
	}
	t.moveTo(zones[z].First)
	s := t.sceneOf(t.shown.Result)
	l := t.telling("A boundary", fmt.Sprintf(
		"The sharpest boundary, at ▲, leads from “%s” to “%s”: the bars change shape. Put a boundary on the first "+
			"line of the new pattern, not where the topic changes.", s.who(&zones[z-1], 30), s.who(&zones[z], 30)))
	l.stage = func(width, height int) draw.Block {
		panes := s.barPanes(width, height, []string{"Before", "After"}, &zones[z-1], &zones[z])
		for side, u := range []int{zones[z-1].Last, zones[z].First} {
			panes[side].Rows = slices.Concat(panes[side].Rows, draw.Block{draw.NewRow(0)}, s.utteranceRows(u, panes[side].Width, height))
		}
		return t.theme.Box(width, height, nil, panes...)
	}
	return l
}

// barPanes sets zones side by side, a bar a speaker.
func (s scene) barPanes(width, height int, titles []string, zones ...*model.Zone) (panes []draw.Pane) {
	room := width - len(zones) - 1
	for i, zone := range zones {
		share := room / (len(zones) - i)
		room -= share
		panes = append(panes, draw.Pane{
			Width: share, Title: draw.NewRow(share-2).Put(s.theme.Strong, titles[i]),
			Aside: draw.NewRow(share).Put(s.theme.Dim, minutes.Counted(zone.Total.Utterances, "line")),
			Rows:  s.speakerBars(s.withSilent(zone, height-2), 1, share, height-2),
		})
	}
	return panes
}

// withSilent gives everyone a bar where there is room, so that panes line up.
func (s scene) withSilent(zone *model.Zone, rows int) *model.Zone {
	if len(s.result.Speakers) > rows {
		return zone
	}
	padded := *zone
	padded.Shares = make([]model.Share, len(s.result.Speakers))
	for speaker := range padded.Shares {
		padded.Shares[speaker].Speaker = speaker
	}
	for _, share := range zone.Shares {
		padded.Shares[share.Speaker] = share
	}
	return &padded
}

func (t *tour) withSlider(spec *model.Spec, heading string, text func() string) lesson {
	t.slider = slices.Index(sliderSpecs, spec)
	return &talk{App: t.App, heading: heading, text: text, live: true}
}

func (t *tour) threshold() lesson {
	return t.withSlider(model.ThresholdSpec, "What TH does", func() string {
		return fmt.Sprintf("Press ← and →. TH is how much who speaks must change to make a boundary: low finds every "+
			"small shift, high only the strong ones. At %g there are %s.", t.shown.Settings.Threshold, minutes.Counted(len(t.shown.Zones), "zone"))
	})
}

func (t *tour) omega() lesson {
	return t.withSlider(model.OmegaSpec, "What ω does", func() string {
		drawnFrom := 0
		for _, zone := range t.shown.Zones {
			drawnFrom += min(len(t.shown.SummaryIn(zone.First, zone.Last)), 1)
		}
		return fmt.Sprintf("Press → and watch the stars. A line scores its own merit plus ω × its zone's weight, so a "+
			"high ω draws the summary into the zones most like the rest. At %g it comes from %d of %s.",
			t.shown.Settings.Omega, drawnFrom, minutes.Counted(len(t.shown.Zones), "zone"))
	})
}

func (t *tour) farewell() lesson {
	return t.telling("Your turn", "That is all there is to zones. i opens the one-page guide, and enter leaves you in the app. "+
		"To mark a meeting of your own, run: talkzones annotate FILE --as YOURNAME")
}
