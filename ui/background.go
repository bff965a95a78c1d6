package ui

import (
	"image/color"
	"io"
	"os"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"talkzones/ui/draw"
)

// ThemeChoice is the value of --theme.
type ThemeChoice string

// The themes. ThemeAuto follows the terminal's background.
const (
	ThemeAuto  ThemeChoice = "auto"
	ThemeDark  ThemeChoice = "dark"
	ThemeLight ThemeChoice = "light"
)

// startsDark is the guess that holds until the terminal answers.
func (c ThemeChoice) startsDark() bool {
	if c != ThemeAuto {
		return c != ThemeLight
	}
	colours := os.Getenv("COLORFGBG")
	return !strings.HasSuffix(colours, ";15") && !strings.HasSuffix(colours, ";7")
}

func (a *App) switchTheme() { a.theme = draw.NewTheme(a.renderer, !a.theme.Dark) }

// askBackground asks for the terminal's colour and does not wait for it.
func (a *App) askBackground() {
	if a.config.Theme == ThemeAuto && a.theme.Coloured {
		a.sendToTerminal(ansi.RequestBackgroundColor)
	}
}

func (a *App) sendToTerminal(sequence string) {
	a.ask(func() tea.Msg {
		_, _ = io.WriteString(a.terminal, sequence) // a lost terminal ends the program by itself
		return nil
	})
}

// backgroundReply gathers the answer, ESC ] 11;rgb:… and a terminator, which
// bubbletea delivers as if it were typed.
type backgroundReply struct {
	open bool
	text string
}

// takeBackgroundReply reports whether a key was part of that answer.
func (a *App) takeBackgroundReply(msg tea.KeyMsg) bool {
	const opening, longest = "11;", len("11;rgba:ffff/ffff/ffff/ffff")
	reply := a.background
	a.background = backgroundReply{}
	switch pressed := msg.String(); {
	case pressed == "alt+]":
		a.background.open = true
		return true
	case !reply.open:
		return false
	case pressed == `alt+\` || msg.Type == tea.KeyCtrlG:
		if colour := ansi.XParseColor(strings.TrimPrefix(reply.text, opening)); colour != nil {
			a.theme = draw.NewTheme(a.renderer, color.GrayModel.Convert(colour).(color.Gray).Y < 128)
		}
		return true
	default:
		text := reply.text + pressed
		if len(text) <= longest && (strings.HasPrefix(text, opening) || strings.HasPrefix(opening, text)) {
			a.background = backgroundReply{true, text}
		}
		return a.background.open
	}
}
