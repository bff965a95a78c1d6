package records

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"talkzones/model/read/draft"
)

// dialects are tried in order on a JSON document; generic JSON is the fallback.
var dialects = []struct {
	recognize func(members) bool
	read      func(members) (*draft.Draft, error)
}{
	{isOwnExport, readOwnExport},
	{isQMSum, readQMSum},
	{isAmazon, readAmazon},
	{isDeepgram, readDeepgram},
	{isAssemblyAI, readAssemblyAI},
	{isWhisper, readWhisper},
}

// IsJSON tells JSON from text that opens with "[00:01]" or "{gap}".
func IsJSON(text string) bool {
	const space = " \t\n"
	text = strings.TrimLeft(unwrapped(text), space)
	inside := strings.TrimLeft(text, "["+space)
	if object, found := strings.CutPrefix(inside, "{"); found {
		object = strings.TrimLeft(object, space)
		return object == "" || object[0] == '"' || object[0] == '}' || object[0] == '\''
	}
	return len(inside) < len(text) && (inside == "" || inside[0] == ']' || strings.IndexByte(inside[:min(len(inside), 12)], ':') < 0 && json.Valid([]byte(text)))
}

// unwrapped passes over comment lines above JSON and a Markdown fence around it,
// as pasted JSON has, and keeps the line numbers.
func unwrapped(text string) string {
	rest := strings.TrimLeft(text, " \t\n")
	for strings.HasPrefix(rest, "```") || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "#") || strings.HasPrefix(rest, "/*") {
		rest = strings.TrimLeft(rest[indexOrEnd(rest, '\n'):], " \t\n")
	}
	above := text[:len(text)-len(rest)]
	if draft.Trim(above) == "" || !strings.HasPrefix(rest, "[") && !strings.HasPrefix(rest, "{") {
		return text
	}
	return strings.Repeat("\n", strings.Count(above, "\n")) + strings.TrimRight(rest, "` \t\n")
}

// JSON reads one JSON document, or one a line.
func JSON(text string) (*draft.Draft, error) {
	text = unwrapped(text)
	if strings.Contains(text, "NaN") { // as Python writes a missing number
		text = strings.NewReplacer(`": NaN`, `": null`, `":NaN`, `":null`).Replace(text)
	}
	values, err := topLevelValues(text)
	if err != nil {
		return nil, err
	}
	if len(values) != 1 {
		return readObjects(text, values)
	}
	if values[0].IsArray() {
		return readObjects(text, objectsIn(values[0]))
	}
	root := membersOf(values[0])
	root.document = text
	for _, dialect := range dialects {
		if dialect.recognize(root) {
			return dialect.read(root)
		}
	}
	if objects := findObjects(values[0], 0); objects != nil {
		return readObjects(text, objects)
	}
	return readObjects(text, values)
}

// topLevelValues cuts a text into its values and checks each. gjson checks
// nothing as it reads, and its validator recurses, so the depth is limited first.
func topLevelValues(text string) ([]gjson.Result, error) {
	var values []gjson.Result
	depth, start := 0, 0
	for at := 0; at < len(text); at++ {
		switch b := text[at]; {
		case b == '{' || b == '[':
			if depth == 0 {
				start = at
			}
			if depth++; depth > draft.MaxDepth {
				return nil, draft.TooDeep(draft.LineAt(text, at))
			}
		case depth == 0 && b > ' ' && b != ',':
			return nil, draft.Errorf(draft.LineAt(text, at), "the JSON is not valid: unexpected %s", draft.Quote(text[at:at+indexOrEnd(text[at:], '\n')]))
		case b == '"':
			at = stringEnd(text, at)
		case b == '}' || b == ']':
			if depth--; depth > 0 {
				continue
			}
			raw := text[start : at+1]
			if !gjson.Valid(raw) {
				return nil, invalid(text, start, at+1)
			}
			if values = append(values, gjson.Result{Type: gjson.JSON, Raw: raw, Index: start}); len(values) > draft.MaxUtterances {
				return nil, draft.TooManyUtterances()
			}
		}
	}
	if depth > 0 {
		return nil, invalid(text, start, len(text))
	}
	return values, nil
}

func stringEnd(text string, open int) int {
	at := open + 1
	for ; at < len(text) && text[at] != '"'; at++ {
		if text[at] == '\\' {
			at++
		}
	}
	return at
}

func invalid(text string, from, to int) error {
	err := json.NewDecoder(strings.NewReader(text[from:to])).Decode(new(json.RawMessage))
	if syntax, found := errors.AsType[*json.SyntaxError](err); found {
		return draft.Errorf(draft.LineAt(text, from+int(syntax.Offset)-1), "the JSON is not valid: %w", syntax)
	}
	return draft.Errorf(draft.LineAt(text, len(strings.TrimRight(text, "\n"))), "the JSON is cut off before its end")
}

// members are an object's values by key, found in one pass over it.
type members struct {
	values   map[string]gjson.Result
	document string
}

func membersOf(object gjson.Result) members {
	m := members{values: map[string]gjson.Result{}}
	object.ForEach(func(key, value gjson.Result) bool {
		m.values[key.Str] = value
		return true
	})
	return m
}

func (m members) get(key string) gjson.Result { return m.values[key] }

func (m members) has(key string) bool { return m.values[key].Exists() }

// child gives the members of the object under a key.
func (m members) child(key string) members {
	child := membersOf(m.get(key))
	child.document = m.document
	return child
}

// placed says where in a document a value that could not be read stands.
func placed(document string, value gjson.Result, number int, err error) error {
	return draft.Errorf(draft.LineAt(document, value.Index), "item %d: %w", number, err)
}

// scalar gives a string or number as text. Of an object it gives the name, since
// some services describe a speaker with one.
func scalar(value gjson.Result) string {
	switch value.Type {
	case gjson.String:
		return value.Str
	case gjson.Number:
		return strings.TrimSuffix(value.Raw, ".0")
	case gjson.True, gjson.False:
		return value.Raw
	case gjson.JSON:
		for _, key := range [...]string{"name", "displayName", "display_name", "label", "id"} {
			if name := value.Get(key); name.Type == gjson.String || name.Type == gjson.Number {
				return name.String()
			}
		}
	}
	return ""
}
