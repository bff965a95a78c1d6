package ui

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// action is a key binding with its effect. The footer and the help are both
// made from the actions in force, so they cannot drift from the keys.
type action struct {
	key.Binding
	brief string // its words in the footer; empty keeps it to the help
	run   func(pressed string)
}

func bind(label, meaning string, run func(), keys ...string) action {
	if keys == nil {
		keys = []string{label}
	}
	return action{Binding: key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, meaning)), run: func(string) { run() }}
}

// twoWay binds keys that do one thing backward (-1) and forward (+1).
func twoWay(label, meaning string, move func(direction int), backward, forward []string) action {
	both := bind(label, meaning, nil, slices.Concat(backward, forward)...)
	both.run = func(pressed string) {
		if slices.Contains(backward, pressed) {
			move(-1)
		} else {
			move(+1)
		}
	}
	return both
}

func keys(names ...string) []string { return names }

func (c action) inFooter(brief string) action {
	c.brief = brief
	return c
}

func (c action) when(enabled bool) action {
	c.SetEnabled(enabled)
	return c
}

// actions lists the keys in force; where two share a key, the first wins.
func (a *App) actions() []action {
	var own []action
	if top := a.top(); top != nil {
		own = top.actions()
	}
	return slices.DeleteFunc(append(own,
		bind("t", "switch between dark and light", a.switchTheme),
		bind("ctrl+t", "mouse on or off; off lets the terminal select text", a.switchMouse),
		bind("ctrl+z", "suspend", a.suspend),
		bind("?", "this help", a.showHelp).inFooter("help").when(a.panel == nil),
		bind("q", "quit", a.quit).inFooter("quit").when(a.panel == nil),
	), func(c action) bool { return !c.Enabled() })
}

func (a *App) suspend() { a.ask(tea.Suspend) }

func (a *App) press(msg tea.KeyMsg) {
	if msg.Type == tea.KeyRunes && len(msg.Runes) > 1 && !msg.Paste {
		// A held key arrives as one message of many runes.
		for _, r := range msg.Runes {
			a.press(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		}
		return
	}
	a.notice = notice{}
	switch {
	case msg.Type == tea.KeyCtrlC:
		a.quit()
	case msg.Type == tea.KeyCtrlZ:
		a.suspend()
	case a.prompt != nil:
		a.typeInPrompt(msg)
	case a.top() == nil && (msg.String() != "q" || len(a.typeAhead) > 0):
		a.typeAhead = append(a.typeAhead, msg)
	default:
		a.dispatch(msg)
	}
}

func (a *App) dispatch(msg tea.KeyMsg) {
	for _, c := range a.actions() {
		if key.Matches(msg, c.Binding) {
			c.run(msg.String())
			return
		}
	}
}
