package model

import "strings"

// Language is an ISO 639-1 code, or one of the two special values.
type Language string

// The languages that code treats specially.
const (
	LanguageAuto Language = "auto"
	LanguageNone Language = "none" // no stop words and no stemming
	English      Language = "en"
	Chinese      Language = "zh"
	Japanese     Language = "ja"
)

var languages = []struct {
	code Language
	name string
}{
	{LanguageAuto, "auto"}, {English, "english"}, {"ar", "arabic"}, {"da", "danish"}, {"de", "german"},
	{"es", "spanish"}, {"fi", "finnish"}, {"fr", "french"}, {"hu", "hungarian"}, {"it", "italian"},
	{Japanese, "japanese"}, {"nl", "dutch"}, {"no", "norwegian"}, {"pt", "portuguese"}, {"ro", "romanian"},
	{"ru", "russian"}, {"sv", "swedish"}, {"tr", "turkish"}, {Chinese, "chinese"}, {LanguageNone, "none"},
}

func languageCodes() []Language {
	codes := make([]Language, len(languages))
	for i, language := range languages {
		codes[i] = language.code
	}
	return codes
}

// languageCode also takes a language's English name, or a tag such as pt-BR.
func languageCode(text string) string {
	for _, language := range languages {
		if text == language.name {
			return string(language.code)
		}
	}
	code, _, _ := strings.Cut(text, "-")
	return code
}
