package ui

import (
	"fmt"

	"talkzones/ui/draw"
)

// menu is a panel that lists things to choose from.
type menu struct {
	*App
	name     string
	count    func() int
	item     func(index int, row *draw.Row)
	choose   func(index int)
	chooseAs string
	extra    []action
	below    func(index, width int) draw.Block // about the selected item; may be nil
	above    func(width, height int) draw.Block
	selected int
	rows     int // as last drawn, for paging
}

func (m *menu) move(by int) { m.selected = max(min(m.selected+by, m.count()-1), 0) }

func (m *menu) chooseSelected() {
	if m.move(0); m.count() > 0 {
		m.choose(m.selected)
	}
}

func (m *menu) actions() []action {
	return append(append([]action{
		twoWay("↑↓", "move", m.move, keys("up", "k", "shift+tab"), keys("down", "j", "tab")).inFooter("move"),
		twoWay("pgup pgdn", "move by a page", func(d int) { m.move(d * m.rows) }, keys("pgup"), keys("pgdown")),
	}, m.extra...),
		bind("enter", m.chooseAs, m.chooseSelected).inFooter(m.chooseAs),
		m.closePanelAction(),
	)
}

func (a *App) closePanelAction() action {
	return bind("esc", "close", a.closePanel, "esc", "q", "?").inFooter("close")
}

func (a *App) closePanel() { a.panel = nil }

func (m *menu) draw(width, height int) draw.Block {
	var above, below draw.Block
	count := m.count()
	selected := max(min(m.selected, count-1), 0)
	if m.below != nil && count > 0 && height >= 8 {
		below = m.below(selected, width)
	}
	if m.above != nil {
		above = m.above(width, height-len(below)-count-2)
	}
	height -= len(above) + len(below)
	m.rows = max(height-2, 1)
	rows := draw.Around(count, selected, m.rows/2, m.rows, 0, func(index int) draw.Block {
		row := cursorRow(m.theme, width-2, index == selected).Space(1)
		m.item(index, row)
		return draw.Block{row.Fill().Clickable(0, func() {
			again := m.selected == index
			if m.selected = index; again || m.below == nil {
				m.chooseSelected()
			}
		})}
	})
	place := draw.NewRow(width).Put(m.theme.Dim, fmt.Sprintf("%d of %d", min(selected+1, count), count))
	pane := draw.Pane{Width: width - 2, Title: draw.NewRow(width-4).Put(m.theme.Strong, m.name), Aside: place, Rows: rows}
	return append(append(above, m.theme.Box(width, height, nil, pane)...), below...)
}

// cursorRow begins a row of a list with the cursor's glyph and background, or a blank.
func cursorRow(t *draw.Theme, width int, current bool) *draw.Row {
	if current {
		return nextRow(t, width, current).Repeat(t.Accent, "▸", 1)
	}
	return draw.NewRow(width).Space(1)
}

// nextRow begins a further row of the same item.
func nextRow(t *draw.Theme, width int, current bool) *draw.Row {
	if current {
		return draw.NewRow(width).On(t.Cursor)
	}
	return draw.NewRow(width)
}
