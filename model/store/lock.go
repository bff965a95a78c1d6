package store

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lockBeside claims a file for this window. The lock is on a hidden neighbour,
// because each save replaces the file itself. The system frees it when the
// process ends, however that happens, so a leftover lock file blocks nobody.
//
// Where no lock can be had (a read-only folder, some network drives) it returns
// nil, and only the comparison before each save guards the file.
func lockBeside(path string) (*flock.Flock, error) {
	folder, name := filepath.Split(followLinks(path))
	const attempts = 3
	for range attempts {
		lock := flock.New(folder+"."+name+".lock", flock.SetPermissions(0o666))
		locked, err := lock.TryLock()
		if err != nil {
			return nil, nil //nolint:nilerr // see above
		}
		if !locked {
			break
		}
		if isStillNamed(lock) {
			return lock, nil
		}
		lock.Close()
	}
	return nil, ErrLocked
}

// isStillNamed is false if the last holder removed the lock file between our
// opening and locking it.
func isStillNamed(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

func release(lock *flock.Flock) error {
	if lock == nil {
		return nil
	}
	removed := os.Remove(lock.Path()) == nil
	err := lock.Close()
	if !removed {
		os.Remove(lock.Path()) // Windows removes no file that is open
	}
	return err
}
