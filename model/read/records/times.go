package records

import (
	"fmt"
	"math"
	"strings"

	"talkzones/model"
	"talkzones/model/read/draft"
	"talkzones/model/read/stamp"
)

// A timeReader reads times given as numbers or as stamps, and learns from the
// whole file what its numbers count.
type timeReader struct {
	units [roles]float64
	clock stamp.Clock

	notCounts bool   // some time was a stamp, had a fraction or named its unit
	withPoint string // a time with a decimal point
	doubtful  string // a time such as 1,250 or 1.250, whose mark may group thousands
}

func (t *timeReader) read(r *record, u *model.Utterance) (err error) {
	if r[startRole] == "" && r[endRole] == "" {
		return nil
	}
	if u.Start, u.End, err = t.readCell(r[startRole], startRole); err != nil {
		return err
	}
	switch {
	case r[endRole] != "":
		u.End, _, err = t.readCell(r[endRole], endRole)
	case r[durationRole] != "" && u.Start.Known && t.units[durationRole] == t.units[startRole]:
		if length := stamp.Seconds(r[durationRole]); length.Known {
			u.End = model.At(u.Start.Seconds + length.Seconds)
		}
	}
	return err
}

func (t *timeReader) readCell(cell string, r role) (start, end model.Time, err error) {
	const blanks draft.Words = " - -- – — ? na n/a #n/a nan null none "
	if cell = draft.Trim(cell); cell == "" {
		return start, end, nil
	}
	if strings.IndexByte(cell, ':') >= 0 {
		if span, rest := stamp.CutSpan(strings.Trim(cell, "[]()")); rest == "" {
			if t.notCounts = true; r == endRole {
				return span.Start.Time(), end, nil
			}
			return t.clock.Time(span.Start), span.End.Time(), nil
		}
	} else if seconds, valid := t.readNumber(cell, t.units[r]); valid {
		return model.At(seconds), end, t.checkMarks()
	} else if blanks.Has(cell) {
		return start, end, nil
	}
	return start, end, fmt.Errorf("%s is not a time; write seconds or h:mm:ss", draft.Quote(cell))
}

func (t *timeReader) readNumber(cell string, unit float64) (seconds float64, valid bool) {
	if !draft.IsDigit(cell[len(cell)-1]) {
		if number, found := strings.CutSuffix(cell, "ms"); found {
			cell, unit = draft.Trim(number), 0.001
		} else if number, found := strings.CutSuffix(cell, "s"); found {
			cell, unit = draft.Trim(number), 1
		}
	}
	value, valid := stamp.Number(cell)
	if !valid || unit == 0.001 && isGrouped(cell, ".") {
		value, valid = stamp.Number(t.withoutLocale(cell, unit))
	} else if value != math.Trunc(value) {
		t.withPoint = cell
	}
	t.notCounts = t.notCounts || unit != 0 || value != math.Trunc(value)
	if unit == 0 {
		return value, valid
	}
	return value * unit, valid
}

// withoutLocale removes the marks that group thousands, and makes a decimal comma a point.
func (t *timeReader) withoutLocale(cell string, unit float64) string {
	cell = strings.Map(func(r rune) rune {
		if strings.ContainsRune(" \u00A0\u202F'’", r) {
			return -1
		}
		return r
	}, cell)
	comma, point := strings.LastIndexByte(cell, ','), strings.LastIndexByte(cell, '.')
	for _, mark := range [...]string{",", "."} {
		if isGrouped(cell, mark) && (unit == 0.001 || strings.Count(cell, mark) > 1) {
			return strings.ReplaceAll(cell, mark, "")
		}
	}
	if comma <= point {
		return strings.ReplaceAll(cell, ",", "")
	}
	if isGrouped(cell, ",") {
		t.doubtful = cell
	}
	return strings.Replace(strings.ReplaceAll(cell, ".", ""), ",", ".", 1)
}

// isGrouped reports whether a number could be whole, with mark between its thousands.
func isGrouped(number, mark string) bool {
	groups := strings.Split(number, mark)
	for i, group := range groups {
		if !draft.IsNumber(group) || len(group) > 3 || i > 0 && len(group) < 3 {
			return false
		}
	}
	return len(groups) > 1 && number[0] != '0'
}

func (t *timeReader) checkMarks() error {
	if t.doubtful != "" && t.withPoint != "" {
		return fmt.Errorf("the times %s and %s use different decimal marks; write them one way",
			draft.Quote(t.withPoint), draft.Quote(t.doubtful))
	}
	return nil
}

// settle reads unnamed whole numbers as milliseconds when as seconds they would
// make speech absurdly slow, and counts dates and times of day from the first.
func (t *timeReader) settle(utterances []model.Utterance) {
	const (
		year2001            = 1e9 // seconds since 1970
		slowestSecondsAByte = 10  // speech runs at about 0.07, which is 70 in milliseconds
	)
	first, last, bytes := math.Inf(1), 0.0, 0
	for i := range utterances {
		if u := &utterances[i]; u.Start.Known {
			first, last = min(first, u.Start.Seconds), max(last, u.Start.Seconds, u.End.Seconds)
			bytes += len(u.Text)
		}
	}
	if bytes == 0 {
		return
	}
	if !t.notCounts && last-first > float64(slowestSecondsAByte*bytes) || first > 1000*year2001 {
		stamp.Scale(utterances, 0.001)
	}
	if first > year2001 {
		stamp.CountFromFirst(utterances)
	}
	t.clock.Settle(utterances)
}
