package ui

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleFor lets an editor finish writing before the file is read.
const settleFor = 150 * time.Millisecond

type watcher struct {
	events    *fsnotify.Watcher
	unsettled bool
}

// watch reloads the meeting in place whenever its file changes.
func (a *App) watch(path string) {
	a.watcher.stop()
	if path == "" {
		return
	}
	if err := a.listen(path); err != nil {
		a.fail(fmt.Errorf("changes to %s will not be noticed: %w", path, err))
	}
}

func (a *App) listen(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil //nolint:nilerr // a pipe such as /dev/fd/63 has no file to watch
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	a.watcher.events = events
	go func() {
		for open := true; open; {
			var change fsnotify.Event
			select {
			case change, open = <-events.Events:
			case _, open = <-events.Errors:
			}
			if filepath.Base(change.Name) == filepath.Base(path) && change.Has(fsnotify.Write|fsnotify.Create) {
				a.post(event(a.fileChanged))
			}
		}
	}()
	return events.Add(filepath.Dir(path)) // editors replace the file, so watch its folder
}

func (a *App) fileChanged() {
	if a.watcher.unsettled {
		return
	}
	a.watcher.unsettled = true
	a.after(settleFor, func() {
		a.watcher.unsettled = false
		if a.opening.running() {
			a.fileChanged() // a file that keeps growing must not keep cancelling its own reading
			return
		}
		a.say("The file changed on disk, and was read again.")
		a.open(a.meeting.entry)
	})
}

func (w *watcher) stop() {
	if w.events != nil {
		_ = w.events.Close() // nothing is lost if it fails
		w.events = nil
	}
}
