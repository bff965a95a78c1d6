// Package xmlwalk streams XML within the reading limits.
package xmlwalk

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"talkzones/model/read/draft"
)

// Element is an opening tag.
type Element xml.StartElement

// Get gives an attribute by its name without the prefix, or "".
func (e Element) Get(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// Visitor receives each element as it opens and as it closes.
type Visitor struct {
	Open func(Element)
	// Close is given the text since the last tag, which is all the text of an
	// element with no children. It may be nil.
	Close func(name, text string)
}

// Text walks a document that is already decoded, whatever encoding it declares.
func (v Visitor) Text(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return v.walk(decoder)
}

// File walks a document in a folder or zip.
func (v Visitor) File(files fs.FS, name string) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	// archive/zip fails a part that unpacks to more than it declares.
	if info, err := file.Stat(); err == nil && uint64(info.Size()) > draft.MaxBytes {
		return draft.TooLarge("the unpacked size of " + name)
	}
	decoder := xml.NewDecoder(file)
	decoder.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		charset, err := htmlindex.Get(label)
		if err != nil {
			return nil, err
		}
		return charset.NewDecoder().Reader(r), nil
	}
	if err := v.walk(decoder); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (v Visitor) walk(decoder *xml.Decoder) error {
	var text []byte
	for depth := 0; ; {
		token, err := decoder.Token()
		if err != nil {
			return explain(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if depth++; depth > draft.MaxDepth {
				line, _ := decoder.InputPos()
				return draft.TooDeep(line)
			}
			text = text[:0]
			v.Open(Element(token))
		case xml.CharData:
			text = append(text, token...)
		case xml.EndElement:
			depth--
			if v.Close != nil {
				v.Close(token.Name.Local, string(text))
			}
			text = text[:0]
		}
	}
}

func explain(err error) error {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case !isSyntax:
		return fmt.Errorf("the XML is damaged: %w", err)
	case strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return draft.Errorf(syntax.Line, "the XML is cut off before its end")
	}
	return draft.Errorf(syntax.Line, "the XML is not well formed: %.100s", draft.Squeeze(syntax.Msg))
}
