package ui

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"talkzones/ui/draw"
)

const longestInput = 2000

// prompt is a line of text being typed in the footer.
type prompt struct {
	label, hint string
	problem     string             // why the last entry was refused
	submit      func(string) error // an error keeps the prompt open
	change      func(string)       // may be nil
	cancel      func()             // may be nil
	steers      bool               // ↑ and ↓ go to the panel above

	input textinput.Model
}

func (a *App) askFor(p prompt, initial string) {
	p.input = textinput.New()
	p.input.CharLimit = max(longestInput, len(initial))
	p.input.Cursor.SetMode(cursor.CursorStatic)
	p.input.Focus()
	p.input.SetValue(initial)
	a.prompt = &p
}

func (a *App) typeInPrompt(msg tea.KeyMsg) {
	p := a.prompt
	switch msg.Type {
	case tea.KeyEsc:
		a.cancelPrompt()
	case tea.KeyEnter, tea.KeyCtrlJ:
		a.dropPrompt()
		if err := p.submit(p.input.Value()); err != nil {
			a.prompt, p.problem = p, err.Error()
		}
	case tea.KeyUp, tea.KeyDown, tea.KeyPgUp, tea.KeyPgDown:
		if p.steers {
			a.dispatch(msg)
		}
	default:
		before := p.input.Value()
		p.input, _ = p.input.Update(msg)
		if p.problem = ""; p.change != nil && p.input.Value() != before {
			p.change(p.input.Value())
		}
	}
}

func (a *App) dropPrompt() { a.prompt = nil }

func (a *App) cancelPrompt() {
	p := a.prompt
	if a.dropPrompt(); p.cancel != nil {
		p.cancel()
	}
}

func (p *prompt) draw(t *draw.Theme, width int) draw.Block {
	var rows draw.Block
	if p.problem != "" {
		rows = draw.Paragraph(t.Bad, "! "+p.problem, width, 1)
	}
	row := draw.NewRow(width).Space(1).Put(t.Accent, p.label).Space(1)
	typed, at := []rune(p.input.Value()), p.input.Position()
	before := typed[max(at-width, 0):at]
	for len(before) > 0 && draw.Width(string(before)) > row.Left()-2 {
		before = before[1:]
	}
	row.Put("", string(before)).Put(t.Accent, "▏").Put("", string(typed[at:]))
	return append(rows, row.Right(draw.NewRow(width).Put(t.Dim, "  "+p.hint+" ")))
}
