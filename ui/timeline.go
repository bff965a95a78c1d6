package ui

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"talkzones/model"
	"talkzones/ui/draw"
)

// axis spreads a run of utterances evenly over the columns of a timeline, which
// begin after a margin for labels.
type axis struct{ first, utterances, columns, margin int }

func (s scene) axis(width int) axis {
	const shortestLabel = len("engine")
	margin := min(max(s.meeting.labelWidth, shortestLabel), max(width/8, shortestLabel), 16) + 2
	return axis{s.first, s.end - s.first, max(width-margin-1, 1), margin}
}

// span gives the utterances that a column shows; it is never empty.
func (x axis) span(column int) (first, end int) {
	first = column * x.utterances / x.columns
	return x.first + first, x.first + max((column+1)*x.utterances/x.columns, first+1)
}

// column gives the first column that shows an utterance.
func (x axis) column(utterance int) int {
	utterance -= x.first
	return min(((utterance+1)*x.columns-1)/x.utterances, (utterance*x.columns+x.utterances-1)/x.utterances)
}

// zoneAt gives the last zone that a column shows, and whether it begins there.
func (x axis) zoneAt(zones []model.Zone, column int) (zone *model.Zone, begins bool) {
	_, end := x.span(column)
	zone = &zones[sort.Search(len(zones), func(z int) bool { return zones[z].First >= end })-1]
	return zone, zone.First > x.first && x.column(zone.First) == column
}

// lanes is each speaker's share of each column. It takes a pass over the
// meeting, so it is kept until the window or the counted quantity changes.
type lanes struct {
	axis    axis
	counted model.Quantity
	shares  [][]float64 // by speaker, then column
	byTalk  []int       // speakers, the most talkative first
}

func (m *meeting) lanesOn(x axis, r *model.Result) *lanes {
	if m.lanes.axis == x && m.lanes.counted == r.Counted {
		return &m.lanes
	}
	l := lanes{axis: x, counted: r.Counted}
	for speaker := range r.Speakers {
		l.shares, l.byTalk = append(l.shares, make([]float64, x.columns)), append(l.byTalk, speaker)
	}
	talk := make([]float64, len(r.Speakers))
	for column := range x.columns {
		total := 0.0
		for u, end := x.span(column); u < end; u++ {
			amount := float64(model.Talk{Utterances: 1, Words: int(r.Words[u])}.In(r.Counted))
			l.shares[r.SpeakerOf[u]][column] += amount
			total += amount
		}
		for speaker, shares := range l.shares {
			talk[speaker] += shares[column]
			shares[column] /= max(total, 1)
		}
	}
	slices.SortStableFunc(l.byTalk, func(a, b int) int { return cmp.Compare(talk[b], talk[a]) })
	m.lanes = l
	return &m.lanes
}

// ruler is one segmentation as a single row.
type ruler struct {
	label string
	zones []model.Zone
}

// timeline draws the whole meeting in at most the given number of rows.
func (s scene) timeline(width, most int) draw.Block {
	if most < 2 || width < 20 {
		return nil
	}
	x := s.axis(width)
	rulers := s.rulers[:min(len(s.rulers), most-2)]
	room := most - len(rulers) - 1
	// Boundaries drawn through the lanes would hide them when there are many.
	through := len(s.result.Zones)*3 <= x.columns
	if s.meeting.named && (!through || room > len(s.result.Speakers)+2) {
		rulers, room = append([]ruler{{"zones", s.result.Zones}}, rulers...), room-1
	}
	rows := s.laneRows(width, x, room, through)
	for _, r := range rulers {
		rows = append(rows, s.track(width, x, s.theme.Dim, r.label, s.rulerCell(x, r.zones)))
	}
	return append(rows, s.markRow(width, x))
}

// track is one labelled row of a timeline; dragging along it moves the cursor.
func (s scene) track(width int, x axis, ink draw.Ink, label string, cell func(int) (draw.Ink, string)) *draw.Row {
	row := draw.NewRow(width).Space(1).Field(ink, label, x.margin-2).Space(1)
	return row.Cells(x.columns, cell).Draggable(x.margin, func(column int) {
		first, _ := x.span(column)
		s.goTo(first)
	})
}

func (s scene) laneRows(width int, x axis, room int, boundaries bool) (rows draw.Block) {
	if !s.meeting.named {
		return draw.Block{draw.NewRow(width).Space(1).Put(s.theme.Dim, model.NoSpeakersNotice)}
	}
	if room < 1 {
		return nil
	}
	l := s.meeting.lanesOn(x, s.result)
	crossed := make([]bool, x.columns)
	for column := range crossed {
		_, begins := x.zoneAt(s.result.Zones, column)
		crossed[column] = begins && boundaries
	}
	lane := func(ink draw.Ink, label string, speakers []int) {
		rows = append(rows, s.track(width, x, ink, label, func(column int) (draw.Ink, string) {
			if crossed[column] {
				return s.theme.Dim, "│"
			}
			share := 0.0
			for _, speaker := range speakers {
				share += l.shares[speaker][column]
			}
			return ink, draw.Level(share)
		}))
	}
	own := len(l.byTalk)
	if own > room {
		own = room - 1
	}
	for _, speaker := range slices.Sorted(slices.Values(l.byTalk[:own])) {
		lane(s.theme.Speaker(speaker), s.meeting.labels[speaker], []int{speaker})
	}
	if others := l.byTalk[own:]; len(others) > 0 {
		lane(s.theme.Dim, fmt.Sprintf("+%d", len(others)), others)
	}
	return rows
}

func (a *App) rulerCell(x axis, zones []model.Zone) func(int) (draw.Ink, string) {
	return func(column int) (draw.Ink, string) {
		switch zone, begins := x.zoneAt(zones, column); {
		case begins:
			return "", "│"
		case zone.Kind == model.Monologue:
			return a.theme.Speaker(zone.Voices[0]), "━"
		}
		return a.theme.Faint, "─"
	}
}

func (s scene) markRow(width int, x axis) *draw.Row {
	cursor := x.column(s.reader.cursor)
	return s.track(width, x, "", "", func(column int) (draw.Ink, string) {
		first, end := x.span(column)
		lines := s.result.SummaryIn(first, end-1)
		switch {
		case column == cursor:
			return s.theme.Accent, "▲"
		case len(lines) == 0 || x.column(lines[0]) != column:
			return s.theme.Star, " "
		case s.baseline != nil && !slices.Equal(lines, s.baseline.SummaryIn(first, end-1)):
			return s.theme.Good, "★"
		}
		return s.theme.Star, "★"
	})
}
