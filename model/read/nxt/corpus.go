// Package nxt reads the official XML releases of the AMI and ICSI corpora, which
// are in the layout of the NITE XML Toolkit: each layer of each speaker is a
// file, and refers to the layers below by id.
package nxt

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// Corpus is an index of a release's files.
type Corpus struct {
	paths    map[string]string   // by file name
	speakers map[string][]string // by meeting
}

// IsRoot reports whether a folder with these entries is the top of a release.
func IsRoot(files fs.FS, entries []fs.DirEntry) bool {
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if !strings.EqualFold(entry.Name(), "words") {
			return false
		}
		words, _ := fs.Glob(files, entry.Name()+"/*.words.xml")
		return len(words) > 0
	})
}

// Index lists the files under a folder or in a zip, and opens none.
func Index(files fs.FS) (*Corpus, error) {
	c := &Corpus{paths: map[string]string{}, speakers: map[string][]string{}}
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		name := path.Base(file)
		if err != nil || !strings.HasSuffix(name, ".xml") || strings.HasPrefix(name, ".") {
			return err
		}
		// Second annotators' copies lie in sub-folders.
		known, seen := c.paths[name]
		if !seen || strings.Count(file, "/") < strings.Count(known, "/") {
			c.paths[name] = file
		}
		if parts := strings.Split(name, "."); !seen && len(parts) == 4 && parts[2] == "words" {
			c.speakers[parts[0]] = append(c.speakers[parts[0]], parts[1])
		}
		return nil
	})
	return c, err
}

// Meetings lists the meetings' ids in order.
func (c *Corpus) Meetings() []string { return slices.Sorted(maps.Keys(c.speakers)) }

// find gives the path of the first of a meeting's files that exists, or "".
func (c *Corpus) find(prefix string, layers ...string) string {
	for _, layer := range layers {
		if file, found := c.paths[prefix+"."+layer+".xml"]; found {
			return file
		}
	}
	return ""
}

// span reads "file#id(a)..id(b)" or "file#id(a)".
func span(href string) (first, last string) {
	_, ids, _ := strings.Cut(href, "#id(")
	first, last, isRange := strings.Cut(strings.TrimSuffix(ids, ")"), ")..id(")
	if !isRange {
		last = first
	}
	return first, last
}

// positions are the places of a layer's elements, by id.
type positions map[string]int

// resolve gives the half-open range that an href names.
func (p positions) resolve(href string) (from, to int, found bool) {
	first, last := span(href)
	from, hasFirst := p[first]
	to, hasLast := p[last]
	return from, to + 1, hasFirst && hasLast && from <= to
}
