package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"talkzones/ui/draw"
)

const linesPerNotch = 3

type pointer struct {
	off  bool
	held *draw.Spot // being dragged
}

func (a *App) point(msg tea.MouseMsg) {
	switch {
	case msg.Action == tea.MouseActionRelease:
		a.pointer.held = nil
	case msg.Button == tea.MouseButtonWheelUp:
		a.wheel(tea.KeyUp)
	case msg.Button == tea.MouseButtonWheelDown:
		a.wheel(tea.KeyDown)
	case msg.Button != tea.MouseButtonLeft:
	case msg.Action == tea.MouseActionMotion:
		if held := a.pointer.held; held != nil {
			held.Click(min(max(msg.X, held.From), held.To-1) - held.From)
		}
	default:
		a.click(msg.X, msg.Y)
	}
}

func (a *App) wheel(arrow tea.KeyType) {
	if a.top() == nil {
		return
	}
	for range linesPerNotch {
		a.dispatch(tea.KeyMsg{Type: arrow})
	}
}

func (a *App) click(x, y int) {
	spot, found := a.frame.SpotAt(x, y)
	if !found {
		return
	}
	a.notice, a.pointer.held = notice{}, nil
	a.dropPrompt()
	if spot.Drags {
		a.pointer.held = &spot
	}
	spot.Click(x - spot.From)
}

func (a *App) switchMouse() {
	a.pointer = pointer{off: !a.pointer.off}
	a.applyMouse()
	if a.pointer.off {
		a.say("Mouse off: the terminal can select text. ctrl+t turns it back on.")
	} else {
		a.say("Mouse on.")
	}
}

func (a *App) applyMouse() {
	if a.pointer.off {
		a.ask(tea.DisableMouse)
	} else {
		a.ask(tea.EnableMouseCellMotion)
	}
}
