package read

import (
	"cmp"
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
	entries := make([]Entry, len(sources))
	nameApart(sources, path)
	for i, s := range sources {
		entries[i] = s.entry()
	}
	entries, err = Choose(entries, meetings)
	return entries, named(path, err)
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
			s.id, s.name = cmp.Or(s.id, s.name), path.Join(filepath.ToSlash(relative), s.part)
		}
	}
}

// Meeting is an Entry, or anything that embeds one.
type Meeting interface{ names() (name, id string) }

func (e Entry) names() (name, id string) { return e.Name, cmp.Or(e.id, e.Name) }

// Choose keeps the meetings whose names or bare ids match any of the patterns,
// each of which must match something. With no patterns it keeps them all.
func Choose[M Meeting](meetings []M, patterns []string) ([]M, error) {
	matches := func(pattern string, meeting M) bool {
		name, id := meeting.names()
		return slices.ContainsFunc([]string{name, id}, func(text string) bool {
			matched, _ := path.Match(pattern, text) // a malformed pattern matches only itself
			return matched || pattern == text
		})
	}
	for _, pattern := range patterns {
		if !slices.ContainsFunc(meetings, func(meeting M) bool { return matches(pattern, meeting) }) {
			return nil, fmt.Errorf("no meeting matches --meeting %q; there is %s", pattern, examples(meetings))
		}
	}
	return slices.DeleteFunc(slices.Clone(meetings), func(meeting M) bool {
		return len(patterns) > 0 && !slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, meeting) })
	}), nil
}

func examples[M Meeting](meetings []M) string {
	const shown = 3
	ids := make([]string, len(meetings))
	for i, meeting := range meetings {
		_, ids[i] = meeting.names()
	}
	if len(ids) == 0 {
		return "none"
	}
	if ids = slices.Compact(ids); len(ids) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:shown], ", "), len(ids)-shown)
	}
	return strings.Join(ids, ", ")
}
