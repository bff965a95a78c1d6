package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

// The reasons why a file is left alone. Test for them with errors.Is.
var (
	ErrLocked  = errors.New("it is open in another window")
	ErrDamaged = errors.New("it is damaged or of another kind")
	ErrNewer   = errors.New("it was written by a newer version of talkzones")
	ErrChanged = errors.New("another program has changed it since it was opened")
	ErrExists  = errors.New("it already exists")
)

const (
	formatVersion = 1
	largestFile   = 256 << 20
)

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	if len(data) > largestFile {
		return nil, fmt.Errorf("%w (larger than %d MB)", ErrDamaged, largestFile>>20)
	}
	return data, cause(err)
}

// decode looks at the version first, since a newer file may have any shape.
func decode[T any](data []byte, into *T) error {
	data = bytes.TrimPrefix(data, []byte("\uFEFF")) // editors on Windows add it
	var head struct {
		Version float64 `json:"version"`
	}
	err := json.Unmarshal(data, &head)
	switch {
	case err != nil:
		return damaged(data, err)
	case head.Version > formatVersion:
		return fmt.Errorf("%w (file version %g; this one reads %d)", ErrNewer, head.Version, formatVersion)
	case head.Version != formatVersion:
		return fmt.Errorf(`%w (no "version")`, ErrDamaged)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return damaged(data, err)
	}
	return nil
}

func damaged(data []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("%w (line %d: %w)", ErrDamaged, line, err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("%w (unexpected %s)", ErrDamaged, mismatch.Value)
		}
		return fmt.Errorf("%w (unexpected %s in %q)", ErrDamaged, mismatch.Value, mismatch.Field)
	}
	return fmt.Errorf("%w (%w)", ErrDamaged, err)
}

func encode[T any](value T, indent string) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	return data.Bytes(), err
}

func writeBytes(path string, data []byte) error {
	return WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
