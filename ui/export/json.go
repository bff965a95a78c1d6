package export

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"

	"talkzones/model"
)

const jsonVersion = 1

// writeJSON streams an utterance a line. encoding/json would hold the whole
// document in memory, take several times as long, and pass C1 controls through.
func writeJSON(w output, doc Document) {
	t, r, j := doc.Transcript, doc.Result, jsonWriter{w}
	settings, _ := r.Settings.MarshalJSON() // it has no way to fail
	j.integer(`{"version":`, jsonVersion)
	j.text(`,"name":`, t.Name)
	j.text(`,"language":`, string(r.Language))
	j.text(`,"counted":`, string(r.Counted))
	if !t.HasSpeakers() {
		j.text(`,"notice":`, model.NoSpeakersNotice)
	}
	w.put(",\n\"settings\":" + string(settings))
	j.texts(",\n\"speakers\":", r.Speakers)

	w.put(",\n\"utterances\":[\n")
	a := doc.annotation()
	for z, zone := range r.Zones {
		for u := zone.First; u <= zone.Last; u++ {
			j.separate(u, ",\n")
			j.utterance(doc, u, z, a.NoteAt(u))
		}
	}
	w.put("\n],\n\"zones\":[\n")
	for z := range r.Zones {
		j.separate(z, ",\n")
		j.zone(r, &r.Zones[z])
	}
	w.put("\n]")
	if doc.Annotation != nil {
		j.text(",\n\"annotation\":{\"annotator\":", a.Annotator)
		fmt.Fprintf(w, `,"saw_engine":%t}`, a.SawEngine)
	}
	w.put("}\n")
}

// A jsonWriter's methods write some literal JSON, usually a key, and then a value.
type jsonWriter struct{ output }

func (j jsonWriter) utterance(doc Document, index, zone int, note string) {
	u, r := &doc.Transcript.Utterances[index], doc.Result
	j.text(`{"speaker":`, u.Speaker)
	j.text(`,"text":`, u.Text)
	if u.Start.Known {
		j.number(`,"start":`, u.Start.Seconds)
	}
	if u.End.Known {
		j.number(`,"end":`, u.End.Seconds)
	}
	j.integer(`,"zone":`, zone)
	j.number(`,"score":`, r.Scores[index])
	j.put(`,"selected":`)
	j.put(strconv.FormatBool(r.Selected[index]))
	if outcome := r.OutcomeOf(index); outcome != model.NoOutcome {
		j.text(`,"outcome":`, outcome.String())
	}
	if note != "" {
		j.text(`,"note":`, note)
	}
	j.put("}")
}

func (j jsonWriter) zone(r *model.Result, zone *model.Zone) {
	j.integer(`{"first":`, zone.First)
	j.integer(`,"last":`, zone.Last)
	j.text(`,"kind":`, string(zone.Kind))
	j.shares(`,"shares":`, r, zone, r.Counted)
	j.shares(`,"word_shares":`, r, zone, model.InWords)
	voices := make([]string, len(zone.Voices))
	for i, speaker := range zone.Voices {
		voices[i] = r.Speakers[speaker]
	}
	j.texts(`,"voices":`, voices)
	j.number(`,"score":`, zone.Score)
	j.texts(`,"keywords":`, zone.Keywords)
	j.put("}")
}

func (j jsonWriter) shares(key string, r *model.Result, zone *model.Zone, q model.Quantity) {
	j.put(key)
	j.put("{")
	for i, share := range zone.Shares {
		j.separate(i, ",")
		j.text("", r.Speakers[share.Speaker])
		j.number(":", zone.Fraction(share, q))
	}
	j.put("}")
}

func (j jsonWriter) separate(index int, separator string) {
	if index > 0 {
		j.put(separator)
	}
}

func (j jsonWriter) integer(key string, value int) {
	j.put(key)
	_, _ = j.Write(strconv.AppendInt(j.AvailableBuffer(), int64(value), 10))
}

func (j jsonWriter) number(key string, value float64) {
	j.put(key)
	_, _ = j.Write(strconv.AppendFloat(j.AvailableBuffer(), value, 'f', -1, 64))
}

func (j jsonWriter) texts(key string, values []string) {
	j.put(key)
	j.put("[")
	for i, value := range values {
		j.separate(i, ",")
		j.text("", value)
	}
	j.put("]")
}

// text also escapes whatever could act on a terminal, which a parser reads back unchanged.
func (j jsonWriter) text(key, value string) {
	j.put(key)
	j.put(`"`)
	written := 0
	for at, r := range value {
		switch {
		case r == '"' || r == '\\':
			j.put(value[written:at])
			j.put("\\")
			written = at
		case r >= ' ' && r <= '~':
		case unicode.IsControl(r) || r == utf8.RuneError || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			_, size := utf8.DecodeRuneInString(value[at:])
			fmt.Fprintf(j, `%s\u%04x`, value[written:at], r)
			written = at + size
		}
	}
	j.put(value[written:])
	j.put(`"`)
}
