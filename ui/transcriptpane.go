package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"talkzones/model"
	"talkzones/ui/draw"
)

// listing is the utterances that the transcript pane shows.
type listing struct {
	count, cursor int
	at            func(index int) int
}

func (s scene) listing() listing {
	cursor := s.reader.cursor
	if !s.reader.summaryOnly {
		return listing{s.end - s.first, min(max(cursor, s.first), s.end-1) - s.first, func(i int) int { return s.first + i }}
	}
	// The cursor keeps its line even when that has left the summary.
	summary := s.result.Summary
	place, inSummary := slices.BinarySearch(summary, cursor)
	if inSummary {
		return listing{len(summary), place, func(i int) int { return summary[i] }}
	}
	return listing{len(summary) + 1, place, func(i int) int {
		switch {
		case i < place:
			return summary[i]
		case i == place:
			return cursor
		}
		return summary[i-1]
	}}
}

// transcriptPane wraps and styles only the utterances in sight.
func (s scene) transcriptPane(width, height int) draw.Pane {
	list, r := s.listing(), &s.reader
	anchor := r.anchor
	if anchor < 0 {
		anchor = height / 3
	}
	tops := map[*draw.Row]int{} // the first row of each utterance drawn
	rows := draw.Around(list.count, list.cursor, anchor, height, r.skip, func(i int) (rows draw.Block) {
		u := list.at(i)
		if z := s.result.ZoneOf(u); height > 2 && (i == 0 || list.at(i-1) < s.result.Zones[z].First) {
			rows = append(rows, s.zoneHeading(z, width))
		}
		rows = append(rows, s.utteranceRows(u, width, r.skip+2*height)...)
		tops[rows[0]] = u
		if i == list.cursor {
			r.hidden = max(len(rows)-r.skip-height, 0)
		}
		return rows
	})
	r.rows, r.inSight = height, 0
	for y, row := range rows {
		if u, isTop := tops[row]; isTop {
			r.inSight++
			r.clickRows(s, rows[y:], tops, u, y)
		}
	}
	return draw.Pane{Width: width, Title: s.transcriptTitle(width), Aside: s.aside, Rows: rows}
}

// clickRows makes a click on an utterance move the cursor and leave the text where it is.
func (r *reader) clickRows(s scene, rows draw.Block, tops map[*draw.Row]int, utterance, y int) {
	for i, row := range rows {
		if _, isTop := tops[row]; isTop && i > 0 {
			return
		}
		row.Fill().Clickable(0, func() {
			s.goTo(utterance)
			r.anchor = y
		})
	}
}

func (s scene) transcriptTitle(width int) *draw.Row {
	name := "Transcript"
	if s.reader.summaryOnly {
		name = "Summary only"
	}
	title := draw.NewRow(width-2).Put(s.theme.Strong, name).Put(s.theme.Star, " ★"+strconv.Itoa(len(s.result.Summary)))
	if s.baseline == nil {
		return title
	}
	if entered, left := s.reader.changes.between(s.baseline, s.result); entered+left > 0 {
		title.Put(s.theme.Good, fmt.Sprintf(" +%d", entered)).Put(s.theme.Bad, fmt.Sprintf(" −%d", left))
	}
	return title
}

// summaryChanges counts the lines that entered and left, once for each pair of results.
type summaryChanges struct {
	before, after *model.Result
	entered       int
}

func (c *summaryChanges) between(before, after *model.Result) (entered, left int) {
	if c.before != before || c.after != after {
		*c = summaryChanges{before: before, after: after}
		for _, u := range after.Summary {
			if !before.Selected[u] {
				c.entered++
			}
		}
	}
	return c.entered, len(before.Summary) - len(after.Summary) + c.entered
}

func (s scene) zoneHeading(z, width int) *draw.Row {
	zone := &s.result.Zones[z]
	row := draw.NewRow(width).Repeat(s.theme.Faint, "─", 2)
	row.Put(s.theme.Accent, fmt.Sprintf(" %d · %s", s.number(z), s.who(zone, width/2))).Put(s.theme.Dim, " · "+s.when(zone))
	separator := " · "
	for _, keyword := range zone.Keywords {
		row.Join(draw.NewRow(width).Put(s.theme.Dim, separator+keyword))
		separator = ", "
	}
	return row.Space(1).Repeat(s.theme.Faint, "─", row.Left())
}

func (s scene) utteranceRows(u, width, most int) (rows draw.Block) {
	t, said, current := s.theme, &s.meeting.transcript.Utterances[u], u == s.reader.cursor
	row := cursorRow(t, width, current)
	s.gutter(row, u)
	s.putWhenAndWho(row, said.Start, int(s.result.SpeakerOf[u]), width)
	indent, ink := row.Used(), draw.Ink("")
	if s.result.Selected[u] {
		ink = t.Summary
	}
	add := func(ink draw.Ink, text string) {
		for _, line := range draw.Wrap(text, width-indent-1, most) {
			s.putSpeech(row.PadTo(indent), ink, line)
			rows, row = append(rows, row.Fill()), nextRow(t, width, current)
		}
	}
	add(ink, said.Text)
	if note := s.annotation.NoteAt(u); note != "" {
		add(t.Accent, "✎ "+note)
	}
	return rows
}

func (a *App) putWhenAndWho(row *draw.Row, when model.Time, speaker, width int) {
	const widthForTimes, longestName = 44, 18
	m := a.meeting
	if m.timeWidth > 0 && width >= widthForTimes {
		row.Put(a.theme.Dim, fmt.Sprintf("%*s ", m.timeWidth, when))
	}
	if m.named {
		row.Field(a.theme.Speaker(speaker), m.labels[speaker], min(m.labelWidth, max(width/6, 2), longestName)).Space(1)
	} else if m.timeWidth == 0 {
		row.Put(a.theme.Dim, "· ") // nothing else would show where an utterance begins
	}
}

// gutter adds a cell each for being in the summary, having just moved, and the reference's verdict.
func (s scene) gutter(row *draw.Row, u int) {
	t, selected := s.theme, s.result.Selected[u]
	mark := func(shown bool, ink draw.Ink, glyph string) {
		if shown {
			row.Repeat(ink, glyph, 1)
		}
	}
	mark(selected, t.Star, "★")
	row.PadTo(2)
	if s.baseline != nil && s.baseline.Selected[u] != selected {
		mark(selected, t.Good, "+")
		mark(!selected, t.Bad, "−")
	}
	row.PadTo(3)
	if s.truth != nil {
		mark(selected && s.truth[u], t.Good, "✓")
		mark(selected && !s.truth[u], t.Bad, "✗")
		mark(!selected && s.truth[u], t.Dim, "○")
		row.PadTo(5)
	}
}

// putSpeech adds a line of speech with its marks dimmed and search matches lit.
func (s scene) putSpeech(row *draw.Row, ink draw.Ink, line string) {
	done := 0
	put := func(ink draw.Ink, end int) {
		row.Put(ink, line[done:end])
		done = end
	}
	if pattern := s.reader.pattern; pattern != nil && pattern.MatchString(line) {
		for _, match := range pattern.FindAllStringIndex(line, -1) {
			put(ink, match[0])
			put(s.theme.Match, match[1])
		}
	} else if strings.ContainsAny(line, "{[(<【（") {
		for token := range model.Tokens(line) {
			if token.Mark {
				put(ink, token.Offset)
				put(s.theme.Faint, token.Offset+len(token.Text))
			}
		}
	}
	put(ink, len(line))
}
