package cli

import (
	"fmt"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

// progress reports on standard error: a bar on a terminal, and elsewhere a line
// at each quarter. It is safe for concurrent use.
type progress struct {
	sync.Mutex
	Environment
	label       string
	done, total int
	quarter     int
}

func (e Environment) progress(label string, total int) *progress {
	return &progress{Environment: e, label: label, total: total}
}

func (p *progress) step() {
	p.Lock()
	defer p.Unlock()
	p.show(p.done+1, p.total)
}

func (p *progress) set(done, total int) {
	p.Lock()
	defer p.Unlock()
	p.show(done, total)
}

func (p *progress) show(done, total int) {
	const width = 24
	p.done, p.total = done, total
	switch {
	case total < 2:
	case isTerminal(p.Err):
		filled := min(width*done/total, width)
		fmt.Fprintf(p.Err, "\r%s %s%s %d/%d%s", p.label, strings.Repeat("█", filled), strings.Repeat("░", width-filled), done, total, ansi.EraseLineRight)
	case 4*done/total > p.quarter:
		p.quarter = 4 * done / total
		fmt.Fprintf(p.Err, "%s %d/%d\n", p.label, done, total)
	}
}

// say prints messages without tangling them with the bar.
func (p *progress) say(messages ...string) {
	p.Lock()
	defer p.Unlock()
	if p.total > 1 && isTerminal(p.Err) {
		fmt.Fprint(p.Err, "\r"+ansi.EraseLineRight)
	}
	p.tell(messages...)
}

func (p *progress) clear() { p.say() }
