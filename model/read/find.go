package read

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"talkzones/model/read/draft"
)

// Find lists the meetings in a file, a folder and its sub-folders, or a corpus
// folder or zip, without parsing them. If meetings holds ids or globs, only
// those are listed, and each must match something.
func Find(path string, meetings []string) ([]Entry, error) {
	sources, err := sourcesAt(path)
	if err != nil {
		return nil, named(path, err)
	}
	if len(sources) == 0 {
		return nil, named(path, errors.New("the folder holds no transcripts"))
	}
	ids := make([]string, len(sources))
	for i, s := range sources {
		ids[i] = s.name
	}
	nameApart(sources, path)
	wanted, err := choose(sources, ids, meetings)
	if err != nil {
		return nil, named(path, err)
	}
	var entries []Entry
	for i, s := range sources {
		if wanted[i] || len(meetings) == 0 {
			entries = append(entries, s.entry())
		}
	}
	return entries, nil
}

func sourcesAt(path string) ([]source, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return folderSources(path)
	case !info.Mode().IsRegular():
		return pipeSources(path)
	}
	if corpus := zipSources(path); len(corpus) > 0 {
		return corpus, nil
	}
	return []source{fileSource(path)}, nil
}

func fileSource(path string) source {
	return source{name: stem(path), path: path, place: path, read: func(o Options) (*draft.Draft, error) {
		content, err := readFile(path)
		if err != nil {
			return nil, err
		}
		return parse(content, filepath.Ext(path), o)
	}}
}

// pipeSources reads a named pipe at once, since it cannot be read twice.
func pipeSources(path string) ([]source, error) {
	content, err := readFile(path)
	return []source{contentSource(path, content)}, err
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	size := int64(unknownSize)
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	return slurp(file, size)
}

// nameApart gives meetings that share a name their folders, and then their extensions.
func nameApart(sources []source, root string) {
	for _, withExtension := range []bool{false, true} {
		uses := map[string]int{}
		for _, s := range sources {
			uses[s.name]++
		}
		for i := range sources {
			s := &sources[i]
			relative, err := filepath.Rel(root, s.path)
			if uses[s.name] == 1 || err != nil {
				continue
			}
			if !withExtension && s.part == "" {
				relative = strings.TrimSuffix(relative, filepath.Ext(relative))
			}
			s.name = path.Join(filepath.ToSlash(relative), s.part)
		}
	}
}

// choose matches each pattern against the sources' names and their bare ids.
func choose(sources []source, ids, patterns []string) ([]bool, error) {
	wanted := make([]bool, len(sources))
	for _, pattern := range patterns {
		matches := func(name string) bool {
			matched, _ := path.Match(pattern, name)
			return matched || pattern == name
		}
		found := false
		for i, s := range sources {
			if matches(s.name) || matches(ids[i]) {
				wanted[i], found = true, true
			}
		}
		if !found {
			return nil, fmt.Errorf("no meeting matches --meeting %q; there is %s", pattern, examples(ids))
		}
	}
	return wanted, nil
}

func examples(ids []string) string {
	const shown = 3
	if ids = slices.Compact(slices.Clone(ids)); len(ids) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:shown], ", "), len(ids)-shown)
	}
	return strings.Join(ids, ", ")
}
