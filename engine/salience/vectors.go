package salience

import (
	"math"
	"slices"
)

// Vectors holds Width weights for each cue, a byte each. It is used just as it
// lies in the model's file, which is why a model loads in no time.
type Vectors []byte

// A stored weight w stands for (w − zeroByte) × cueStep.
const (
	cueStep  = 1.0 / 64
	zeroByte = 128
)

// Round stores trained weights.
func Round(weights []float32) Vectors {
	v := make(Vectors, len(weights))
	for i, weight := range weights {
		v[i] = byte(min(max(math.Round(float64(weight/cueStep))+zeroByte, 0), math.MaxUint8))
	}
	return v
}

// CueWeight is what each of a line's cues counts for, so that long lines do not drown the rest.
func CueWeight(cues int) float32 { return float32(1 / math.Sqrt(float64(cues+4))) }

func (v Vectors) of(cue uint16) []byte { return v[int(cue)*Width:][:Width] }

// add adds weight × the cues' vectors to sum. Every other byte of a 64-bit word
// is summed at once, in 16-bit lanes that have room for 256 bytes.
func (v Vectors) add(sum *[Width]float32, cues []uint16, weight float32) {
	const evenBytes = 0x00FF00FF00FF00FF
	for some := range slices.Chunk(cues, 256) {
		for from := 0; from < Width; from += 8 {
			var even, odd uint64
			for _, cue := range some {
				eight := order.Uint64(v.of(cue)[from:])
				even, odd = even+eight&evenBytes, odd+eight>>8&evenBytes
			}
			for i := from; i < from+8; i += 2 {
				sum[i] += weight * cueStep * float32(int(uint16(even))-zeroByte*len(some))
				sum[i+1] += weight * cueStep * float32(int(uint16(odd))-zeroByte*len(some))
				even, odd = even>>16, odd>>16
			}
		}
	}
}
