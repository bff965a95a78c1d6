package ui

import (
	"context"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	progressAfter = 150 * time.Millisecond // quicker work shows no spinner
	progressEvery = 100 * time.Millisecond
)

// job is a slot for work off the loop, where the newest request wins.
type job struct {
	cancel context.CancelFunc // nil when idle
	turn   sync.Mutex         // cancelled work winds down before the next begins, so a held key piles up none
	number int
	label  string
	since  time.Time // of the first request that is still unanswered
}

// start cancels the slot's last work and runs this instead. done is called on
// the loop, and only if nothing newer was asked for meanwhile.
func start[T any](a *App, j *job, label string, work func(context.Context) (T, error), done func(T, error)) {
	if !j.running() {
		j.since = time.Now()
	}
	j.stop()
	ctx, cancel := context.WithCancel(a.ctx)
	j.cancel, j.label = cancel, label
	number := j.number
	a.ask(func() tea.Msg {
		j.turn.Lock()
		defer j.turn.Unlock()
		if ctx.Err() != nil {
			return nil
		}
		value, err := work(ctx)
		return event(func() {
			if j.number == number {
				j.stop()
				done(value, err)
			}
		})
	})
	a.keepTicking()
}

func (j *job) running() bool { return j.cancel != nil }

func (j *job) stop() {
	if j.running() {
		j.cancel()
	}
	j.cancel = nil
	j.number++
}

// busy gives the job that the user is waiting for, if any.
func (a *App) busy() *job {
	for _, j := range []*job{&a.opening, &a.rerunning, &a.viewing} {
		if j.running() {
			return j
		}
	}
	return nil
}

// keepTicking redraws while work goes on, so that its progress moves.
func (a *App) keepTicking() {
	if a.ticking || a.busy() == nil {
		return
	}
	a.ticking = true
	a.after(progressEvery, func() {
		a.ticking = false
		a.keepTicking()
	})
}

func (a *App) after(delay time.Duration, then event) {
	time.AfterFunc(delay, func() { a.post(then) })
}
