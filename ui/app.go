// Package ui is the terminal app. Update only routes, each view is a sub-model
// that lists its keys and draws itself, and the engine runs off the loop.
package ui

import (
	"context"
	"io"
	"sync"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"talkzones/model"
	"talkzones/ui/draw"
)

// view is one screen, or a panel laid over one.
type view interface {
	actions() []action
	draw(width, height int) draw.Block
}

// App is the root bubbletea model.
type App struct {
	config   Config
	ctx      context.Context
	post     func(tea.Msg) // reaches Update from any goroutine
	terminal io.Writer     // for the few sequences that bubbletea has no command for
	commands []tea.Cmd     // asked for while handling the current message

	renderer      *lipgloss.Renderer
	theme         *draw.Theme
	width, height int
	frame         draw.Block // as last drawn: clicks land on what the user saw
	pointer       pointer
	background    backgroundReply
	notice        notice

	settings model.Settings
	meeting  *meeting // nil until the first one has been analysed
	wanted   int      // the entry last asked for
	shown    *analysis
	previous *model.Result // before the last change, to mark what moved
	pinned   *analysis
	renames  map[int][]model.Rename // made on screen, by entry
	reader   reader
	slider   int // the one with the focus, in sliderSpecs

	view      view
	panel     view // nil unless one covers the view
	prompt    *prompt
	typeAhead []tea.KeyMsg // pressed before there was a meeting to act on

	opening, rerunning, viewing job
	ticking                     bool
	watcher                     watcher
	writing                     sync.WaitGroup // exports under way
	failure                     error          // what ended the app, if anything
}

// event is work to do on the loop, posted by a job or a timer.
type event func()

func newApp(ctx context.Context, config Config, renderer *lipgloss.Renderer, terminal io.Writer) *App {
	return &App{
		config: config, ctx: ctx, renderer: renderer, terminal: terminal,
		theme:    draw.NewTheme(renderer, config.Theme.startsDark()),
		settings: config.Settings,
		renames:  map[int][]model.Rename{},
		reader:   reader{anchor: -1},
	}
}

// Init opens the meeting or the picker.
func (a *App) Init() tea.Cmd {
	a.askBackground()
	if a.config.Pick {
		a.pickMeeting()
	} else {
		a.open(0)
	}
	return a.flush()
}

// Update routes a message.
func (a *App) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyMsg:
		if !a.takeBackgroundReply(msg) {
			a.press(msg)
		}
	case tea.MouseMsg:
		a.point(msg)
	case tea.ResumeMsg:
		a.applyMouse() // bubbletea does not turn it back on
	case event:
		msg()
	}
	if follower, follows := a.view.(interface{ follow() }); follows {
		follower.follow()
	}
	return a, a.flush()
}

// View draws one frame of exactly the window's size.
func (a *App) View() string {
	a.frame = a.layOut(a.width, a.height)
	return a.frame.String()
}

func (a *App) ask(command tea.Cmd) { a.commands = append(a.commands, command) }

func (a *App) flush() tea.Cmd {
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}

// top is the view that has the keys, or nil while the first meeting loads.
func (a *App) top() view {
	if a.panel != nil {
		return a.panel
	}
	return a.view
}

func (a *App) quit() { a.ask(tea.Quit) }

// close releases what the app holds, however it ended.
func (a *App) close() error {
	a.watcher.stop()
	a.writing.Wait()
	if closer, holds := a.view.(io.Closer); holds {
		if err := closer.Close(); err != nil {
			return err
		}
	}
	return a.failure
}
