package ui

import (
	"errors"
	"strings"

	"talkzones/ui/draw"
)

// pickMeeting lists the entries, narrowed by what the user types.
func (a *App) pickMeeting() {
	entries := a.config.Entries
	var matching []int
	nameWidth := 0
	for _, entry := range entries {
		nameWidth = max(nameWidth, draw.Width(entry.Name))
	}
	list := &menu{App: a, name: "Meetings", chooseAs: "open", selected: a.wanted}
	filter := func(typed string) {
		matching = matching[:0]
		for i, entry := range entries {
			if holdsAll(folded(entry.Name), strings.Fields(folded(typed))) {
				matching = append(matching, i)
			}
		}
	}
	filter("")
	list.count = func() int { return len(matching) }
	list.item = func(i int, row *draw.Row) {
		entry := entries[matching[i]]
		row.Field(a.theme.Strong, entry.Name, nameWidth+2).Put(a.theme.Dim, entry.Path)
	}
	list.choose = func(i int) {
		a.closePanel()
		a.open(matching[i])
	}
	a.panel = list
	a.askFor(prompt{
		label: "Filter:", hint: "↑↓ move · enter open · esc close", steers: true,
		change: func(typed string) {
			filter(typed)
			list.selected = 0
		},
		submit: func(string) error {
			if len(matching) == 0 {
				return errors.New("no meeting's name holds that")
			}
			list.chooseSelected()
			return nil
		},
		cancel: func() {
			if a.closePanel(); a.view == nil {
				a.quit()
			}
		},
	}, "")
}

func holdsAll(text string, parts []string) bool {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return false
		}
	}
	return true
}
