package ui

import (
	"fmt"

	"talkzones/model"
	"talkzones/ui/draw"
)

// tabView is one of the three views of the engine's result.
type tabView interface{ tab() int }

const (
	exploreTab = iota
	minutesTab
	tuneTab
)

var tabNames = [...]string{"Explore", "Minutes", "Tune"}

func (a *App) showTab(tab int) {
	a.viewing.stop()
	a.closePanel()
	switch tab {
	case exploreTab:
		a.view = &explore{a}
	case minutesTab:
		a.view = &minutesView{App: a}
	case tuneTab:
		a.view = newTune(a)
	}
}

func (a *App) tabs(row *draw.Row) {
	for tab, name := range tabNames {
		ink, layout := a.theme.Dim, " %d %s "
		if current, isTab := a.view.(tabView); isTab && current.tab() == tab {
			if ink = a.theme.Badge; !a.theme.Coloured {
				layout = "[%d %s]"
			}
		}
		from := row.Used()
		row.Put(ink, fmt.Sprintf(layout, tab+1, name)).Clickable(from, func() { a.showTab(tab) })
	}
	row.Space(1)
}

func (a *App) methodAction() action {
	return twoWay("m", "next method; M goes back", func(d int) { a.apply(model.MethodSpec.Step(a.settings, d)) }, keys("M"), keys("m")).inFooter("method")
}

// browsingActions are the other keys that the three views share.
func (a *App) browsingActions() []action {
	several := len(a.config.Entries) > 1
	views := bind("1 2 3", "the Explore, Minutes or Tune view", nil, "1", "2", "3")
	views.run = func(pressed string) { a.showTab(int(pressed[0] - '1')) }
	return []action{
		twoWay("< >", "previous or next meeting, with these settings", a.nextMeeting, keys("<", ","), keys(">", ".")).inFooter("meeting").when(several),
		bind("o", "all settings", a.showSettings).inFooter("settings"),
		bind("r", "reset the settings to their defaults", a.reset).inFooter("reset"),
		bind("p", "pin this result to compare with, or unpin", a.switchPin).inFooter("pin"),
		bind("L", "give the summary the reference's length", func() { a.apply(a.meeting.scorer.AtReferenceLength(a.settings)) }).when(a.shown.scores.HasSummary),
		views,
		bind("e", "export", func() { a.showExports(a.document) }).inFooter("export"),
		bind("y", "copy the minutes", a.copyMinutes),
		bind("w", "save the settings to a file", a.saveSettings),
		bind("c", "show the command that reproduces this screen", a.showCommand),
		bind("S", "rename or merge speakers", a.showSpeakers),
		bind("O", "pick another meeting", a.pickMeeting).when(several),
		bind("i", "what zones are: the annotation guide", a.showGuide),
	}
}

// reset keeps what describes the file and the method being studied.
func (a *App) reset() {
	settings := model.DefaultSettings()
	settings.Method, settings.Unit, settings.Language = a.settings.Method, a.settings.Unit, a.settings.Language
	a.apply(settings)
}

func (a *App) switchPin() {
	if a.pinned != nil {
		a.pinned = nil
		return
	}
	a.pinned = a.shown
}
