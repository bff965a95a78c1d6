package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"talkzones/engine/minutes"
	"talkzones/model"
	"talkzones/model/store"
)

// restFor is how long the cursor must rest before its place is saved.
const restFor = 400 * time.Millisecond

// draft is an annotation being edited. Every change is on disk before the next
// key is read, since a killed process gets no chance to save.
type draft struct {
	*App
	file       *store.AnnotationFile
	annotation model.Annotation
	result     *model.Result // the annotation, shaped for drawing
	unplaced   []string

	past, future []model.Annotation
	stored       bool  // the file exists
	unsaved      error // why the last save failed
	resting      bool
}

// openDraft resumes the file at path, or starts from blank if there is none.
func openDraft(a *App, path string, blank model.Annotation) (*draft, error) {
	entry := a.entry()
	file, loaded, err := store.OpenAnnotation(path, store.Source{Path: entry.Path, Part: entry.Part}, a.meeting.transcript, blank.Annotator)
	if err != nil {
		return nil, err
	}
	_, err = os.Stat(path)
	d := &draft{App: a, file: file, stored: err == nil}
	if !d.stored {
		loaded.Annotation = blank
	}
	d.take(loaded)
	return d, nil
}

func (d *draft) take(loaded store.Loaded) {
	d.unplaced = loaded.Unplaced
	d.show(loaded.Annotation)
	if len(d.unplaced) > 0 {
		d.fail(fmt.Errorf("%s no longer fit the transcript; they are kept in the file, and ! lists them", minutes.Counted(len(d.unplaced), "mark")))
	}
}

func (d *draft) show(annotation model.Annotation) {
	result, err := d.meeting.mark(d.ctx, d.settings, annotation)
	if err != nil {
		d.failure = err
		d.quit()
		result = d.shown.Result
	}
	d.annotation, d.result = annotation, result
	d.moveTo(annotation.Cursor)
}

func (d *draft) edit(changed model.Annotation) {
	d.annotation.Cursor, changed.Cursor = d.reader.cursor, d.reader.cursor
	d.past, d.future = append(d.past, d.annotation), nil
	d.show(changed)
	d.save()
}

// travel undoes (-1) or redoes (+1) an edit, and goes to where it was made.
func (d *draft) travel(direction int) {
	from, to, word := &d.past, &d.future, "undo"
	if direction > 0 {
		from, to, word = to, from, "redo"
	}
	if len(*from) == 0 {
		d.say("Nothing to " + word + ".")
		return
	}
	restored := (*from)[len(*from)-1]
	restored.SawEngine = d.annotation.SawEngine // what was seen cannot be undone
	d.annotation.Cursor = restored.Cursor
	*from, *to = (*from)[:len(*from)-1], append(*to, d.annotation)
	d.show(restored)
	d.save()
}

func (d *draft) save() {
	d.annotation.Cursor = d.reader.cursor
	if d.unsaved = d.file.Save(d.annotation, d.result); d.unsaved != nil {
		d.fail(fmt.Errorf("not saved, W saves elsewhere: %w", d.unsaved))
		return
	}
	d.stored = true
}

func (d *draft) saveAs(path string) error {
	err := d.file.SaveAs(path, d.annotation, d.result)
	if err == nil {
		d.stored, d.unsaved = true, nil
	}
	return err
}

func (d *draft) saveElsewhere() {
	d.askForPath("Save as:", filepath.Join("~", filepath.Base(d.file.Path())), d.saveAs)
}

// follow saves the cursor's place once it rests, so that work resumes there.
func (d *draft) follow() {
	if d.resting || !d.placeMoved() {
		return
	}
	d.resting = true
	d.after(restFor, func() {
		if d.resting = false; d.placeMoved() {
			d.save()
		}
	})
}

func (d *draft) placeMoved() bool {
	return d.stored && d.unsaved == nil && d.annotation.Cursor != d.reader.cursor
}

// reloaded anchors the marks in a transcript that changed on disk. Earlier
// states point into the old one, so undo starts afresh.
func (d *draft) reloaded() {
	cursor := d.reader.cursor
	d.past, d.future = nil, nil
	d.take(d.file.Retarget(d.meeting.transcript, d.annotation))
	d.moveTo(cursor)
}

// Close saves what is left. Work that cannot go to its own file goes to a
// temporary folder, and the error says where.
func (d *draft) Close() error {
	marksUnsaved := d.unsaved != nil
	if marksUnsaved || d.placeMoved() {
		d.save()
	}
	var lost error
	if cause := d.unsaved; marksUnsaved && cause != nil {
		folder, err := os.MkdirTemp("", "talkzones-")
		if err == nil {
			err = d.saveAs(filepath.Join(folder, filepath.Base(d.file.Path())))
		}
		if lost = fmt.Errorf("%w; your work is in %s", cause, d.file.Path()); err != nil {
			lost = fmt.Errorf("your last changes are not saved: %w; %w", cause, err)
		}
	}
	return errors.Join(lost, d.file.Close())
}
