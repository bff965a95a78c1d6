package ui

import (
	"strings"

	"talkzones/ui/draw"
)

// page is a panel of text that scrolls.
type page struct {
	*App
	name         string
	text         func(width int) draw.Block
	offset       int
	rows, length int // as last drawn
}

func (a *App) showPage(name string, text func(width int) draw.Block) {
	a.panel = &page{App: a, name: name, text: text}
}

func (p *page) scroll(by int) { p.offset = max(min(p.offset+by, p.length-p.rows), 0) }

func (p *page) actions() []action {
	return []action{
		twoWay("↑↓", "scroll", p.scroll, keys("up", "k"), keys("down", "j")).inFooter("scroll"),
		twoWay("space", "scroll by a page", func(d int) { p.scroll(d * p.rows) }, keys("pgup"), keys("pgdown", " ")).inFooter("page"),
		p.closePanelAction(),
	}
}

func (p *page) draw(width, height int) draw.Block {
	text := p.text(width - 2)
	p.rows, p.length = max(height-2, 1), len(text)
	offset := max(min(p.offset, p.length-p.rows), 0)
	var more *draw.Row
	if offset+p.rows < p.length {
		more = draw.NewRow(width).Put(p.theme.Accent, "↓ more")
	}
	title := draw.NewRow(width-4).Put(p.theme.Strong, p.name)
	return p.theme.Box(width, height, more, draw.Pane{Width: width - 2, Title: title, Rows: text[offset:]})
}

// showGuide shows the annotation guide, which keeps to headings, paragraphs,
// lists and indented figures.
func (a *App) showGuide() {
	a.showPage("Annotation guide", func(width int) (rows draw.Block) {
		width = min(width, 100)
		_, body, _ := strings.Cut(strings.NewReplacer("**", "", "`", "", "\r", "").Replace(a.config.Guide), "\n\n")
		for block := range strings.SplitSeq(strings.TrimRight(body, "\n"), "\n\n") {
			switch {
			case strings.HasPrefix(block, "#"):
				rows = append(rows, draw.Paragraph(a.theme.Accent, strings.TrimLeft(block, "# "), width, 1)...)
				continue
			case strings.HasPrefix(block, "    "):
				for line := range strings.SplitSeq(block, "\n") {
					rows = append(rows, draw.NewRow(width).Put("", line))
				}
			case strings.HasPrefix(block, "- "):
				for item := range strings.SplitSeq(block[2:], "\n- ") {
					rows = append(rows, hanging(a.theme.Dim, " •", 3, strings.Join(strings.Fields(item), " "), width)...)
				}
			default:
				rows = append(rows, draw.Paragraph("", block, width, 1)...)
			}
			rows = append(rows, draw.NewRow(width))
		}
		return rows
	})
}

// hanging wraps a text beside a label.
func hanging(ink draw.Ink, label string, indent int, text string, width int) (rows draw.Block) {
	const longest = 20
	for _, line := range draw.Wrap(text, width-indent-1, longest) {
		rows = append(rows, draw.NewRow(width).Field(ink, label, indent).Put("", line))
		label = ""
	}
	return rows
}
