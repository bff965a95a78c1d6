package salience

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talkzones/model"
)

// A model file is little-endian: the signature, the version, the credit, the
// language, the cues, their vectors, the two networks, and a CRC-32 of all that. The version
// changes whenever the measures or the network's shape do.
const (
	signature = "talkzones model\n"
	version   = 1
)

// The causes for which Decode refuses a file.
var (
	ErrNotModel = errors.New("not a talkzones model")
	ErrVersion  = errors.New("the model was made by another version of talkzones")
	ErrDamaged  = errors.New("the model is damaged")
)

var order = binary.LittleEndian

// Encode gives the model's file.
func (m *Model) Encode() []byte {
	data := order.AppendUint32([]byte(signature), version)
	for _, text := range []string{m.Credit, string(m.Language), strings.Join(m.Vocabulary.Words[FirstWord:], " ")} {
		data = append(order.AppendUint32(data, uint32(len(text))), text...)
	}
	data = order.AppendUint32(data, uint32(len(m.Vocabulary.Pairs)))
	for _, pair := range m.Vocabulary.Pairs {
		data = order.AppendUint32(data, pair.key())
	}
	data = m.Plain.appendTo(m.Cued.appendTo(append(data, m.Vectors...)))
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func (n *Network) appendTo(data []byte) []byte {
	for _, value := range slices.Concat(n.denseParts()...) {
		data = order.AppendUint32(data, math.Float32bits(value))
	}
	return data
}

func (n *Network) denseParts() [][]float32 {
	parts := [][]float32{n.Usual}
	for _, layer := range []Layer{n.Own, n.Context, n.Zone, n.Output} {
		parts = append(parts, layer.Weights.Data, layer.Bias)
	}
	return parts
}

// Decode reads a model's file. The model keeps part of data, which must not change.
func Decode(data []byte) (*Model, error) {
	rest, signed := bytes.CutPrefix(data, []byte(signature))
	if !signed {
		return nil, ErrNotModel
	}
	if len(rest) < 8 {
		return nil, fmt.Errorf("%w: it is cut short", ErrDamaged)
	}
	switch found := order.Uint32(rest); {
	case found > version:
		return nil, fmt.Errorf("%w: its format %d is newer than %d, so upgrade talkzones", ErrVersion, found, version)
	case found < version:
		return nil, fmt.Errorf("%w: its format %d is older than %d, so train it again", ErrVersion, found, version)
	}
	if end := len(data) - 4; crc32.ChecksumIEEE(data[:end]) != order.Uint32(data[end:]) {
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamaged)
	}
	d := decoder{rest: rest[4 : len(rest)-4]}
	m := &Model{Credit: d.text(), Language: model.Language(d.text()), Vocabulary: d.vocabulary()}
	m.Vectors = d.take(uint64(m.Vocabulary.Len()) * Width)
	m.Cued, m.Plain = d.network(), d.network()
	d.require(len(d.rest) == 0, "it runs on past its end")
	if d.fault != "" {
		return nil, fmt.Errorf("%w: %s", ErrDamaged, d.fault)
	}
	return m, nil
}

// decoder keeps its first fault and gives empty values from then on.
type decoder struct {
	rest  []byte
	fault string
}

func (d *decoder) require(holds bool, fault string) bool {
	if !holds && d.fault == "" {
		d.fault = fault
	}
	return d.fault == ""
}

func (d *decoder) take(size uint64) (taken []byte) {
	if d.require(size <= uint64(len(d.rest)), "it is cut short") {
		taken, d.rest = d.rest[:size], d.rest[size:]
	}
	return taken
}

func (d *decoder) number() uint32 {
	if taken := d.take(4); taken != nil {
		return order.Uint32(taken)
	}
	return 0
}

func (d *decoder) text() string {
	text := string(d.take(uint64(d.number())))
	d.require(utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl), "it holds unreadable text")
	return text
}

func (d *decoder) vocabulary() *Vocabulary {
	words := append(make([]string, FirstWord), strings.Fields(d.text())...)
	keys := d.take(4 * uint64(d.number()))
	if !d.require(len(words)+len(keys)/4+kindCues <= math.MaxUint16, "it has too many cues") {
		return &Vocabulary{}
	}
	pairs := make([]Pair, len(keys)/4)
	for i := range pairs {
		key := order.Uint32(keys[4*i:])
		pairs[i] = Pair{uint16(key >> 16), uint16(key)}
		d.require(int(max(pairs[i][0], pairs[i][1])) < len(words), "a cue names a word that it lacks")
	}
	return NewVocabulary(words, pairs)
}

func (d *decoder) network() *Network {
	const largestWeight = 1e6 // far above any trained one, and too small to overflow a score
	n := NewNetwork()
	for _, part := range n.denseParts() {
		for i := range part {
			part[i] = math.Float32frombits(d.number())
			d.require(math.Abs(float64(part[i])) < largestWeight, "a weight is out of range")
		}
	}
	return n
}
