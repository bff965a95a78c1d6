package ui

import (
	"fmt"
	"strings"

	"talkzones/model"
	"talkzones/ui/draw"
)

// showSpeakers lists the speakers to rename. Giving one another's name merges them.
func (a *App) showSpeakers() {
	list := &menu{App: a, name: "Speakers", chooseAs: "rename or merge", count: func() int { return len(a.shown.Speakers) }}
	list.item = func(speaker int, row *draw.Row) {
		row.Put(a.theme.Tag(speaker), a.meeting.letters[speaker]).Space(1).Put(a.theme.Speaker(speaker), model.SpeakerLabel(a.shown.Speakers[speaker]))
	}
	list.below = func(_, width int) draw.Block {
		return draw.Paragraph(a.theme.Dim, "To merge two labels of one person, give one the other's name. The file is not changed.", width, 1)
	}
	list.choose = func(speaker int) {
		from := a.shown.Speakers[speaker]
		a.askFor(prompt{label: fmt.Sprintf("Rename %s to:", model.SpeakerLabel(from)), hint: "esc cancel", submit: func(to string) error {
			if to = strings.TrimSpace(to); to != "" && to != from {
				a.setRenames(append(a.renames[a.meeting.entry], model.Rename{From: from, To: to}))
			}
			return nil
		}}, "")
	}
	list.extra = []action{bind("u", "undo the last rename", func() {
		if renames := a.renames[a.meeting.entry]; len(renames) > 0 {
			a.setRenames(renames[:len(renames)-1])
		}
	}).inFooter("undo")}
	a.panel = list
}

func (a *App) setRenames(renames []model.Rename) {
	a.renames[a.meeting.entry] = renames
	a.open(a.meeting.entry)
}
