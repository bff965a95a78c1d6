// Package store keeps annotations and settings on disk without ever losing or
// overwriting someone's work. docs/annotation-format.md describes the files.
package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/moby/sys/atomicwriter"
)

// WriteFile replaces a file with what write produces: afterwards it holds all
// of the new content or all of the old. A symbolic link is followed and kept.
// Devices, pipes and the standard streams are written to in place.
func WriteFile(path string, write func(io.Writer) error) error {
	if err := writeFile(path, write); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func writeFile(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(followLinks(path), nil, write)
	}
	if err != nil {
		return err
	}
	// /dev/stdout may lead to a regular file that the shell holds open.
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(info, old) {
			return write(stream)
		}
	}
	// Opening also honours a read-only file, which a rename would not.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	if !old.Mode().IsRegular() || strings.HasPrefix(path, "/dev/fd/") {
		return writeAndClose(file, write)
	}
	file.Close()
	return replace(followLinks(path), old, write)
}

// replace uses a write set because atomicwriter.New cannot abandon a write
// half-way, and ignores the umask.
func replace(path string, old fs.FileInfo, write func(io.Writer) error) error {
	folder, name := filepath.Dir(path), filepath.Base(path)
	set, err := atomicwriter.NewWriteSet(folder)
	if err != nil {
		return err
	}
	defer set.Cancel() //nolint:errcheck // only an empty folder is left to remove
	file, err := set.FileWriter(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := writeAndClose(file, write); err != nil {
		return err
	}
	draft := filepath.Join(set.String(), name)
	if old != nil {
		_ = os.Chmod(draft, old.Mode().Perm()) // some file systems have no modes
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	syncFolder(folder)
	return nil
}

func writeAndClose(file io.WriteCloser, write func(io.Writer) error) error {
	if err := write(file); err != nil {
		file.Close()
		return err
	}
	return file.Close()
}

// syncFolder makes a rename survive a power cut, where the system can.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

// followLinks is filepath.EvalSymlinks for a file that need not exist yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
			path = filepath.Join(resolved, name)
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Dir(path) + string(filepath.Separator) + target
		}
		path = target
	}
	return path
}

// cause drops the system call and the path, which may be a temporary one.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
