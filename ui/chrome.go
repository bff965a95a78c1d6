package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/spinner"

	"talkzones/ui/draw"
)

// notice is a message that takes the footer's place until the next key.
type notice struct {
	text   string
	failed bool
}

func (a *App) say(text string) { a.notice = notice{text: text} }
func (a *App) fail(err error)  { a.notice = notice{err.Error(), true} }

func (a *App) warn(warnings []string) {
	if len(warnings) > 0 {
		a.notice = notice{strings.Join(warnings, "; "), true}
	}
}

// layOut puts the header and the footer around the top view. A window too low
// for them goes to the view alone.
func (a *App) layOut(width, height int) draw.Block {
	var header, footer draw.Block
	if height >= 6 {
		header = draw.Block{a.header(width)}
	}
	if height >= 4 || a.prompt != nil {
		footer = a.footer(width)
		footer = footer[max(len(footer)-max(height/3, 1), 0):]
	}
	var body draw.Block
	room := height - len(header) - len(footer)
	if top := a.top(); top != nil && room > 0 {
		body = top.draw(width, room)
	}
	return slices.Concat(header, body.Fit(width, room), footer).Fit(width, height)
}

func (a *App) header(width int) *draw.Row {
	t := a.theme
	right, status := draw.NewRow(width), a.status(width)
	if titled, has := a.view.(interface{ title() string }); has {
		right.Put(t.Badge, " "+titled.title()+" ")
	} else if a.view != nil && width >= 70 {
		const usualStatus = 16 // padded, so that the tabs stand still
		a.tabs(right)
		right.Space(usualStatus - status.Used())
	}
	right.Join(status).Space(1)

	row := draw.NewRow(width).Space(1)
	if width >= 100 || a.meeting == nil {
		row.Put(t.Accent, "talkzones").Space(2)
	}
	if m := a.meeting; m != nil {
		name := draw.NewRow(max(row.Left()-right.Used()-1, min(row.Left(), 12))).Put(t.Strong, m.transcript.Name)
		for _, fact := range m.facts {
			name.Join(draw.NewRow(width).Put(t.Dim, " · "+fact))
		}
		row.Join(name)
	}
	return row.Right(right)
}

// status is the method and its time, or the progress of slow work.
func (a *App) status(width int) *draw.Row {
	row := draw.NewRow(width)
	if j := a.busy(); j != nil && (a.shown == nil || time.Since(j.since) >= progressAfter) {
		waited, frames := time.Since(j.since), spinner.MiniDot.Frames
		return row.Put(a.theme.Accent, fmt.Sprintf("%s %s %.1f s", frames[int(waited/progressEvery)%len(frames)], j.label, waited.Seconds()))
	}
	if _, browsing := a.view.(tabView); browsing {
		row.Put("", string(a.shown.Settings.Method)).Put(a.theme.Dim, fmt.Sprintf(" · %.1f ms", a.shown.took.Seconds()*1000))
	}
	return row
}

func (a *App) footer(width int) draw.Block {
	switch {
	case a.prompt != nil:
		return a.prompt.draw(a.theme, width)
	case a.notice.failed:
		return draw.Paragraph(a.theme.Bad, "! "+a.notice.text, width, 1)
	case a.notice.text != "":
		return draw.Paragraph(a.theme.Good, a.notice.text, width, 1)
	}
	var hints []*draw.Row
	room := width
	for _, c := range a.actions() {
		if c.brief != "" {
			hint := draw.NewRow(width).Space(1).Put(a.theme.Strong, c.Help().Key).Put(a.theme.Dim, " "+c.brief+" ")
			hints, room = append(hints, hint), room-hint.Used()
		}
	}
	// The last two are the ways out, so hints before them go first.
	for ; room < 0 && len(hints) > 2; hints = slices.Delete(hints, len(hints)-3, len(hints)-2) {
		room += hints[len(hints)-3].Used()
	}
	row := draw.NewRow(width)
	for _, hint := range hints {
		row.Join(hint)
	}
	return draw.Block{row}
}
