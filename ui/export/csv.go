package export

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"talkzones/model"
)

func writeCSV(w io.Writer, doc Document) error {
	out, r := csv.NewWriter(w), doc.Result
	if err := out.Write([]string{"index", "start", "end", "speaker", "text", "zone", "kind", "score", "selected"}); err != nil {
		return err
	}
	for z, zone := range r.Zones {
		for i := zone.First; i <= zone.Last; i++ {
			u := &doc.Transcript.Utterances[i]
			if err := out.Write([]string{
				strconv.Itoa(i), timeCell(u.Start), timeCell(u.End), textCell(u.Speaker), textCell(u.Text),
				strconv.Itoa(z), string(zone.Kind), decimal(r.Scores[i]), strconv.FormatBool(r.Selected[i]),
			}); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

// textCell keeps a spreadsheet from running speech as a formula.
func textCell(text string) string {
	if text != "" && strings.ContainsAny(text[:1], "=+-@\t\r") {
		text = "'" + text
	}
	return withoutEscapes(text)
}

func timeCell(t model.Time) string {
	if !t.Known {
		return ""
	}
	return decimal(t.Seconds)
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
