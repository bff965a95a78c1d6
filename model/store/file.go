package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/gofrs/flock"

	"talkzones/model"
)

// AnnotationFile is an annotation's file, claimed for editing by one window.
// Its methods may be called from several goroutines.
type AnnotationFile struct {
	mutex  sync.Mutex
	path   string
	source Source
	placed placement
	lock   *flock.Flock // nil where none can be had
	onDisk []byte       // as last read or written; nil before the first save
	closed bool
}

// OpenAnnotation claims a file and loads it. A missing file starts a new
// annotation and is created by the first save. The error wraps ErrLocked,
// ErrDamaged or ErrNewer when the file must be left alone.
func OpenAnnotation(path string, source Source, t *model.Transcript, annotator string) (*AnnotationFile, Loaded, error) {
	lock, err := lockBeside(path)
	if err != nil {
		return nil, Loaded{}, fmt.Errorf("cannot open %s: %w", path, err)
	}
	doc, data, err := readDocument(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, Loaded{}, errors.Join(err, release(lock))
	}
	doc.Annotator = cmp.Or(annotator, doc.Annotator)
	f := &AnnotationFile{path: path, source: source, placed: place(doc, t), lock: lock, onDisk: data}
	return f, f.placed.loaded(), nil
}

// Path tells where saves go.
func (f *AnnotationFile) Path() string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.path
}

// Save writes the annotation atomically and waits for the disk. r, which may be
// nil, gives the kinds of the zones whose kind was not set. If another program
// has changed the file, the error wraps ErrChanged and nothing is written.
func (f *AnnotationFile) Save(a model.Annotation, r *model.Result) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err := f.checkStillOurs(); err != nil {
		return fmt.Errorf("cannot save %s: %w", f.path, err)
	}
	return f.write(f.path, a, r)
}

func (f *AnnotationFile) checkStillOurs() (err error) {
	if f.closed {
		return fs.ErrClosed
	}
	if f.lock == nil { // the folder may have become writable
		if f.lock, err = lockBeside(f.path); err != nil {
			return err
		}
	}
	data, err := readFile(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !bytes.Equal(data, f.onDisk):
		return ErrChanged
	}
	return err
}

// SaveAs moves the work to a new file, where later saves go too. The old file
// stays as it is. The error wraps ErrExists if the path is taken.
func (f *AnnotationFile) SaveAs(path string, a model.Annotation, r *model.Result) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	lock, err := f.claimNew(path)
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	err = f.write(path, a, r)
	if err == nil {
		f.path, f.lock, lock = path, lock, f.lock
	}
	if lock != f.lock {
		_ = release(lock) // whichever is not needed now; the save stands either way
	}
	return err
}

func (f *AnnotationFile) claimNew(path string) (*flock.Flock, error) {
	switch {
	case f.closed:
		return nil, fs.ErrClosed
	case exists(path):
		return nil, ErrExists
	case absolute(path) == absolute(f.path):
		return f.lock, nil
	}
	return lockBeside(path)
}

func (f *AnnotationFile) write(path string, a model.Annotation, r *model.Result) error {
	doc := f.placed.document(a)
	inferKinds(doc.Zones, f.placed.transcript, r)
	doc.Transcript.Path, doc.Transcript.Part = relativeTo(path, f.source.Path), f.source.Part
	data, err := encode(doc, "  ")
	if err == nil {
		err = writeBytes(path, data)
	}
	if err == nil {
		f.onDisk = data
	}
	return err
}

// Retarget carries an annotation over to a reloaded transcript. It saves nothing.
func (f *AnnotationFile) Retarget(t *model.Transcript, a model.Annotation) Loaded {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.placed = place(f.placed.document(a), t)
	return f.placed.loaded()
}

// Close lets other windows open the file.
func (f *AnnotationFile) Close() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	lock := f.lock
	f.lock, f.closed = nil, true
	return release(lock)
}
