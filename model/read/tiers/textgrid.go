package tiers

import (
	"strings"

	"talkzones/model"
	"talkzones/model/read/draft"
	"talkzones/model/read/stamp"
)

// IsTextGrid reports whether a text is one of Praat's files.
func IsTextGrid(text string) bool {
	text = strings.TrimLeft(text, " \t\n")
	return strings.HasPrefix(text, `File type = "ooTextFile`) || strings.HasPrefix(text, `"ooTextFile`)
}

// TextGrid reads Praat's long and short forms, which differ only in what Praat
// itself takes as comment: everything but free-standing numbers, strings and flags.
func TextGrid(text string) (*draft.Draft, error) {
	p := praat{text: text}
	p.string() // the file type
	if class := p.string(); class != "TextGrid" && p.err == nil {
		return nil, draft.Errorf(p.line(), "the Praat file holds a %s, not a TextGrid", draft.Quote(class))
	}
	p.span()
	var all []tier
	if p.next() != "<absent>" {
		for count := p.number(); count > 0 && p.err == nil; count-- {
			all = append(all, p.tier())
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return merge(all), nil
}

// praat reads values until the first error, and then gives zero values.
type praat struct {
	text string
	at   int
	err  error
}

func (p *praat) tier() tier {
	class := p.string()
	t := tier{name: draft.Trim(p.string())}
	p.span()
	for count := p.number(); count > 0 && p.err == nil; count-- {
		if class != "IntervalTier" { // points mark events, not speech
			p.number()
			p.string()
			continue
		}
		start, end := p.span()
		if text := draft.Trim(p.string()); text != "" {
			t.intervals = append(t.intervals, model.Utterance{Text: text, Start: start, End: end})
		}
	}
	return t
}

func (p *praat) span() (start, end model.Time) { return model.At(p.number()), model.At(p.number()) }

func (p *praat) number() float64 {
	token := p.next()
	value, valid := stamp.Number(token)
	if !valid {
		p.fail("a number", token)
		return 0
	}
	return value
}

func (p *praat) string() string {
	token := p.next()
	if !strings.HasPrefix(token, `"`) {
		p.fail("text in quotes", token)
		return ""
	}
	return strings.ReplaceAll(token[1:len(token)-1], `""`, `"`)
}

func (p *praat) fail(wanted, token string) {
	switch {
	case p.err != nil:
	case token == "":
		p.err = draft.Errorf(p.line(), "the TextGrid is cut off before its end")
	default:
		p.err = draft.Errorf(p.line(), "the TextGrid should have %s here, not %s", wanted, draft.Quote(token))
	}
}

func (p *praat) line() int { return draft.LineAt(p.text, p.at) }

// next gives the next value, or "" at the end.
func (p *praat) next() string {
	for p.at < len(p.text) && p.err == nil {
		start := p.at
		switch b := p.text[start]; {
		case b <= ' ' || b == '=':
			p.at++
		case b == '"':
			return p.quoted()
		case b == '!':
			for p.at < len(p.text) && p.text[p.at] != '\n' {
				p.at++
			}
		default:
			for p.at < len(p.text) && p.text[p.at] > ' ' && p.text[p.at] != '=' {
				p.at++
			}
			if draft.IsDigit(b) || b == '-' || b == '+' || b == '<' {
				return p.text[start:p.at]
			}
		}
	}
	return ""
}

func (p *praat) quoted() string {
	start := p.at
	for p.at < len(p.text) && p.text[p.at] == '"' { // a doubled quote goes on
		length := strings.IndexByte(p.text[p.at+1:], '"')
		if length < 0 {
			p.at = len(p.text)
			return ""
		}
		p.at += length + 2
	}
	return p.text[start:p.at]
}
