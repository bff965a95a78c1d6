package stamp

import (
	"math"
	"strconv"

	"talkzones/model"
	"talkzones/model/read/draft"
)

// Number reads a plain decimal number that could be a time. It refuses NaN,
// infinities and absurd sizes, and raises a negative time to zero.
func Number(text string) (float64, bool) {
	if value, short := shortDecimal(text); short {
		return value, true
	}
	const largest = 1e14 // past any count of milliseconds since 1970
	value, err := strconv.ParseFloat(text, 64)
	return max(value, 0), err == nil && math.Abs(value) < largest
}

// shortDecimal is exact, since it divides two whole numbers that floats hold
// exactly. It takes a third of the time of strconv on a table's time columns.
func shortDecimal(text string) (float64, bool) {
	const mostDigits = 13
	if text == "" || len(text) > mostDigits || !draft.IsDigit(text[0]) {
		return 0, false
	}
	digits, scale := int64(0), int64(0)
	for i := range len(text) {
		switch b := text[i]; {
		case draft.IsDigit(b):
			digits, scale = digits*10+int64(b-'0'), scale*10
		case b == '.' && scale == 0:
			scale = 1
		default:
			return 0, false
		}
	}
	return float64(digits) / float64(max(scale, 1)), true
}

// Seconds reads a number of seconds; anything else is an unknown time.
func Seconds(text string) model.Time {
	if text == "" {
		return model.Time{}
	}
	if value, valid := Number(text); valid {
		return model.At(value)
	}
	return model.Time{}
}
