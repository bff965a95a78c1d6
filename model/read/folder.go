package read

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"talkzones/model/read/draft"
	"talkzones/model/read/nxt"
)

const (
	otherExtensions draft.Words = " ndjson log transcript "
	projectFiles    draft.Words = " readme 00readme license licence copying changelog contributing notice makefile settings" +
		" package tsconfig requirements "
	projectFolders draft.Words = " node_modules __macosx __pycache__ "
)

func folderSources(folder string) ([]source, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	if nxt.IsRoot(os.DirFS(folder), entries) {
		return corpusFolderSources(folder)
	}
	var sources []source
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(folder, name)
		switch {
		case strings.HasPrefix(name, "."), strings.HasPrefix(name, "~$"), projectFolders.Has(name):
		case entry.IsDir():
			below, err := folderSources(path)
			if err != nil && !os.IsPermission(err) {
				return nil, err
			}
			sources = append(sources, below...)
		case !isFile(path, entry):
		case strings.EqualFold(filepath.Ext(name), ".zip"):
			sources = append(sources, zipSources(path)...)
		case mayBeTranscript(path):
			sources = append(sources, fileSource(path))
		}
	}
	return sources, nil
}

// isFile follows a link to a file, but not one to a folder, which could loop.
func isFile(path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func mayBeTranscript(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	extension := strings.TrimPrefix(filepath.Ext(name), ".")
	first, _, _ := strings.Cut(name, ".")
	for _, suffix := range [...]string{".zones.json", ".want.json", ".settings.json"} {
		if strings.HasSuffix(name, suffix) {
			return false
		}
	}
	switch {
	case projectFiles.Has(first), strings.HasPrefix(name, "readme"):
		return false
	case extension == "json":
		// Settings are one small object, with no list in it.
		head := peek(path)
		return len(head) == peekSize || strings.Contains(head, "[") || strings.Contains(head, "}\n{") || !strings.HasSuffix(strings.TrimSpace(head), "}")
	case extension == "" || !strings.ContainsFunc(extension, unicode.IsLetter):
		head := peek(path)
		return head != "" && !strings.HasPrefix(head, "#!") && refuseBinary(head) == nil && !strings.Contains(head, "\x00\x00")
	}
	return formatNamed(extension) != nil || otherExtensions.Has(extension)
}

const peekSize = 2048

// peek gives the beginning of a file, or nothing if it cannot be read.
func peek(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	head := make([]byte, peekSize)
	n, _ := io.ReadFull(file, head)
	return string(head[:n])
}
