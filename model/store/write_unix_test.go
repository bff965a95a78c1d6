//go:build unix

package store_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"talkzones/model/store"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	folder := t.TempDir()
	path := put(t, folder, "out", "old")
	err := store.WriteFile(path, func(w io.Writer) error { return errors.Join(writeNew(w), syscall.ENOSPC) })
	equal(t, errors.Is(err, syscall.ENOSPC), true)
	equal(t, content(t, path), "old")
	equal(t, names(t, folder), []string{"out"})
}

func TestLinksAndModesAreKept(t *testing.T) {
	folder := t.TempDir()
	private := put(t, folder, "private", "old")
	must(t, os.Chmod(private, 0o600))
	for _, target := range []string{"private", "missing"} {
		link := filepath.Join(folder, "link-to-"+target)
		must(t, os.Symlink(target, link))
		must(t, store.WriteFile(link, writeNew))
		equal(t, content(t, filepath.Join(folder, target)), "new")
	}
	info, err := os.Stat(private)
	must(t, err)
	equal(t, info.Mode().Perm(), 0o600)
}

func TestPipesAndDevicesAreWrittenInPlace(t *testing.T) {
	must(t, store.WriteFile(os.DevNull, writeNew))
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	written := make(chan error)
	go func() { written <- store.WriteFile(pipe, writeNew) }()
	equal(t, content(t, pipe), "new")
	must(t, <-written)
}

func TestRedirectedStandardOutputIsAppendedTo(t *testing.T) {
	path := put(t, t.TempDir(), "log", "old ")
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	terminal := os.Stdout
	os.Stdout = log
	err = store.WriteFile(path, writeNew)
	os.Stdout = terminal
	must(t, errors.Join(err, log.Close()))
	equal(t, content(t, path), "old new")
}
