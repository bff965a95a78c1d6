package records

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"talkzones/model/read/draft"
)

// objectsIn lists an array's objects, up to one past the limit.
func objectsIn(list gjson.Result) []gjson.Result {
	var objects []gjson.Result
	for item := range each(list) {
		if item.IsObject() {
			if objects = append(objects, item); len(objects) > draft.MaxUtterances {
				break
			}
		}
	}
	return objects
}

// findObjects looks through a document for the list that holds the speech: the
// one whose objects have the most familiar keys, and of those the longest.
func findObjects(value gjson.Result, depth int) (best []gjson.Result) {
	const deepest = 4
	bestKnown := 0
	value.ForEach(func(_, child gjson.Result) bool {
		var objects []gjson.Result
		if child.IsArray() {
			objects = objectsIn(child)
		} else if child.IsObject() && depth < deepest {
			objects = findObjects(child, depth+1)
		}
		l := layoutOf(keysOf(objects[:min(len(objects), 20)]))
		known := 1
		if l.has(speakerRole) {
			known += 2
		}
		if l.has(startRole) {
			known++
		}
		// Of two equal lists, one of single words only repeats the other.
		if l.has(textRole) && (known > bestKnown || known == bestKnown && !isWordList(objects) && (len(objects) > len(best) || isWordList(best))) {
			best, bestKnown = objects, known
		}
		return true
	})
	return best
}

func isWordList(objects []gjson.Result) bool {
	return !slices.ContainsFunc(objects[:min(len(objects), 20)], func(object gjson.Result) bool {
		return strings.Contains(draft.Trim(object.Get("text").Str), " ") || !object.Get("text").Exists()
	})
}

// keysOf lists the keys that hold a string, a number or a speaker in any of the objects.
func keysOf(objects []gjson.Result) []string {
	const mostKeys = 200
	var keys []string
	for _, object := range objects {
		if !object.IsObject() {
			continue
		}
		object.ForEach(func(key, value gjson.Result) bool {
			if !slices.Contains(keys, key.Str) && (value.Type != gjson.JSON || value.IsObject() && fieldNamed(key.Str).role == speakerRole) {
				keys = append(keys, key.Str)
			}
			return len(keys) < mostKeys
		})
	}
	return keys
}

// readObjects reads generic records, under whatever usual keys they have.
func readObjects(document string, objects []gjson.Result) (*draft.Draft, error) {
	const sample = 1000
	keys := keysOf(objects[:min(len(objects), sample)])
	l := layoutOf(keys)
	if len(keys) == 0 {
		return nil, errors.New(`the JSON contains no speech: it has no list of objects with a "text" field`)
	}
	if !l.has(textRole) {
		return nil, fmt.Errorf(`the JSON has no text field among %s; call one "text" or "content"`, draft.Quote(strings.Join(keys, ", ")))
	}
	var names schema
	for r, index := range l.index {
		if index >= 0 {
			names[r] = keys[index]
		}
	}
	return names.collect(document, objects, &l)
}

// A schema gives the key for each role, or "".
type schema [roles]string

func (s *schema) pick(object gjson.Result) (r record) {
	object.ForEach(func(key, value gjson.Result) bool {
		if role := slices.Index(s[:], key.Str); role >= 0 && key.Str != "" {
			r[role] = scalar(value)
		}
		return true
	})
	return r
}

func (s *schema) collect(document string, objects []gjson.Result, l *layout) (*draft.Draft, error) {
	if len(objects) > draft.MaxUtterances {
		return nil, draft.TooManyUtterances()
	}
	c := newCollector(len(objects), l)
	for i, object := range objects {
		r := s.pick(object)
		if err := c.add(&r); err != nil {
			return nil, placed(document, object, i+1, err)
		}
	}
	return c.finish(), nil
}
