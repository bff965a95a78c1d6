package model

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// Time is a moment in seconds from the start of the recording. The zero value
// is an unknown time, which the omitzero JSON option leaves out.
type Time struct {
	Seconds float64
	Known   bool
}

// At makes a known time, rounded to the millisecond.
func At(seconds float64) Time {
	return Time{Seconds: math.Round(seconds*1000) / 1000, Known: true}
}

// Latest returns the later of two times, preferring a known one.
func (t Time) Latest(other Time) Time {
	if !t.Known || other.Known && other.Seconds > t.Seconds {
		return other
	}
	return t
}

// String gives mm:ss, h:mm:ss from one hour on, and nothing when unknown.
func (t Time) String() string {
	if !t.Known {
		return ""
	}
	whole := int64(max(t.Seconds, 0))
	if whole >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", whole/3600, whole/60%60, whole%60)
	}
	return fmt.Sprintf("%02d:%02d", whole/60, whole%60)
}

// MarshalJSON writes the seconds, or null when unknown.
func (t Time) MarshalJSON() ([]byte, error) {
	if !t.Known {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, t.Seconds, 'f', -1, 64), nil
}

// UnmarshalJSON reads seconds or null.
func (t *Time) UnmarshalJSON(data []byte) error {
	var seconds *float64
	if err := json.Unmarshal(data, &seconds); err != nil {
		return err
	}
	*t = Time{}
	if seconds != nil {
		*t = At(*seconds)
	}
	return nil
}
