package sentence

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"talkzones/model"
)

// pacing shares a row's time out among its pieces, which must be asked for in order.
type pacing struct {
	row            *model.Utterance
	next           model.Time // when the row after it starts
	offset, spoken int        // how far counting has come, in bytes and in characters
	total          int
}

// piece gives part of a row its share of the row's time. It never starts after
// the next row does, so overlapping speech stays in time order.
func (p *pacing) piece(from, to int) model.Utterance {
	part := *p.row
	if to-from == len(part.Text) {
		return part
	}
	if from > 0 {
		if part.Start = p.timeAt(from); p.next.Known && part.Start.Seconds > p.next.Seconds {
			part.Start = p.next
		}
	}
	if to < len(part.Text) {
		part.End = p.timeAt(to)
	}
	part.Text = strings.TrimSuffix(part.Text[from:to], " ")
	return part
}

func (p *pacing) timeAt(offset int) model.Time {
	row := p.row
	if !row.Start.Known || !row.End.Known && !p.next.Known {
		return model.Time{}
	}
	if p.total == 0 {
		p.total = characters(row.Text)
	}
	p.spoken, p.offset = p.spoken+characters(row.Text[p.offset:offset]), offset
	length := row.End.Seconds - row.Start.Seconds
	if !row.End.Known {
		length = min(p.next.Seconds-row.Start.Seconds, float64(p.total)/slowestPace)
	}
	return model.At(row.Start.Seconds + length*min(float64(p.spoken)/float64(p.total), 1))
}

// characters counts an accented letter once, however it is encoded.
func characters(text string) int { return utf8.RuneCountInString(norm.NFC.String(text)) }
