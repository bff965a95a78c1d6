package ui

import (
	"regexp"
	"slices"
)

// reader is where the user is in the transcript, and how it is shown. The place
// is an utterance, never a zone or a row, so reruns and resizes cannot move it.
type reader struct {
	cursor      int
	anchor      int // the pane row that the cursor keeps; below 0 until a click sets it
	skip        int // rows scrolled within an utterance taller than the pane
	summaryOnly bool
	zonesOnly   bool
	blind       bool // reference labels are hidden

	query   string
	pattern *regexp.Regexp // of query, to light its matches

	// As last drawn.
	rows, inSight, hidden int
	changes               summaryChanges
	explained             explanation
}

func (a *App) moveTo(utterance int) {
	a.reader.cursor, a.reader.skip, a.reader.hidden = min(max(utterance, 0), a.meeting.size()-1), 0, 0
}

func (s scene) goTo(utterance int) { s.moveTo(min(max(utterance, s.first), s.end-1)) }

// movements are the keys that move through a scene.
func (s scene) movements() []action {
	return []action{
		s.lineAction(), s.zoneAction(), s.summaryAction(),
		twoWay("pgup pgdn", "move by a page", s.stepPage, keys("pgup"), keys("pgdown")),
		twoWay("g G", "first or last utterance", func(d int) { s.goTo(d * s.end) }, keys("g", "home"), keys("G", "end")),
		bind("/", "search", s.search).inFooter("search"),
		twoWay("f F", "next or previous match", s.stepMatch, keys("F"), keys("f")).when(s.reader.query != ""),
		bind("esc", "clear the search", func() { s.reader.seek("") }).when(s.reader.query != ""),
		bind("z", "give the zones the whole width, or take it back", func() { s.reader.zonesOnly = !s.reader.zonesOnly }),
	}
}

func (s scene) lineAction() action {
	return twoWay("↑↓", "move one utterance; also k and j", s.step, keys("up", "k"), keys("down", "j")).inFooter("move")
}

func (s scene) zoneAction() action {
	return twoWay("[ ]", "previous or next zone", s.stepZone, keys("["), keys("]")).inFooter("zone")
}

func (s scene) summaryAction() action {
	return twoWay("n N", "next or previous summary line", s.stepSummary, keys("N"), keys("n"))
}

func (s scene) step(by int) {
	list := s.listing()
	s.goTo(list.at(min(max(list.cursor+by, 0), list.count-1)))
}

func (s scene) stepPage(direction int) {
	switch r := &s.reader; {
	case direction > 0 && r.hidden > 0:
		r.skip += min(r.hidden, r.rows)
	case direction < 0 && r.skip > 0:
		r.skip = max(r.skip-r.rows, 0)
	default:
		s.step(direction * max(r.inSight-1, 1))
	}
}

// stepZone goes to the start of the next zone, or back to the start of this one first.
func (s scene) stepZone(direction int) {
	zones, z := s.result.Zones, s.result.ZoneOf(s.reader.cursor)
	if direction > 0 || zones[z].First == s.reader.cursor {
		z += direction
	}
	if z >= 0 && z < len(zones) {
		s.goTo(zones[z].First)
	}
}

func (s scene) stepSummary(direction int) {
	if u, found := neighbour(s.result.Summary, s.reader.cursor, direction); found {
		s.goTo(u)
	}
}

// neighbour finds the nearest of some ascending places on one side of from,
// going round at the ends.
func neighbour(places []int, from, direction int) (place int, found bool) {
	if len(places) == 0 {
		return 0, false
	}
	at, onOne := slices.BinarySearch(places, from)
	if onOne || direction < 0 {
		at += direction
	}
	return places[(at+len(places))%len(places)], true
}
