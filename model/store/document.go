package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"talkzones/model"
)

// document is an annotation file as it stands on disk.
type document struct {
	Version    int              `json:"version"`
	Annotator  string           `json:"annotator,omitempty"`
	Transcript transcriptRecord `json:"transcript,omitzero"`
	SawEngine  bool             `json:"saw_engine"`
	Cursor     *mark            `json:"cursor,omitempty"`
	marks
	Unplaced marks `json:"unplaced,omitzero"`
	unknown  unknownFields
}

type transcriptRecord struct {
	Path    string     `json:"path,omitempty"`
	Part    string     `json:"part,omitempty"`
	Unit    model.Unit `json:"unit,omitempty"`
	unknown unknownFields
}

type marks struct {
	Zones   []mark `json:"zones,omitempty"`
	Summary []mark `json:"summary,omitempty"`
	Notes   []mark `json:"notes,omitempty"`
}

// mark is a zone's start, a summary line, a note or the cursor. A zone calls
// its index "first" and the others call it "utterance".
type mark struct {
	First        *int           `json:"first,omitempty"`
	Utterance    *int           `json:"utterance,omitempty"`
	Kind         model.ZoneKind `json:"kind,omitempty"`
	KindInferred bool           `json:"kind_inferred,omitempty"`
	Text         string         `json:"text,omitempty"`
	anchor
	unknown unknownFields
}

func (m mark) index() int { return *cmp.Or(m.First, m.Utterance) }

func readDocument(path string) (document, []byte, error) {
	var doc document
	data, err := readFile(path)
	if err == nil {
		err = decode(data, &doc)
	}
	if err != nil {
		return document{}, nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	if doc.Annotator == "" {
		_, doc.Annotator = splitName(path)
	}
	return doc, data, nil
}

func (d *document) UnmarshalJSON(data []byte) (err error) {
	type plain document
	if d.unknown, err = decodeKeeping(data, (*plain)(d)); err == nil && d.Zones == nil {
		return errors.New(`no "zones"`)
	}
	return err
}

func (d document) MarshalJSON() ([]byte, error) {
	type plain document
	return encodeKeeping(plain(d), d.unknown)
}

func (r *transcriptRecord) UnmarshalJSON(data []byte) (err error) {
	type plain transcriptRecord
	r.unknown, err = decodeKeeping(data, (*plain)(r))
	return err
}

func (r transcriptRecord) MarshalJSON() ([]byte, error) {
	type plain transcriptRecord
	return encodeKeeping(plain(r), r.unknown)
}

// UnmarshalJSON also takes a bare index, which is easier to write by hand.
func (m *mark) UnmarshalJSON(data []byte) (err error) {
	type plain mark
	if bytes.HasPrefix(data, []byte("{")) {
		m.unknown, err = decodeKeeping(data, (*plain)(m))
	} else {
		err = json.Unmarshal(data, &m.Utterance)
	}
	switch {
	case err != nil:
		return err
	case m.First == nil && m.Utterance == nil:
		return errors.New(`a mark has no "first" or "utterance"`)
	case m.index() < 0:
		return fmt.Errorf("a mark is at utterance %d", m.index())
	case m.Kind != "" && m.Kind != model.Monologue && m.Kind != model.Discussion:
		return fmt.Errorf("a zone's kind is %q, not %s or %s", m.Kind, model.Monologue, model.Discussion)
	}
	return nil
}

func (m mark) MarshalJSON() ([]byte, error) {
	type plain mark
	return encodeKeeping(plain(m), m.unknown)
}

// unknownFields are what other programs added to an object; they are written back.
type unknownFields map[string]json.RawMessage

func decodeKeeping[T any](data []byte, into *T) (unknownFields, error) {
	var fields unknownFields
	if err := cmp.Or(json.Unmarshal(data, into), json.Unmarshal(data, &fields)); err != nil {
		return nil, err
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			delete(fields, name)
		}
	}
	if len(fields) == 0 {
		return nil, nil
	}
	return fields, nil
}

func encodeKeeping[T any](value T, unknown unknownFields) ([]byte, error) {
	known, err := encode(value, "")
	if err != nil || len(unknown) == 0 {
		return known, err
	}
	others, err := encode(unknown, "")
	if err != nil {
		return nil, err
	}
	known = bytes.TrimSuffix(known, []byte("}\n"))
	if len(known) > len("{") {
		known = append(known, ',')
	}
	return append(known, others[1:]...), nil
}
