package ui

import (
	"context"
	"fmt"
	"slices"
	"unicode/utf8"

	"talkzones/engine/minutes"
	"talkzones/model"
	"talkzones/ui/draw"
)

// minutesView reads the result zone by zone, then lists the speakers.
type minutesView struct {
	*App
	asked    *model.Result
	built    *meeting // whose minutes are held
	minutes  minutes.Minutes
	quotes   []quoteAt
	selected int // among the quotes, then the speakers
	rows     int // as last drawn
}

type quoteAt struct{ section, line int }

func (v *minutesView) tab() int { return minutesTab }

// follow writes the minutes again for each new result.
func (v *minutesView) follow() {
	if v.asked == v.shown.Result {
		return
	}
	m, result := v.meeting, v.shown.Result
	v.asked = result
	start(v.App, &v.viewing, "writing", func(context.Context) (minutes.Minutes, error) {
		return minutes.Build(m.transcript, result), nil
	}, func(written minutes.Minutes, _ error) {
		v.built, v.minutes, v.quotes, v.selected = m, written, nil, 0
		for s, section := range written.Sections {
			for l, line := range section.Lines {
				if line.Utterances[0] <= v.reader.cursor {
					v.selected = len(v.quotes)
				}
				v.quotes = append(v.quotes, quoteAt{s, l})
			}
		}
	})
}

func (v *minutesView) count() int {
	if v.built != v.meeting {
		return 0
	}
	return len(v.quotes) + len(v.minutes.Speakers)
}

func (v *minutesView) actions() []action {
	const rowsPerQuote = 3
	return slices.Concat([]action{
		twoWay("↑↓", "move one quotation", func(d int) { v.choose(v.selected + d) }, keys("up", "k", "N"), keys("down", "j", "n")).inFooter("move"),
		bind("enter", "jump to it in the transcript", v.jump).inFooter("to transcript"),
		bind("y", "copy the minutes", v.copyMinutes).inFooter("copy"),
		twoWay("[ ]", "previous or next zone", v.stepSection, keys("["), keys("]")),
		twoWay("pgup pgdn", "move by a page", func(d int) { v.choose(v.selected + d*max(v.rows/rowsPerQuote, 1)) }, keys("pgup"), keys("pgdown")),
		twoWay("g G", "the top or the end", func(d int) { v.choose(d * v.count()) }, keys("g", "home"), keys("G", "end")),
	}, v.sliderActions(), []action{v.methodAction()}, v.browsingActions())
}

// choose selects an item, and takes the transcript's cursor along.
func (v *minutesView) choose(item int) {
	if v.selected = max(min(item, v.count()-1), 0); v.selected < min(len(v.quotes), v.count()) {
		at := v.quotes[v.selected]
		v.moveTo(v.minutes.Sections[at.section].Lines[at.line].Utterance)
	}
}

func (v *minutesView) stepSection(direction int) {
	item := v.selected + direction
	for item > 0 && item < len(v.quotes) && v.quotes[item].line > 0 {
		item += direction
	}
	v.choose(item)
}

func (v *minutesView) jump() {
	if v.choose(v.selected); v.selected >= len(v.quotes) && v.count() > 0 {
		v.moveTo(v.minutes.Speakers[v.selected-len(v.quotes)].Longest.First)
	}
	v.reader.zonesOnly = false
	v.showTab(exploreTab)
}

func (v *minutesView) draw(width, height int) draw.Block {
	const widestText, heightForTimeline = 130, 28
	return v.withSliders(width, height, func(width, height int) (rows draw.Block) {
		if height >= heightForTimeline {
			rows = v.sceneOf(v.shown.Result).timeline(width, height/4)
		}
		height -= len(rows)
		v.rows = height - 2
		pane := draw.Pane{Width: width - 2, Title: draw.NewRow(width-4).Put(v.theme.Strong, "Minutes")}
		pane.Rows = draw.Around(v.count(), v.selected, v.rows/3, v.rows, 0, func(item int) draw.Block {
			drawn := v.item(item, min(width-2, widestText))
			for _, row := range drawn {
				row.Clickable(0, func() {
					again := v.selected == item
					if v.choose(item); again {
						v.jump()
					}
				})
			}
			return drawn
		})
		caption := draw.NewRow(width-4).Put(v.theme.Dim, minutes.Dotted(v.minutes.Notice, v.minutes.Overview))
		return append(rows, v.theme.Box(width, height, caption, pane)...)
	})
}

func (v *minutesView) item(item, width int) (rows draw.Block) {
	if item >= len(v.quotes) {
		return v.speakerRows(item-len(v.quotes), width, item == v.selected)
	}
	at := v.quotes[item]
	section := &v.minutes.Sections[at.section]
	if at.line == 0 {
		if item > 0 {
			rows = append(rows, draw.NewRow(width))
		}
		rows = append(rows, draw.NewRow(width).Space(1).Put(v.theme.Accent, section.Title()).Put(v.theme.Dim, "  "+section.Details()))
	}
	return append(rows, v.quoteRows(section.Lines[at.line], width, item == v.selected)...)
}

func (v *minutesView) quoteRows(line minutes.Line, width int, current bool) (rows draw.Block) {
	t, ink := v.theme, draw.Ink("")
	if line.Context {
		ink = t.Dim
	}
	row := cursorRow(t, width, current).Space(1)
	v.putWhenAndWho(row, line.Time, line.Speaker, width)
	indent := row.Used()
	tag, tagInk := minutes.Dotted(line.Role.Label(), line.Flag()), t.Dim
	if line.Outcome != model.NoOutcome {
		tagInk = t.Star
	}
	if tag != "" {
		tag += ": "
	}
	for _, text := range draw.Wrap(tag+"“"+line.Quote+"”", width-indent-1, max(v.rows, 1)) {
		tagged := min(len(tag), len(text))
		if !utf8.ValidString(text[:tagged]) {
			tagged = 0 // a very narrow window has broken the tag
		}
		rows = append(rows, row.PadTo(indent).Put(tagInk, text[:tagged]).Put(ink, text[tagged:]).Fill())
		row, tag = nextRow(t, width, current), ""
	}
	return rows
}

func (v *minutesView) speakerRows(index, width int, current bool) (rows draw.Block) {
	const barWidth = 12
	t, speaker, titles := v.theme, v.minutes.Speakers[index], minutes.SpeakerColumns
	nameWidth := min(max(v.meeting.labelWidth, len(titles[0])), 20) + 2
	if index == 0 {
		if v.minutes.Omitted != "" {
			rows = append(draw.Block{draw.NewRow(width)}, draw.Paragraph(t.Dim, v.minutes.Omitted, width, 1)...)
		}
		heading := draw.NewRow(width).Space(2).Field(t.Accent, titles[0], nameWidth).Field(t.Accent, titles[1], barWidth+5)
		rows = append(rows, draw.NewRow(width), heading.Put(t.Accent, fmt.Sprintf("%7s  %s", titles[2], titles[3])))
	}
	cells, ink := speaker.Cells(), t.Speaker(speaker.Index)
	row := cursorRow(t, width, current).Space(1).Field(ink, v.meeting.labels[speaker.Index], nameWidth).Bar(ink, speaker.Share, barWidth)
	return append(rows, row.Put("", fmt.Sprintf("%5s%7s  %s", cells[1], cells[2], cells[3])).Fill())
}
